"""Answers that the exercises do not declare: each gets the verdict, and the advice, it deserves."""

from functools import cache

import pytest

from tests.tools.lessons import find, sandboxes
from tutor.checking.checker import Checker
from tutor.course.sources import reference

# Each answer is the solution with one piece replaced.
RIGHT = [
    ("empirical-risk", "0 if answer == truth else 1", "float(answer != truth)"),
    ("least-loss", "expected.index(min(expected))", "__import__('numpy').argmin(expected)"),
    ("joint-features", "(clue, tag) for clue in clues", "[clue, tag] for clue in clues[::-1]"),
    ("joint-features", "word[-2:]", "word[max(0, len(word) - 2) :]"),
    ("cheapest-tag", "min(tags, key=cost)", "min((cost(tag), tag) for tag in tags)[1]"),
    ("path-cost", "total = 0", "total = 0.0"),
    ("brute-force", "min(paths, key=cost)", "sorted(paths, key=lambda p: -cost(p))[-1]"),
    ("way-in", "min(ways) + word_cost", "ways[back_pointer] + word_cost"),
    ("viterbi", "ways.index(min(ways))", "max(p for p in tags if ways[p] == min(ways))"),
    ("beam-step", "sorted(extensions)", "sorted(extensions[::-1], key=lambda pair: pair[0])"),
    ("perceptron-update", "w - in_right + in_guess", "float(w + (in_guess - in_right))"),
    ("roll-in", "(state, truth)", "[list(state), truth]"),
]
WRONG = [
    ("empirical-risk", "answer == truth", "answer in truth"),
    ("empirical-risk", "answer == truth", "answer[0] == truth[0]"),
    ("empirical-risk", "zip(answers, truths)", "zip(sorted(answers), sorted(truths))"),
    ("empirical-risk", "sum(losses) / len(losses)", "round(sum(losses) / len(losses), 3)"),
    ("least-loss", "sum(terms)", "round(sum(terms), 2)"),
    ("least-loss", "sum(terms)", "min(sum(terms), 9999)"),
    ("least-loss", "sum(terms)", "max(terms)"),
    ("joint-features", "i > 0", "words.index(word) > 0"),
    ("joint-features", "i > 0", "i > 1"),
    ("joint-features", "word[-2:]", "word[len(word) - 2] + word[-1]"),
    ("cheapest-tag", "return sum(", "return max("),
    ("cheapest-tag", "key=cost", "key=lambda tag: min(cost(tag), 999)"),
    ("cheapest-tag", "key=cost", "key=lambda tag: abs(cost(tag))"),
    ("path-cost", "word_costs[i][tag]", "word_costs[path.index(tag)][tag]"),
    ("path-cost", "return total", "return int(total)"),
    ("brute-force", "words + pairs", "abs(words + pairs)"),
    ("brute-force", "words + pairs", "min(words + pairs, 9999)"),
    ("way-in", "min(ways) + word_cost", "int(min(ways) + word_cost)"),
    ("way-in", "ways.index(min(ways))", "best.index(min(best))"),
    ("viterbi", "min(ways) + costs[tag]", "int(min(ways) + costs[tag])"),
    ("viterbi", "min(ways) + costs[tag]", "min(*ways, 9999) + costs[tag]"),
    ("beam-step", "sorted(extensions)", "sorted(dict(extensions).items())"),
    ("beam-step", "[:width]", "[: max(width, len(beam))]"),
    ("perceptron-update", "w - in_right", "int(w) - in_right"),
    ("roll-in", "policy[state]", "policy['START', word]"),
    ("roll-in", "return examples", "return list(dict(examples).items())"),
]
WIDE_BEAM = """
def viterbi(word_costs, pair_costs):
    beam = [(cost, [tag]) for tag, cost in enumerate(word_costs[0])]
    for costs in word_costs[1:]:
        beam = sorted(
            (total + pair_costs[path[-1]][tag] + cost, [*path, tag])
            for total, path in beam
            for tag, cost in enumerate(costs)
        )[:1000]
    return min(beam)[1]
"""

checker = cache(lambda: Checker(sandboxes()))


def check(exercise, old, new):
    _, step = find(f"structured/{exercise}")
    assert old in reference(step)
    return checker().check(step, reference(step).replace(old, new))


@pytest.mark.parametrize(("exercise", "old", "new"), RIGHT)
def test_a_right_answer_passes(exercise, old, new):
    assert check(exercise, old, new).passed


@pytest.mark.parametrize(("exercise", "old", "new"), WRONG)
def test_a_wrong_answer_fails_on_a_case(exercise, old, new):
    verdict = check(exercise, old, new)
    assert not verdict.passed
    assert verdict.example


def test_a_wide_beam_does_not_pass_for_viterbi():
    verdict = checker().check(find("structured/viterbi")[1], WIDE_BEAM)
    assert not verdict.passed
    assert verdict.example


@pytest.mark.parametrize(
    ("old", "new"),
    [("(clue, tag)", "clue"), ("(clue, tag)", "(tag, clue)"), ("min(tags, key=cost)", "tags[0]")],
)
def test_causes_that_behave_alike_are_told_what_they_share(old, new):
    assert check("cheapest-tag", old, new).message.startswith("You always return the first")
