"""The reference solutions, against libraries that we did not write."""

import re

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from lessons.multilabel.exercises.bce.solution import bce
from lessons.multilabel.exercises.encode.solution import encode
from lessons.multilabel.exercises.forward.solution import Classifier
from lessons.multilabel.exercises.masked_mean.solution import masked_mean
from lessons.multilabel.exercises.pad.solution import pad
from lessons.multilabel.exercises.parameters.solution import count_parameters
from lessons.multilabel.exercises.prf.solution import prf
from lessons.multilabel.exercises.safe_prf.solution import safe_prf
from lessons.multilabel.exercises.sigmoid.solution import decide, sigmoid
from lessons.multilabel.exercises.stable_bce.solution import stable_bce
from lessons.multilabel.exercises.stable_sigmoid.solution import stable_sigmoid
from lessons.multilabel.exercises.training_step.solution import training_step
from lessons.multilabel.exercises.weighted_f1.solution import weighted_f1
from scipy.special import expit
from sklearn.metrics import f1_score, precision_recall_fscore_support
from torch import nn

from tests.tools.lessons import find
from tutor.classifier.tokens import Vocabulary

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


def test_the_tensor_moves_give_what_their_comments_say():
    names = {"torch": torch}
    first, *others = code_in("classifier/moves").splitlines()
    exec(first, names)
    for line in others:
        code, comment = line.split("#")
        exec(code, names)
        assert str(eval(code.split(" = ")[-1], names).tolist()) in comment


def test_the_loop_in_the_lesson_learns():
    torch.manual_seed(0)
    ids = torch.tensor(pad([[2], [3], [2, 3], [4, 4, 1]]))
    targets = torch.tensor(pad([[1] + [0] * 11, [0, 1], [1, 1], [0, 0, 1]])).float()
    names = {"torch": torch, "nn": nn, "Classifier": Classifier, "training_step": training_step}
    names |= {"n_tokens": 5, "batches": [(ids, targets)]}
    exec(code_in("classifier/loop"), names)
    assert [decide(scores) for scores in names["model"](ids).tolist()] == targets.tolist()
