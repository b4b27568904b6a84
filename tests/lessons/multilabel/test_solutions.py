"""The reference solutions, against libraries that we did not write."""

import ast
import random
import re
from itertools import chain

import numpy as np
import pytest
import torch
from hypothesis import assume, given
from hypothesis import strategies as st
from lessons.multilabel.exercises.batches.solution import shuffled_batches
from lessons.multilabel.exercises.bce.solution import bce
from lessons.multilabel.exercises.bootstrap.solution import bootstrap_interval
from lessons.multilabel.exercises.char_ngrams.solution import char_ngrams
from lessons.multilabel.exercises.encode.solution import encode
from lessons.multilabel.exercises.evaluate.solution import evaluate
from lessons.multilabel.exercises.forward.solution import Classifier
from lessons.multilabel.exercises.init.solution import Classifier as Layers
from lessons.multilabel.exercises.masked_mean.solution import masked_mean
from lessons.multilabel.exercises.pad.solution import pad
from lessons.multilabel.exercises.parameters.solution import count_parameters
from lessons.multilabel.exercises.prf.solution import prf
from lessons.multilabel.exercises.safe_prf.solution import safe_prf
from lessons.multilabel.exercises.sigmoid.solution import sigmoid
from lessons.multilabel.exercises.stable_bce.solution import stable_bce
from lessons.multilabel.exercises.stable_sigmoid.solution import stable_sigmoid
from lessons.multilabel.exercises.targets.solution import make_targets
from lessons.multilabel.exercises.tf_idf.solution import tf_idf
from lessons.multilabel.exercises.training_loop.solution import train
from lessons.multilabel.exercises.vocabulary.solution import build_vocabulary
from lessons.multilabel.exercises.weighted_f1.solution import weighted_f1
from scipy.special import expit
from sklearn.metrics import f1_score, precision_recall_fscore_support
from sklearn.preprocessing import MultiLabelBinarizer
from torch import nn

from lessons.multilabel.corpus import morfitt
from tests.tools.lessons import find
from tutor.classifier.tokens import Vocabulary
from tutor.classifier.vectoriser import Vectoriser, ngrams_of

flags = st.integers(0, 1)
batches = st.lists(st.lists(st.integers(1, 9), min_size=1, max_size=6), min_size=1, max_size=4)


def scored_labels(reach):
    return st.lists(st.tuples(st.floats(-reach, reach), flags), min_size=1, max_size=12)


def torch_loss(scores, targets):
    return nn.BCEWithLogitsLoss()(*torch.tensor([scores, targets], dtype=torch.float64)).item()


def code_in(place):
    return re.search(r"```python\n(.*?)```", find(f"multilabel/{place}")[1].plain, re.DOTALL)[1]


@given(scored_labels(10))
def test_sigmoid_then_bce_is_torchs_loss(pairs):
    scores, targets = zip(*pairs, strict=True)
    assert bce(list(map(sigmoid, scores)), targets) == pytest.approx(torch_loss(scores, targets))


@given(scored_labels(1e6))
def test_the_stable_forms_hold_at_any_size(pairs):
    scores, targets = zip(*pairs, strict=True)
    assert list(map(stable_sigmoid, scores)) == pytest.approx(expit(scores).tolist())
    assert stable_bce(scores, targets) == pytest.approx(torch_loss(scores, targets))


@given(st.lists(st.lists(flags, min_size=6, max_size=6), min_size=1, max_size=8))
def test_the_measures_are_scikit_learns(rows):
    targets, decisions = np.hsplit(np.array(rows), 2)
    counts = np.array([(targets & decisions).sum(0), decisions.sum(0), targets.sum(0)]).T.tolist()
    *rates, supports = precision_recall_fscore_support(targets, decisions, zero_division=0)
    for three, expected in zip(counts, np.transpose(rates), strict=True):
        assert safe_prf(*three) == pytest.approx(expected)
        if all(three[1:]):
            assert prf(*three) == pytest.approx(expected)
    if supports.any():
        expected = f1_score(targets, decisions, average="weighted", zero_division=0)
        assert weighted_f1(rates[2], supports) == pytest.approx(expected)


@given(st.text("aAéÉ1 ,'-"), st.text("aAéÉ1 ,'-"))
def test_encode_gives_the_ids_that_the_lab_trains_on(training_text, text):
    vocabulary = Vocabulary.of([training_text])
    assert encode(text, vocabulary.ids) == vocabulary.encode(text)


@given(batches)
def test_padding_and_masking_give_torchs_bag_of_embeddings(batch):
    torch.manual_seed(0)
    model = Classifier(10, 3, 2)
    ids = torch.tensor(pad(batch))
    assert ids.equal(nn.utils.rnn.pad_sequence(list(map(torch.tensor, batch)), batch_first=True))
    means = nn.functional.embedding_bag(ids, model.embedding.weight, padding_idx=0)
    torch.testing.assert_close(masked_mean(model.embedding(ids), (ids != 0).float()), means)
    torch.testing.assert_close(model(ids), model.linear(means))


