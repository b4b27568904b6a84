"""The arithmetic in the prose, recomputed."""

import json
import math
import sys
from statistics import fmean

import numpy as np
import pytest
from lessons.multilabel.exercises.bce.solution import bce
from lessons.multilabel.exercises.char_ngrams.solution import char_ngrams
from lessons.multilabel.exercises.encode.solution import encode
from lessons.multilabel.exercises.pad.solution import pad
from lessons.multilabel.exercises.parameters.solution import count_parameters
from lessons.multilabel.exercises.prf.solution import prf
from lessons.multilabel.exercises.sigmoid.solution import decide, sigmoid
from lessons.multilabel.exercises.stable_bce.solution import stable_bce
from lessons.multilabel.exercises.stable_sigmoid.solution import stable_sigmoid
from lessons.multilabel.exercises.targets.solution import make_targets
from lessons.multilabel.exercises.tf_idf.solution import tf_idf
from lessons.multilabel.exercises.vocabulary.solution import build_vocabulary
from lessons.multilabel.exercises.weighted_f1.solution import weighted_f1
from lessons.multilabel.softmax.figures import softmax

from tutor.classifier.tokens import Vocabulary, tokenise


def cells(*values):
    return " | ".join(f"{value:.2f}" for value in values)


def test_subsets_of_labels(says):
    says("abstracts/targets", f"2¹² = {2**12:,}")


def test_softmax_slices(says):
    scores = [2, 1, 0]
    rows = [f"{z} | {cells(math.exp(z), p)}" for z, p in zip(scores, softmax(scores), strict=True)]
    says("softmax/softmax", *rows, f"e ≈ {math.e:.3f}")
    says("softmax/softmax", "{:.2f}, {:.2f} and {:.2f}".format(*softmax(scores)))


def test_two_high_scores(says):
    assert 0.49 < softmax([3, 3, -2])[0] < 0.5
    assert decide([3, 3, -2]) == [1, 1, 0]
    says("softmax/two-high-scores", "A little under 0.5", f"{3 / (3 + 3 - 2)} each, which is")
    says("softmax/one-each", cells(*map(sigmoid, (-4, -2, 0, 2, 4))), f"become {sigmoid(3):.2f}")


def test_one_label_of_two(says):
    precision, recall, _ = prf(1, 1, 2)
    says("softmax/three-measures", f"is {100 * precision:.0f} %", f"is {100 * recall:.0f} %")


def test_costs_of_surprise(says):
    mild, bold = bce([0.1], [1]), bce([0.001], [1])
    assert bold / mild == pytest.approx(3)
    says("cross-entropy/confident", f"A {mild:.2f} and B {bold:.2f}, three times")
    says("cross-entropy/surprise", cells(*(bce([p], [1]) for p in (0.5, 0.25, 0.125, 0.001))))


def test_three_labels_and_their_mean(says):
    probabilities, targets = [0.91, 0.62, 0.30], [1, 1, 0]
    for p, y in zip(probabilities, targets, strict=True):
        cost = bce([p], [y])
        plain, formal = cells(p, p if y else 1 - p, cost), cells(p, cost)
        says("cross-entropy/two-branches", f"{y} | {plain}", f"{y} | {formal}")
    says("cross-entropy/two-branches", f"{bce(probabilities, targets):.2f} for these three")


def test_a_shrug(says):
    loss = bce([0.5] * 12, [1] * 2 + [0] * 10)
    says("cross-entropy/shrug", f"{loss:.2f}, whatever", f"{12 * loss:.2f}, which is")


def test_the_virology_model(says):
    precision, recall, f1 = prf(40, 50, 57)
    says("precision-recall/accuracy", f"About {100 * (1 - 57 / 1022):.0f} %", f"other {1022 - 57}")
    says("precision-recall/two-errors", f"{50 - 40} false", f"{57 - 40} misses")
    says("precision-recall/two-errors", f"{1022 - 50 - 17} others", f"TN = {1022 - 50 - 17}")
    says("precision-recall/two-rates", f"= {100 * precision:.0f} %", f"≈ {100 * recall:.0f} %")
    row = cells(precision, recall, (precision + recall) / 2, f1)
    says("precision-recall/f1", row, f"{2 * 40} / {50 + 57} ≈ {f1:.2f}")


