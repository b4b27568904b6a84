"""The numbers in the lessons, recomputed."""

import re
from math import comb, log, sqrt
from random import Random

import numpy as np
import pytest
from lessons.structured.exercises.empirical_risk.solution import empirical_risk
from lessons.structured.exercises.least_loss.solution import least_loss
from lessons.structured.exercises.viterbi.cases import cases as viterbi_cases
from lessons.structured.imitation.figures import LENGTH, expected_errors
from lessons.structured.risk.figures import PEOPLE, VERB_SHARE, errors_so_far

from lessons.structured.corpus import sentences as ud_sentences
from lessons.structured.corpus import ud_french
from lessons.structured.models.example import PAIR_COSTS, TAGS, WORD_COSTS, spelt
from lessons.structured.models.paths import path_cost, ranked_paths
from lessons.structured.models.search import beams, fill_lattice, greedy
from tests.tools.lessons import draw, find

COSTS = np.array(WORD_COSTS, float), np.array(PAIR_COSTS, float)
BEST, BACK = fill_lattice(*COSTS)
DET, NOUN, VERB = range(3)
FERME = 2


def prose(place):
    _, step = find(f"structured/{place}")
    options = (f"{option.text} {option.reply}" for option in getattr(step, "options", ()))
    return " ".join([step.plain, step.formal, *options])


def numbers(place, pattern):
    return [int(found.replace(",", "")) for found in re.search(pattern, prose(place)).groups()]


def right_option(place):
    return next(option.text for option in find(f"structured/{place}")[1].options if option.right)


def shown(place, **values):
    return repr(draw(f"structured/{place}", values).drawables).replace("\\xa0", " ")


def test_risk():
    truths = ["noun", "verb", "noun", "noun", "verb"]
    assert f"2 / 5 = {empirical_risk(['noun'] * 5, truths)}" in prose("risk/loss")
    assert f"mean loss is {VERB_SHARE}" in prose("risk/settling")
    few, many = (sqrt(VERB_SHARE * (1 - VERB_SHARE) / size) for size in (100, 10_000))
    assert f"about {few:g}, and it takes 10,000 to bring that down to {many:g}" in prose(
        "risk/risk"
    )
    assert f"{few:g} at M = 100 and {many:g} at M = 10,000" in prose("risk/risk")
    assert [errors_so_far(p)[-1] / 10_000 for p in PEOPLE] == pytest.approx(
        [VERB_SHARE] * 3, abs=3 * many
    )


def test_the_clinic():
    alarm, miss = numbers(
        "unequal-losses/one-percent", r"costs (\d+) and a missed disease ([\d,]+)"
    )
    clinic, both = [[0, miss], [alarm, 0]], alarm + miss
    healthy, ill = np.array(clinic) @ [0.99, 0.01]
    assert f"`[{healthy:g}, {ill:g}]`" in prose("unequal-losses/table")
    assert [least_loss([1 - p, p], clinic) for p in (alarm / (both + 1), alarm / (both - 1))] == [
        0,
        1,
    ]
    assert f"{alarm} in {both:,}, about {100 * alarm / both:.1f} %" in prose("unequal-losses/turn")
    assert f"{10 * alarm} / {10 * both:,} is still {alarm} / {both:,}" in prose(
        "unequal-losses/rescaled"
    )
    assert "10 / 110 = 9.09 %" in shown(
        "unequal-losses/turning-point", miss=100, **{"false-alarm": 10}
    )


def test_no_weight_gets_both_phrases_right_without_the_word_before():
    place = "output-scores/weights-by-hand"
    assert all("Both right" not in shown(place, word=weight) for weight in range(-4, 5))
    assert "Both right" in shown(place, context=True, before=-2)


def test_the_printed_costs_are_those_of_the_figures():
    for tag, row in zip(TAGS, PAIR_COSTS, strict=True):
        line = f"| {tag} | {' | '.join(map(str, row))} |"
        assert prose("too-many-outputs/two-costs").count(line) == 2
    lists = prose("too-many-outputs/lists")
    assert all(str(list(row)) in lists for row in (*WORD_COSTS[:2], *PAIR_COSTS))
    assert f"0 + 2 + 1 = {path_cost([DET, NOUN], WORD_COSTS, PAIR_COSTS)}" in lists


def test_the_experts_path_is_the_cheapest_though_two_words_pay_for_it():
    best, alone = ranked_paths(WORD_COSTS, PAIR_COSTS)[0], COSTS[0].argmin(axis=1)
    assert spelt(best) == "DET NOUN VERB DET NOUN"
    assert spelt(alone) == "DET VERB NOUN DET NOUN"
    assert "the cheapest of all 243" in shown(
        "too-many-outputs/price-a-path", garde="NOUN", ferme="VERB"
    )


