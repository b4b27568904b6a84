"""Each figure shows what its lesson says it does."""

import re
from itertools import pairwise

import pytest
from lessons.multilabel.gradients.figures import loss_at, slope_at

from lessons.multilabel.corpus import morfitt
from lessons.multilabel.lab.reading import CHARACTERS_A_STEP
from tests.tools import lessons
from tutor.kit.controls import Dial

COURSE, _ = lessons.find("multilabel/sigmoid")
LESSONS = [lesson for lesson in COURSE.lessons if lesson.path.with_name("figures.py").exists()]
WITHOUT_A_LAB = [
    step.key
    for lesson in LESSONS
    if "lab=" not in lesson.path.with_name("figures.py").read_text(encoding="utf-8")
    for step in lesson.steps
    if step.kind == "figure"
]


def draw(place, **values):
    values = {name.replace("_", "-"): value for name, value in values.items()}
    return lessons.draw(f"multilabel/{place}", values).drawables


def heights(bars):
    return [bar.value for bar in bars.bars]


@pytest.mark.parametrize("key", WITHOUT_A_LAB)
def test_every_dial_changes_the_picture(key):
    start = lessons.draw(key)
    assert start.controls
    for dial in (control for control in start.controls if isinstance(control, Dial)):
        ends = (dial.options[0], dial.options[-1])
        assert any(lessons.draw(key, {dial.name: end}).drawables != start.drawables for end in ends)


def test_every_term_in_bold_is_in_the_glossary():
    glossary = " ".join(f"{term} {meaning}" for term, meaning in COURSE.glossary.items()).lower()
    for lesson in COURSE.lessons[:7]:
        for term in re.findall(r"\*\*([A-Za-z][\w -]*)\*\*", lesson.path.read_text("utf-8")):
            assert term.lower().removesuffix("es").removesuffix("s") in glossary


def test_browsing_keeps_to_the_training_split_and_the_chosen_label():
    for position in (1, 2, 30):
        (passage,) = draw("abstracts/browse", show="virology", abstract=position)
        assert "virology" in passage.title
        assert passage.spans[0].text in morfitt.load().train.texts
    assert "," in draw("abstracts/browse", show="several")[0].title


def test_reading_on_skips_nothing_and_the_next_abstract_starts_at_its_top():
    text = morfitt.load().train.texts[0]
    steps = lessons.draw("multilabel/abstracts/browse").controls[-1]
    rests = [draw("abstracts/browse", **{steps.name: at})[0].spans[0].text for at in steps.options]
    assert len(rests) > 1
    assert all(text.endswith(rest.removeprefix("… ")) for rest in rests)
    left = [len(rest.removeprefix("… ")) for rest in rests]
    assert all(0 < more - less <= CHARACTERS_A_STEP + 1 for more, less in pairwise([*left, 0]))
    (following,) = draw("abstracts/browse", abstract=2, **{steps.name: 2})
    assert following.spans[0].text == morfitt.load().train.texts[1]


def test_the_real_label_counts(real_data):
    bars, note = draw("abstracts/label-counts")
    assert [bar.text for bar in bars.bars[:3]] == [
        "2,518 (69.5\xa0%)",
        "797 (22.0\xa0%)",
        "241 (6.7\xa0%)",
    ]
    assert note.text == "5,116 labels on 3,624 abstracts: 1.41 each."
    assert sum(heights(draw("abstracts/label-counts", count="specialty")[0])) == 5116


@pytest.mark.parametrize("score", [-6, 0, 3, 6])
def test_softmax_never_says_yes_twice(score):
    _, totals = draw("softmax/tug-of-war", veterinary=6, virology=score, surgery=-6)
    assert totals.values == {"Sum": "1.00", "Yeses": "0" if score == 6 else "1"}


def test_sigmoids_find_both_labels_where_softmax_finds_none():
    softmax = draw("softmax/twelve-scores")[1].values
    sigmoid = draw("softmax/twelve-scores", mode="sigmoid")[1].values
    assert (softmax["Sum"], softmax["Precision"], softmax["Recall"]) == ("1.00", "none", "0\xa0%")
    assert (sigmoid["Precision"], sigmoid["Recall"]) == ("100\xa0%", "100\xa0%")
    assert float(sigmoid["Sum"]) > 2


