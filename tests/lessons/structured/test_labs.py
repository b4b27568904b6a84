"""The labs train, and what they then say follows from what they measured."""

from dataclasses import replace
from functools import cache

import pytest

from tests.tools.drawing import fits
from tests.tools.lessons import draw, find, train
from tutor.drawing.scales import fit_scale
from tutor.kit import Note, Passage

TAGGER, DAGGER = "structured/tagging", "structured/dagger"
SENTENCE, ENVELOPE = "structured/tagger/your-sentence", "structured/tagger/envelope"


@cache
def practice_run(lab, **values):
    return train(lab, {"epochs": 3, "rounds": 3, **values})


def said(key, run, values=None, **options):
    drawables = draw(key, values, run=run, **options).drawables
    return " ".join(drawable.text for drawable in drawables if isinstance(drawable, Note))


def tags(picture):
    (passage,) = (drawable for drawable in picture.drawables if isinstance(drawable, Passage))
    return [span.gloss for span in passage.spans]


def with_facts(run, name, **changes):
    return replace(run, facts={**run.facts, name: {**run.facts[name], **changes}})


def test_the_default_tagger_reaches_95_percent_on_the_real_test_file(real_data):
    run = train(TAGGER)
    assert not run.synthetic
    assert run.facts["test"]["words"] == 10_018
    assert run.facts["test"]["viterbi"] >= 0.95
    (right,) = (option for option in find("structured/tagger/baseline")[1].options if option.right)
    assert f"About {100 * run.facts['test']['baseline']:.0f} %" in right.text
    expected = {"il porte la glace": "PRON VERB DET NOUN", "elle glorpait": "PRON VERB"}
    for sentence, path in expected.items():
        assert tags(draw(SENTENCE, {"sentence": sentence}, run=run)) == path.split()


def test_offline_the_tagger_says_it_is_synthetic_and_needs_its_clues():
    run, blinkered = practice_run(TAGGER), practice_run(TAGGER, clues="word")
    scores = run.facts["held-out"]
    assert run.synthetic
    assert scores["baseline"] < blinkered.facts["held-out"]["viterbi"] < scores["viterbi"] < 1
    assert run.points[-1]["held-out"] == scores["viterbi"]


@pytest.mark.parametrize("lab", [TAGGER, DAGGER])
def test_a_seed_gives_the_same_run_again(lab):
    again = train(lab, {"epochs": 3, "rounds": 3})
    assert practice_run(lab).points == again.points != practice_run(lab, seed=2).points


def test_the_learners_own_viterbi_chooses_the_tags():
    own = {"viterbi": "def viterbi(word, pair):\n    return [15] * len(word)"}
    picture = draw(SENTENCE, {"sentence": "l'aube"}, run=practice_run(TAGGER), solutions=own)
    assert tags(picture) == ["X", "X"]
    assert picture.code == {"viterbi": True}


@pytest.mark.parametrize("result", ["None", "[16] * len(word)", "[-1] * len(word)", "[0]"])
def test_a_result_that_is_no_path_is_refused(result):
    own = {"viterbi": f"def viterbi(word, pair):\n    return {result}"}
    assert "one tag number for each word" in said(SENTENCE, practice_run(TAGGER), solutions=own)


@pytest.mark.parametrize(
    ("text", "answer"), [("  ", "Type a few"), ("a " * 61, "limit here is 60")]
)
def test_an_empty_or_endless_sentence_gets_a_message(text, answer):
    assert answer in said(SENTENCE, practice_run(TAGGER), {"sentence": text})


def test_a_contraction_is_explained_when_it_is_split():
    def note(sentence):
        return said(SENTENCE, practice_run(TAGGER), {"sentence": sentence})

    assert "“du” is split into de + le" in note("la porte du voisin")
    assert "“au” is split into à + le" in note("jusqu'au soir")
    assert "split" not in note("dort-il au-delà de l'aube")


def test_the_longest_sentence_fits_the_smallest_screen():
    values = {"sentence": "le garde ferme la porte " * 12}
    assert fits(draw(SENTENCE, values, run=practice_run(TAGGER)).drawables, 76, 13)


