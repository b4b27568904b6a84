from dataclasses import replace

import numpy as np
import pytest
import torch
from lessons.multilabel.exercises.forward import solution as forward
from lessons.multilabel.exercises.masked_mean import solution as masked_mean
from torch import nn

from lessons.multilabel.corpus import morfitt
from tests.classifier.toys import last
from tutor.classifier import first
from tutor.classifier.first import Classifier, Encoded, Parameters
from tutor.classifier.matrices import mean_matrix
from tutor.classifier.models import Hyperparameters, batch_size_for
from tutor.classifier.texts import Split
from tutor.classifier.tokens import Vocabulary
from tutor.errors import InputError

SMALL = Hyperparameters(batch_size=16, dim=8)


@pytest.mark.parametrize("seed", range(5))
def test_the_fast_path_has_the_padded_models_scores_and_gradients(seed, monkeypatch):
    monkeypatch.setattr(forward, "masked_mean", masked_mean.masked_mean)
    random = np.random.default_rng(seed)
    texts = [random.integers(1, 9, size, dtype=np.int32) for size in (12, 0, 1, 5, 30)]
    start = Parameters(*(random.normal(size=s).astype("f") for s in ((9, 4), (3, 4), (3,))))
    targets = torch.tensor(random.integers(2, size=(5, 3))).float()
    fast, padded = Classifier(start), forward.Classifier(9, 4, 3)
    padded.load_state_dict(fast.state_dict())
    ids = nn.utils.rnn.pad_sequence([torch.tensor(text) for text in texts], batch_first=True)
    scores = fast(mean_matrix(texts, 9)), padded(ids)
    for each in scores:
        nn.BCEWithLogitsLoss()(each, targets).backward()
    torch.testing.assert_close(*scores)
    for ours, theirs in zip(fast.parameters(), padded.parameters(), strict=True):
        assert theirs.grad.abs().sum() > 0
        torch.testing.assert_close(ours.grad, theirs.grad)


def test_encoding_numbers_words_as_the_lessons_vocabulary_does(toy):
    toy = replace(toy, validation=Split(("Soupe inconnue",), ((0,),)))
    encoded, vocabulary = Encoded.of(toy), Vocabulary.of(toy.train.texts)
    assert [ids.tolist() for ids in encoded.train] == list(map(vocabulary.encode, toy.train.texts))
    assert encoded.validation[0].tolist() == [vocabulary.ids["soupe"], 1]


def test_a_seed_repeats_its_run_and_another_does_not(toy):
    def figures(seed):
        reports = first.train(Encoded.of(toy), replace(SMALL, seed=seed))
        return [report.epoch.figures for report in reports if report.epoch]

    assert figures(1) == figures(1) != figures(2)


def test_it_reports_every_step_and_keeps_the_best_epoch(toy):
    reports = list(first.train(Encoded.of(toy), SMALL))
    epochs = [report.epoch for report in reports if report.epoch]
    assert [(report.done, report.total) for report in reports] == [(n, 70) for n in range(1, 71)]
    assert [epoch.number for epoch in epochs] == list(range(1, 11))
    assert reports[-1].kept.f1 == max(epoch.f1 for epoch in epochs) > 0.95
    for epoch in epochs:  # later steps must not reach back into an earlier epoch's model
        assert epoch.model.scores(toy.validation.texts) == pytest.approx(epoch.scores, abs=1e-4)


def test_the_test_split_takes_no_part(toy):
    blind = replace(toy, test=Split((), ()))
    one, other = (last(first.train(Encoded.of(each), SMALL)).kept for each in (toy, blind))
    assert one.figures == other.figures


@pytest.mark.parametrize(
    ("change", "limit"),
    [
        ({"dim": 2_000_000}, "40,000,000"),
        ({"dim": 500_000, "batch_size": 1, "epochs": 1000}, "100,000 steps"),
        ({"epochs": 0}, "1,000"),
        ({"seed": -1}, "4,294,967,295"),
    ],
)
def test_exhausting_settings_are_refused_with_the_limit(toy, change, limit):
    with pytest.raises(InputError, match=limit):
        next(first.train(Encoded.of(toy), replace(SMALL, **change)))


def test_the_batch_size_follows_the_corpus():
    assert [batch_size_for(n) for n in (7, 100, 1514, 35_000)] == [2, 16, 256, 1024]


def test_default_settings_reach_the_mark_on_morfitt_with_any_seed(real_data):
    encoded = Encoded.of(morfitt.load())
    for seed in range(3):
        report = last(first.train(encoded, Hyperparameters(seed=seed)))
        assert report.parameters == 1_453_836
        assert report.kept.f1 >= 0.66