def test_the_size_of_the_search():
    tags, words = numbers("too-many-outputs/how-many", r"has (\d+) tags, and a sentence of (\d+)")
    paths = tags**words
    assert f"{len(str(paths))} digits" in prose("too-many-outputs/how-many")
    years = paths / 10**9 / (365.25 * 24 * 3600)
    assert f"{years:,.0f} years" in shown("too-many-outputs/explosion", words=20)
    assert prose("lattice/work").count(f"{years / 1e6:.0f} million years") == 2
    assert prose("lattice/work").count(f"{(words - 1) * tags**2:,} steps") == 2
    small = len(ranked_paths(WORD_COSTS, PAIR_COSTS))
    assert f"all {small} fit on these {BEST.size} nodes" in prose("lattice/all-paths")
    (vocabulary,) = numbers("beam-search/problem", r"one of ([\d,]+) words")
    assert prose("beam-search/problem").count(f"{vocabulary**2 / 1e9} billion") == 2


def test_a_faster_computer():
    place = "too-many-outputs/faster"
    words, tags, speed = numbers(place, r"on (\d+) words, with (\d+) tags.* is (\d+) times faster")
    assert f"About {words + round(log(speed, tags))}:" in right_option(place)
    assert f"{tags} × {tags} = {tags**2} times" in prose(place)
    assert f"About {words * speed:,}:" in prose(place)
    assert f"About {words + round(speed / tags)}:" in prose(place)


def test_five_examples_rule_out_neither_end_of_the_range():
    place = "risk/next-thousand"
    wrong, size = numbers(place, r"got (\d+) of (\d+)")
    for errors in numbers(place, r"as few as (\d+) errors, or as many as (\d+)"):
        rate = errors / 1000
        assert comb(size, wrong) * rate**wrong * (1 - rate) ** (size - wrong) > 0.05


def test_the_viterbi_task_gives_the_length_of_its_longest_check():
    longest = max(len(case.args[0]) for case in viterbi_cases(Random(0)))
    assert f"one check has {longest} words" in find("structured/viterbi")[1].plain


def test_the_lattice():
    other = path_cost([DET, VERB, VERB], WORD_COSTS, PAIR_COSTS)
    assert f"cost {BEST[FERME, VERB]:g} so far and the other {other}" in prose(
        "lattice/two-ways-in"
    )
    assert f"`{BACK[FERME + 1].tolist()}`" in prose("lattice/walk-back")
    assert BEST[-1].argmin() == BEST[FERME].argmin() == NOUN
    short_cut = prose("lattice/cheapest-nodes")
    assert f"NOUN, at {BEST[FERME, NOUN]:g}" in short_cut
    assert f"VERB, at {BEST[FERME, VERB]:g}" in short_cut
    assert f"costs {PAIR_COSTS[NOUN][DET]}, and from VERB only {PAIR_COSTS[VERB][DET]}" in short_cut


def test_the_last_step_lights_the_best_path_and_its_back_pointers():
    lattice = draw("structured/lattice/fill-in", {"step": 18}).drawables[0]
    path = [node.row for node in lattice.nodes if node.emphasis == "best"]
    assert tuple(path) == ranked_paths(WORD_COSTS, PAIR_COSTS)[0]
    assert [e.from_row for e in lattice.edges if e.emphasis == "best" and e.back] == path[:-1]
    assert [float(node.text) for node in lattice.nodes] == BEST.ravel().tolist()


def test_a_wrong_viterbi_is_shown_up_by_brute_force():
    def agreements(**solutions):
        picture = draw("structured/lattice/against-brute-force", solutions=solutions)
        return {row[-1] for row in picture.drawables[0].rows}

    assert agreements() == {"yes"}
    assert "no" in agreements(viterbi="def viterbi(word, pair):\n    return [0] * len(word)")


def test_greedy_search_goes_wrong_at_ferme_and_a_beam_of_two_does_not():
    assert spelt(greedy(*COSTS)) == "DET NOUN NOUN DET NOUN"
    steps = list(beams(*COSTS, 2))
    assert f"only {np.diff(steps[FERME].costs)[0]:g} behind" in prose("beam-search/beam")
    assert spelt(steps[-1].paths[0]) == "DET NOUN VERB DET NOUN"
    assert "12 of the 12" in shown("beam-search/width-and-work", width=16, merge=True)


def test_the_small_perceptron_errs_and_then_settles():
    assert "porte as NOUN" in shown("tagger/one-at-a-time")
    assert "never change again" in shown("tagger/one-at-a-time", step=9)


def test_every_tag_is_in_the_table_and_the_glossary():
    course, step = find("structured/tagger/tags")
    assert set(re.findall(r"\b[A-Z]+(?= \|)", step.plain)) == set(ud_sentences.TAGS)
    assert set(ud_sentences.TAGS) <= set(course.glossary)


def test_the_piles_of_real_sentences(real_data):
    treebank = ud_french.load()
    for pile in (treebank.train, treebank.held_out, treebank.test):
        assert f"| {len(pile):,} |" in prose("tagger/three-piles")
    piles = treebank.train + treebank.held_out + treebank.test
    assert f"{len(piles):,} sentences" in prose("tagger/problem")
    assert f"{sum(len(s.words) for s in piles):,} words in all" in prose("tagger/problem")


def test_errors_grow_with_the_square_of_the_length_when_none_is_mended():
    rate = 1e-5
    assert expected_errors(rate, 1)[-1][1] == pytest.approx(rate * LENGTH**2 / 2, rel=0.03)
    assert expected_errors(rate, rate)[-1][1] == pytest.approx(rate * LENGTH)
