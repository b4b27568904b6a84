"""Variations on each solution: which pass, and which advice the others get."""

import pytest

from tests.tools.lessons import find, sandboxes
from tutor.checking import Checker
from tutor.course.sources import reference

SMALL = "small = math.exp(z)"
SOFTPLUS = "max(x, 0) + math.log(1 + math.exp(-abs(x)))"
MEAN = "total / count.clamp(min=1)"
LOOKUP = "vocabulary.get(token, UNKNOWN)"
CANDIDATES = "for threshold in candidates"

RIGHT = [
    ("sigmoid", "1 / (1 + math.exp(-z))", "math.exp(z) / (1 + math.exp(z))"),
    ("bce", "math.log(p)", "math.log(p + 1e-09)"),
    ("prf", "precision + recall == 0", "not true_positives"),
    ("weighted-f1", "f1 * support", "sum([f1] * support)"),
    ("encode", "text.lower()", "text.casefold()"),
    ("pad", "ids + [PADDING] * lacking", "[*ids, *[0] * lacking]"),
    ("parameters", "dim * n_labels", "sum([dim] * n_labels)"),
    ("masked-mean", "vectors * keep", "vectors.mul_(keep)"),
    ("masked-mean", MEAN, "torch.where(count > 0, total / count, 0)"),
    ("forward", "ids != 0", "ids.bool()"),
    ("training-step", "optimizer.zero_grad()", "optimizer.zero_grad(set_to_none=False)"),
    ("stable-sigmoid", "small / (1 + small)", "1 - 1 / (1 + small)"),
    ("stable-bce", SOFTPLUS, "max(x, 0) + math.log1p(math.exp(-abs(x)))"),
    ("safe-prf", "whole == 0", "part == 0"),
    ("vocabulary", "FIRST_WORD + len(vocabulary)", "max(vocabulary.values(), default=1) + 1"),
    ("init", "(n_tokens, dim)", "(n_tokens, dim, padding_idx=0)"),
    ("training-loop", "batch_size, epoch)", "batch_size, 42 + epoch)"),
    ("training-loop", "batch_size, epoch)", "batch_size, None)"),
    ("evaluate", "(answers * targets)", "((answers == 1) & (targets == 1))"),
    ("bootstrap", "-1 - dropped", "draws - dropped - 1"),
    ("choose-threshold", CANDIDATES, "for threshold in sorted(set(candidates))"),
]
# With the advice that is due, or None where no declared mistake would be true.
WRONG = [
    ("sigmoid", "in scores]", "in scores] or [0]", None),
    ("sigmoid", "in scores]", "in dict.fromkeys(scores)]", None),
    ("bce", "if target == 1", "if targets[probabilities.index(p)] == 1", None),
    ("bce", "math.log(p)", "math.log(max(p, 0.01))", None),
    ("prf", "/ n_actual", "/ max(n_actual, n_predicted)", None),
    ("weighted-f1", "sum(supports)", "sum(set(supports))", None),
    ("weighted-f1", "f1 * support", "f1 * (support or 1)", None),
    ("encode", LOOKUP, "vocabulary.setdefault(token, UNKNOWN)", None),
    ("encode", "in tokens]", "in tokens] or [UNKNOWN]", None),
    ("encode", "text.lower()", "text.lower().replace(\"'\", '')", None),
    ("pad", "return padded", "return [ids for ids in padded if any(ids)]", None),
    ("pad", "return padded", "return list(dict.fromkeys(map(tuple, padded)))", None),
    ("parameters", "n_tokens * dim", "(n_tokens + 1) * dim", "embedding-bias"),
    ("masked-mean", MEAN, "total / count", None),
    ("masked-mean", "keep.sum(dim=1)", "(kept != 0).sum(dim=1)", None),
    ("masked-mean", "vectors * keep", "vectors", "padding-added"),
    ("masked-mean", MEAN, f"({MEAN}).tolist()", "detached"),
    ("forward", "ids != 0", "ids < 0", "mask-inverted"),
    ("forward", "self.linear(means)", "self.linear(torch.tensor(means.tolist()))", "detached"),
    ("forward", "return scores", "return scores.tolist()", "detached"),
    ("training-step", "optimizer.step()", "optimizer.step", "no-update"),
    ("training-step", "loss.backward()", "loss.backward", "no-backward"),
    (
        "training-step",
        "loss.backward()\n    optimizer.step()",
        "optimizer.step()\n    loss.backward()",
        "nothing-to-follow",
    ),
    ("training-step", "loss = loss_function", "loss = type(loss_function)()", None),
    ("vocabulary", "token not in vocabulary", "token in vocabulary", "always-empty"),
    ("targets", "label in own_labels", "label in label_lists", "all-no"),
    ("targets", "label in own_labels", "label in ' '.join(own_labels)", None),
    ("init", "self.embedding.weight", "self.linear.weight", "large-start"),
    ("init", "-0.02, 0.02", "0, 0.02", None),
    ("batches", "range(0, n, batch_size)", "range(n)", "overlapping"),
    ("training-loop", "batch_size, epoch)", "batch_size, 42)", "same-order"),
    ("training-loop", ", lr=rate", "", "rate-ignored"),
    ("training-loop", "yield sum", "return sum", "returns"),
    ("training-loop", "sum(losses) / len(losses)", "losses[-1]", None),
    ("training-loop", "[targets[row] for row in rows]", "targets[: len(rows)]", None),
    ("evaluate", "torch.no_grad()", "torch.enable_grad()", "recorded"),
    ("evaluate", ".clamp(min=1)", "", None),
    ("tf-idf", "token in other for", "other.count(token) for", "occurrences"),
    ("char-ngrams", "return ngrams", "return list(dict.fromkeys(ngrams))", None),
    ("bootstrap", "hat.choices", "hat.sample", "not-put-back"),
    ("stable-sigmoid", SMALL, f"{SMALL} if z > -10 else 0", None),
    ("stable-sigmoid", SMALL, "small = math.exp(max(z, -25))", None),
    ("stable-sigmoid", "return 1 / (", "return 1 if z > 10 else 1 / (", None),
    ("stable-bce", SOFTPLUS, f"max(x, 0) if abs(x) > 10 else {SOFTPLUS}", None),
    ("stable-bce", SOFTPLUS, f"min({SOFTPLUS}, 1e6)", None),
    ("safe-prf", "whole == 0", "whole < 0.001", None),
    ("choose-threshold", "candidates[0], 0.0", "0.5, 0.0", None),
    ("choose-threshold", CANDIDATES, f"{CANDIDATES}[1:]", None),
]


@pytest.fixture(scope="module")
def verdict():
    checker = Checker(sandboxes())

    def check(exercise, old, new):
        _, step = find(f"multilabel/{exercise}")
        assert old in reference(step)
        return checker.check(step, reference(step).replace(old, new))

    return check


@pytest.mark.parametrize(("exercise", "old", "new"), RIGHT)
def test_another_right_answer_passes(verdict, exercise, old, new):
    assert verdict(exercise, old, new).passed


@pytest.mark.parametrize(("exercise", "old", "new", "advice"), WRONG)
def test_a_wrong_answer_fails_with_true_advice(verdict, exercise, old, new, advice):
    result = verdict(exercise, old, new)
    assert (result.passed, result.mistake) == (False, advice)
    assert not result.trace


def test_a_forward_pass_written_on_the_released_starter_still_passes(verdict):
    assert verdict("forward", "(n_tokens, dim)", "(n_tokens, dim, padding_idx=0)").passed
    einsum = 'torch.einsum("bl,bld->bd", nn.functional.normalize(mask, p=1), vectors)'
    assert verdict("forward", MEAN, einsum).passed