def test_the_test_score_stays_hidden_until_asked_for():
    run = with_facts(practice_run(TAGGER), "test", viterbi=0.123)
    pictures = [draw(TAGGER, run=run, view=view) for view in range(4)] + [draw(ENVELOPE, run=run)]
    assert "12.3" not in repr(pictures)
    assert "12.3" in said(ENVELOPE, run, {"reveal": True})


@pytest.mark.parametrize(("gap", "text"), [(-0.1, "below"), (0.001, "the same"), (0.1, "above")])
def test_the_test_score_is_judged_against_the_held_out_one(gap, text):
    run = practice_run(TAGGER)
    run = with_facts(run, "test", viterbi=run.facts["held-out"]["viterbi"] + gap)
    assert text in said(ENVELOPE, run, {"reveal": True})


@pytest.mark.parametrize(
    ("scores", "text"),
    [
        ({"baseline": 0.8, "viterbi": 0.95}, "avoids 75"),
        ({"baseline": 0.8, "viterbi": 0.7}, "no better than the baseline"),
        ({"greedy": 0.93, "viterbi": 0.95}, "loses 2.0 points"),
        ({"greedy": 0.96, "viterbi": 0.95}, "at least as well"),
        ({"seen": 0.9, "unseen": 0.8}, "the harder ones"),
        ({"seen": 0.9, "unseen": 0.95}, "no harder"),
        ({"seen": 0.9002, "unseen": 0.9001}, "no harder"),
    ],
)
def test_the_comparison_follows_the_scores(scores, text):
    assert text in said(TAGGER, with_facts(practice_run(TAGGER), "held-out", **scores), view=1)


def test_real_and_synthetic_runs_are_never_listed_together():
    run = practice_run(TAGGER)
    real = replace(run, facts={**run.facts, "synthetic": False})
    assert len(draw(TAGGER, run=run, view=3, earlier=[real, run]).drawables[0].rows) == 2


def test_dagger_starts_as_the_clone_and_learns_to_recover_from_slips():
    run = practice_run(DAGGER, slips=30)
    assert run.points[0]["dagger"] == run.points[0]["cloning"]
    assert run.facts["dagger"]["after-wrong"] > run.facts["cloning"]["after-wrong"] + 0.05
    assert run.done == run.total
    assert "DAgger leads" in said(DAGGER, run)


@pytest.mark.parametrize(
    ("cloning", "dagger", "text"),
    [
        (0.9, 0.92, "DAgger leads by 2.0 points, more than the 1.3"),
        (0.92, 0.9, "Cloning leads by 2.0 points, more than the 1.3"),
        (0.9, 0.9134, "No clear winner: the gap is 1.3 points"),
        (0.9004, 0.9026, "No clear winner: the gap is 0.3 points"),
    ],
)
def test_a_winner_is_named_only_beyond_luck_in_the_figures_shown(cloning, dagger, text):
    run = practice_run(DAGGER)
    points = [{"round": 3, "cloning": cloning, "dagger": dagger}]
    assert text in said(DAGGER, replace(run, points=points, facts={**run.facts, "spread": 0.0127}))


@pytest.mark.parametrize("lab", [TAGGER, DAGGER])
@pytest.mark.parametrize("share", [0.3, 0.76, 0.86, 0.94, 0.999])
def test_a_percentage_axis_holds_its_points_and_stops_at_100(lab, share):
    run = practice_run(lab)
    first = {key: 1 if key in ("epoch", "round") else share for key in run.points[0]}
    low, high = draw(lab, run=replace(run, points=[first])).drawables[0].y_span
    assert low <= 100 * share <= high
    for rows in range(3, 60):
        ticks = fit_scale((low, high), rows, across=False, whole=False).ticks.values()
        assert max(map(float, ticks)) <= 100


@pytest.mark.parametrize(("share", "text"), [(0.9, "better"), (0.72, "told apart"), (0.5, "worse")])
def test_recovery_is_compared_beyond_luck_too(share, text):
    run = practice_run(DAGGER)
    for name, recovered in (("cloning", 0.7), ("dagger", share)):
        run = with_facts(run, name, astray=200, **{"after-wrong": recovered})
    assert text in said(DAGGER, run, view=1)