def test_an_empty_text_scores_the_biases():
    model = Classifier(10, 3, 2)
    assert model(torch.tensor([[0, 0]]))[0].equal(model.linear.bias)
    assert masked_mean(torch.ones(1, 2, 3), torch.zeros(1, 2)).tolist() == [[0, 0, 0]]


def test_the_count_is_that_of_the_module():
    counted = sum(parameter.numel() for parameter in Classifier(22_704, 64, 12).parameters())
    assert count_parameters(22_704, 64, 12) == counted == 1_453_836


@pytest.mark.parametrize(
    "place",
    [
        "tensors/making",
        "classifier/moves",
        "modules/classes",
        "gradients/recording",
        "loop/shuffling",
        "loop/pausing",
    ],
)
def test_the_examples_give_what_their_comments_say(place):
    code, names, checked = code_in(place), {"torch": torch, "random": random}, 0
    for statement in ast.parse(code).body:
        exec(ast.unparse(statement), names)
        comment = code.splitlines()[statement.end_lineno - 1].partition("# ")[2]
        if re.match(r"[\[\d]", comment):
            value = eval(ast.unparse(statement.value), names)
            assert comment.startswith(str(value.tolist() if torch.is_tensor(value) else value))
            checked += 1
    assert checked


@given(st.lists(st.text("aAéÉ1 ,'-"), max_size=4))
def test_the_vocabulary_is_the_labs(texts):
    assert build_vocabulary(texts) == Vocabulary.of(texts).ids


@given(st.lists(st.lists(st.sampled_from("abc")), min_size=1), st.permutations("abc"))
def test_the_targets_are_scikit_learns(label_lists, labels):
    expected = MultiLabelBinarizer(classes=labels).fit_transform(label_lists)
    assert make_targets(label_lists, labels) == expected.tolist()


@given(st.integers(1, 40), st.integers(1, 9), st.integers(0, 9))
def test_batches_hold_every_row_once(n, size, seed):
    *full, last = shuffled_batches(n, size, seed)
    assert sorted(chain(*full, last)) == list(range(n))
    assert all(len(batch) == size for batch in full)
    assert 0 < len(last) <= size


@given(st.lists(st.lists(flags, min_size=6, max_size=6), min_size=1, max_size=8))
def test_evaluate_gives_scikit_learns_weighted_f1(rows):
    targets, decisions = np.hsplit(np.array(rows), 2)
    assume(targets.any())
    expected = f1_score(targets, decisions, average="weighted", zero_division=0)
    f1 = evaluate(nn.Identity(), torch.tensor(decisions - 0.5), torch.tensor(targets), 0.5)
    assert f1 == pytest.approx(expected)


@given(st.lists(st.lists(st.sampled_from("abcd"), min_size=1), min_size=1, max_size=5))
def test_tf_idf_once_scaled_is_the_labs(corpus):
    reader = Vectoriser.tf_idf([" ".join(text) for text in corpus], ngrams=False, most_terms=9)
    ids, expected = reader.read(" ".join(corpus[0]))
    words = {number: word for word, number in reader.vocabulary.ids.items()}
    values = np.array([tf_idf(words[number], corpus[0], corpus) for number in ids])
    assert values / np.linalg.norm(values) == pytest.approx(expected, rel=1e-5)


@given(st.text("abc", min_size=4))
def test_the_ngrams_are_the_labs(word):
    expected = [term.replace(" ", "_") for term in ngrams_of(word)[1:]]
    assert char_ngrams(word, 4) + char_ngrams(word, 5) == expected


def test_the_bootstrap_is_near_the_textbook_interval():
    margin = 1.96 * (0.7 * 0.3 / 400) ** 0.5
    interval = bootstrap_interval([1] * 280 + [0] * 120, 1000, 0)
    assert interval == pytest.approx((0.7 - margin, 0.7 + margin), abs=0.006)


def last_mark_of_the_program(train_texts, train_labels, val_texts, val_labels, labels):
    names, marks = locals() | {"torch": torch}, []
    for function in (build_vocabulary, encode, make_targets, pad, train, evaluate):
        names[function.__name__] = function
    names["Classifier"] = type("Classifier", (Layers,), {"forward": Classifier.forward})
    names["print"] = lambda loss, f1: marks.append(f1)
    torch.manual_seed(0)
    exec(code_in("loop/program"), names)
    return marks[-1]


def test_the_program_in_the_lesson_learns():
    texts, labels = ["a cow", "a virus", "cow virus", "a"], [["v"], ["i"], ["i", "v"], []]
    assert last_mark_of_the_program(texts * 80, labels * 80, texts, labels, ["v", "i"]) == 1


@pytest.mark.slow
def test_the_program_in_the_lesson_passes_its_mark(real_data, says):
    corpus = morfitt.load()
    splits = [(split.texts, split.labels) for split in (corpus.train, corpus.validation)]
    assert last_mark_of_the_program(*chain(*splits), range(12)) > 0.6
    says("loop/program", "passes 0.6 on validation")