def test_the_timid_and_the_eager(says):
    precision, recall, f1 = prf(1, 1, 10)
    says("precision-recall/timid", f"{(precision + recall) / 2}, halfway", f"this one {f1:.2f}")
    says("precision-recall/f1", cells(precision, recall, (precision + recall) / 2, f1))
    precision, _, f1 = prf(57, 1022, 57)
    says("precision-recall/eager", f"precision near {100 * precision:.0f} %", f"it is {f1:.2f}")


def test_three_averages(says):
    f1s, supports = [0.90, 0.75, 0.40], [250, 57, 34]
    macro, weighted = f"{fmean(f1s):.2f}", f"{weighted_f1(f1s, supports):.2f}"
    says("one-score/by-support", f"is {macro}", f"up to {weighted}", f"the {sum(supports)} votes")
    says("one-score/averages", f"the same: {macro}", f"34) ≈ {weighted}")


def test_tokens_and_batches(says):
    says("tokens/tokens", str(tokenise("Le virus touche 12 vaches.")))
    tokens = [f"`{token}`" for token in tokenise("L'anti-virus")]
    says("tokens/apostrophe", f"{', '.join(tokens)} Punctuation ends a token")
    texts = ["le virus touche les vaches", "le virus", "les vaches toussent"]
    rows = pad([encode(text, Vocabulary.of(texts).ids) for text in texts])
    for text, ids in zip(texts, rows, strict=True):
        says("tokens/batches", " ".join([text, *map(str, ids)]))
    says("pad", str(pad([[2, 3], [4]])))


def test_the_classifier_by_hand(says):
    mean = np.mean([(3, 0), (0, 3)], axis=0)
    says("classifier/linear", f"give {tuple(mean.tolist())}", f"− 1 = {mean @ (0, 2) - 1:g}")
    says("parameters", f"{count_parameters(22_704, 64, 12):,}")
    says("classifier/epochs", f"make {math.ceil(1514 / 32)} steps")


def test_the_examples_in_the_tasks(says):
    says("vocabulary", json.dumps(build_vocabulary(["Le virus", "le chat"])))
    says("targets", str(make_targets([["c", "a"]], ["a", "b", "c"])[0]))
    says("char-ngrams", json.dumps(char_ngrams("le", 3)))


def test_a_head_start_and_a_slope(says):
    bias = math.log(1 / 4)
    says("modules/head-start", f"≈ −{-bias:.2f}", f"is {sigmoid(bias):.1f}, just")
    says("gradients/recording", f"about {3.01**2:.2f}", f"{(3.01**2 - 3**2) / 0.01:.0f} times")


def test_what_two_words_are_worth(says):
    corpus = [["de", "virus"]] * 4 + [["de"]] * 95
    for word, count, holders in (("de", 7, 99), ("virus", 3, 4)):
        rarity, value = (tf_idf(word, [word] * times, corpus) for times in (1, count))
        row = f"{word} | {count} | {holders} | {value / rarity:.0f} | {cells(rarity, value)}"
        says("catching-up/weights", row, f"With {len(corpus)} texts")


def test_the_limits_of_floats(says):
    assert math.isfinite(math.exp(709))
    with pytest.raises(OverflowError):
        math.exp(710)
    assert 1 + 1e-16 == 1 < 1 + 2e-16
    assert f"{sys.float_info.max:.1e}" == "1.8e+308"
    says("floats/floats", "x = 710", "1.8 × 10³⁰⁸", f"{sys.float_info.mant_dig} significant")


def test_the_textbook_formulas_do_break(says):
    with pytest.raises(OverflowError):
        sigmoid(-1000)
    says("floats/minus-thousand", f"{math.ceil(1000 / math.log(10))} digits")
    assert stable_sigmoid(40) == 1
    with pytest.raises(ValueError, match=r"domain|positive"):
        bce([stable_sigmoid(40)], [0])
    says("floats/log-zero", f"about {stable_bce([40], [0]):.0f}")
    with pytest.raises(ZeroDivisionError):
        prf(0, 0, 34)