def test_ticks_and_threshold_move_the_measures():
    values = {"mode": "sigmoid", "threshold": 0.3, "surgery.ticked": True, "genetics.ticked": True}
    measures = draw("softmax/twelve-scores", **values)[1].values
    assert (measures["Precision"], measures["Recall"]) == ("67\xa0%", "50\xa0%")


def test_the_cost_follows_the_target():
    assert draw("cross-entropy/two-curves")[1].text.endswith("−ln 0.62 = 0.48.")
    assert draw("cross-entropy/two-curves", p=0.3, target="0")[1].text.endswith("0.70 = 0.36.")


def test_f1_from_rates_and_from_counts():
    assert heights(draw("precision-recall/gap")[0]) == pytest.approx([1, 0.1, 0.55, 2 / 11])
    bars, _ = draw("precision-recall/three-counts")
    assert heights(bars) == pytest.approx([40 / 50, 40 / 57, 80 / 107])
    bars, _ = draw("precision-recall/three-counts", hits=0, false_alarms=0, misses=0)
    assert heights(bars) == [0, 0, 0]


def test_supports_move_every_average_but_macro():
    macro, weighted, micro = heights(draw("one-score/supports")[1])
    assert (round(macro, 2), round(weighted, 2)) == (0.68, 0.83)
    # Recalls of 0.9, 12/17 and 0.3 go with the figure's precisions and F1s.
    hits = [250 * 0.9, 57 * 12 / 17, 34 * 0.3]
    predicted = hits[0] / 0.9 + hits[1] / 0.8 + hits[2] / 0.6
    assert micro == pytest.approx(2 * sum(hits) / (predicted + 341))
    moved = heights(draw("one-score/supports", parasitology=1000)[1])
    assert moved[0] == macro
    assert max(moved[1:]) < macro


def test_the_constant_answers(real_data):
    assert draw("one-score/lazy")[0].title.endswith("0.068")
    assert all(heights(draw("one-score/lazy", always="all")[0]))


def test_a_sentence_gets_its_ids(real_data):
    passage, counts = draw("tokens/your-sentence", sentence="Virus, virus xqzt!")
    assert [span.text for span in passage.spans] == ["virus", "virus", "xqzt"]
    assert passage.spans[0].gloss == passage.spans[1].gloss != passage.spans[2].gloss == "1"
    assert list(counts.values.values()) == ["3", "1", "22,704"]
    assert "no token" in draw("tokens/your-sentence", sentence=" ?! ")[0].text


def test_a_batch_of_one_needs_no_padding():
    assert "and 0\xa0% of it" in draw("tokens/fill", batch=1)[1].text
    assert "and 0\xa0% of it" not in draw("tokens/fill", batch=8)[1].text


def test_the_toy_model_gives_the_worked_score():
    assert draw("classifier/toy")[-1].rows[1][1:3] == ("0 × 1.50 + 2 × 1.50 − 1", "2.00")
    assert "empty text" in draw("classifier/toy", vache=0, virus=0)[0].text


def test_only_the_models_sizes_change_its_parameters():
    assert draw("classifier/sizes", batch=1, length=10)[1].title == "1,453,836 parameters"
    assert heights(draw("classifier/sizes", n_tokens=10, dim=2, n_labels=2)[1]) == [20, 4, 2]


def test_the_mask_undoes_the_padding():
    unpadded = heights(draw("classifier/dilution", padding=0)[-1])
    assert max(heights(draw("classifier/dilution", padding=10)[-1])) < 0.5 < min(unpadded)
    assert heights(draw("classifier/dilution", padding=10, mask=True)[-1]) == unpadded


def test_descent_settles_only_at_a_fair_rate():
    assert slope_at(1) == pytest.approx((loss_at(1.001) - loss_at(0.999)) / 0.002, abs=1e-6)
    reached = {
        rate: float(draw("classifier/descent", steps=20, rate=rate)[1].values["Probability"])
        for rate in (0.1, 2.0, 15.0)
    }
    assert reached[2.0] == 0.25
    assert reached[0.1] > 0.9
    assert abs(reached[15.0] - 0.25) > 0.1


def test_where_floats_give_way():
    tones = [draw("floats/breaking-point", score=z)[1].tone for z in (-710, -709, 36, 37)]
    assert tones == ["bad", "plain", "plain", "warning"]
    table, _ = draw("floats/three-ways", score=40)
    assert [cost for _, cost in table.rows] == ["ValueError", "16.12", "40.00"]
    table, _ = draw("floats/three-ways", score=15)
    assert [cost for _, cost in table.rows] == ["15.00"] * 3
