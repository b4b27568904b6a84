"""Answers that are one edit from the solution: each gets its verdict, and only true advice."""

from functools import cache

import pytest

from tests.tools import lessons
from tutor.checking.checker import Checker
from tutor.course import sources

CUT = "held_out = mixed[:n_held]\n    training = mixed[n_held:]"
SHUFFLE = "Random(seed).shuffle(mixed)"


@cache
def checker():
    return Checker(lessons.sandboxes())


def check(exercise, old, new):
    _, step = lessons.find(f"foundations/{exercise}")
    reference = sources.reference(step)
    assert old in reference
    return checker().check(step, reference.replace(old, new))


@pytest.mark.parametrize(
    ("exercise", "old", "new"),
    [
        ("rule-filter", "text.lower().split()", "text.lower().split(' ')"),
        ("accuracy", "len(labels)", "len(answers)"),
        ("mean-loss", "abs(prediction - label)", "math.sqrt((label - prediction) ** 2)"),
        ("gradient-step", "return new_w, new_b", "return [new_w, new_b]"),
        ("kmeans-step", "math.dist(point, centre)", "math.dist(point, centre) ** 2"),
        ("td-update", "value + rate * surprise", "target - (1 - rate) * surprise"),
        ("mail-features", r"\w+", "[a-z0-9]+"),
        ("hold-out", "round(", "math.ceil("),
        ("hold-out", SHUFFLE, "import numpy; numpy.random.default_rng(seed).shuffle(mixed)"),
        ("gini", "set(labels)", "dict.fromkeys(labels)"),
        ("best-split", "return best,", "return best + 0.125,"),
        ("fit-predict", "max_depth=depth", "max_depth=depth, random_state=3"),
        ("baseline", "sorted(set(training_labels))", "reversed(training_labels)"),
    ],
)
def test_another_right_answer_passes(exercise, old, new):
    assert check(exercise, old, new).passed


@pytest.mark.parametrize(
    ("exercise", "old", "new", "mistake"),
    [
        ("rule-filter", "any(", "1 == sum(", None),
        ("rule-filter", "any(", "all(", None),
        ("rule-filter", "not known_sender", "known_sender != 'True'", "blocks-friends"),
        ("accuracy", "right / len(labels)", "round(right / len(labels), 2)", None),
        ("accuracy", "answer == label", "answer in labels", None),
        ("mean-loss", "sum(sizes) / len(sizes)", "sum(set(sizes)) / len(set(sizes))", None),
        ("mean-loss", "sum(sizes) / len(sizes)", "sum(sizes) // len(sizes)", None),
        ("gradient-step", "w * x + b - y", "y - w * x - b", "uphill"),
        ("gradient-step", "return new_w, new_b", "return round(new_w, 3), round(new_b, 3)", None),
        ("kmeans-step", "for point in points", "for point in set(map(tuple, points))", None),
        ("kmeans-step", "mean(xs), mean(ys)", "mean(set(xs)), mean(set(ys))", None),
        ("td-update", "value + rate * surprise", "round(value + rate * surprise, 4)", None),
        ("td-update", "reward + next_value", "reward or next_value", None),
        ("td-update", "rate * surprise", "(rate or 0.5) * surprise", None),
        ("mail-features", "len(words)", "len(set(words))", None),
        ("mail-features", r"\w+", "[a-z]+", None),
        ("mail-features", "1 if sender in contacts else 0", "contacts.count(sender)", None),
        ("hold-out", CUT, "training, held_out = mixed[:-n_held], mixed[-n_held:]", None),
        ("hold-out", "list(rows)", "rows", None),
        ("hold-out", "list(rows)", "list(set(rows))", None),
        ("hold-out", "mixed[n_held:]", "[row for row in rows if row not in held_out]", None),
        ("hold-out", "Random(seed)", "Random(seed or None)", None),
        ("hold-out", "Random(seed)", "Random()", None),
        ("hold-out", "Random(seed)", "Random(42)", "fixed-seed"),
        ("hold-out", SHUFFLE, "Random(seed).shuffle(list(mixed))", "no-shuffle"),
        ("gini", "1 - match", "round(1 - match, 4)", None),
        ("gini", "set(labels)", "labels", None),
        (
            "best-split",
            "sorted(set(values))[:-1]",
            "range(int(min(values)), int(max(values)))",
            None,
        ),
        ("best-split", "sorted(set(values))[:-1]", "sorted(values)[:-1]", None),
        ("fit-predict", "max_depth=depth", "max_depth=depth + 1", None),
        ("fit-predict", "max_depth=depth", "max_leaf_nodes=depth + 1", None),
        ("fit-predict", "max_depth=depth", "max_depth=depth, criterion='entropy'", None),
        ("baseline", "len(held_out_labels)", "len(training_labels)", None),
        ("baseline", "= training_labels.count", "= held_out_labels.count", None),
    ],
)
def test_a_wrong_answer_fails_with_its_own_advice_or_none(exercise, old, new, mistake):
    verdict = check(exercise, old, new)
    assert (verdict.passed, verdict.mistake) == (False, mistake)
