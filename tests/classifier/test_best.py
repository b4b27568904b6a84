from dataclasses import replace
from itertools import islice, pairwise
from random import Random

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

from lessons.multilabel.corpus import morfitt
from tests.benchmarks.tasks import generated
from tests.classifier.toys import last
from tutor.classifier import best, logistic
from tutor.classifier.epochs import Loss
from tutor.classifier.metrics import indicator
from tutor.classifier.models import load_trainer, score_on_test
from tutor.classifier.texts import Dataset, Example, Split
from tutor.classifier.tokens import tokenise
from tutor.classifier.vectoriser import Vectoriser, ngrams_of


def test_ngrams_lose_their_accents_and_mark_the_words_ends():
    assert ngrams_of("étés") == [" etes ", " ete", "etes", "tes ", " etes", "etes "]
    assert ngrams_of("de") == [" de "]


def test_rarity_is_scikit_learns(toy):
    reader = Vectoriser.tf_idf(toy.train.texts, ngrams=False, most_terms=1000)
    oracle = TfidfVectorizer(analyzer=tokenise).fit(toy.train.texts)
    ours = [reader.idf[reader.vocabulary.ids[word]] for word in oracle.get_feature_names_out()]
    assert ours == pytest.approx(oracle.idf_)


def test_the_commonest_terms_are_kept():
    reader = Vectoriser.tf_idf(["a b c", "c b", "c"], ngrams=False, most_terms=2)
    assert reader.vocabulary.words == ("c", "b")


def test_the_solver_finds_scikit_learns_logistic_regression(toy):
    matrix, targets = best.TfidfCorpus.of(toy).train, indicator(toy.train.labels, 3)
    importance = Loss.balancing(targets, 1).weights(targets)
    fit = last(islice(logistic.fit(best.identity(matrix, targets, 0), targets, importance), 30))
    for label, weights in enumerate((importance / importance.mean(0)).T):
        oracle = LogisticRegression(tol=1e-8).fit(matrix, targets[:, label], weights)
        assert fit.weights[:, label] == pytest.approx(oracle.coef_[0], abs=2e-3)
        assert fit.bias[label] == pytest.approx(oracle.intercept_[0], abs=2e-3)


@settings(max_examples=12)
@given(st.integers(2, 500), st.booleans(), st.integers(0, 99))
@example(2, False, 0)
@example(77, False, 0)
@example(500, True, 0)
def test_the_objective_never_rises(n_labels, multi, seed):
    dataset = generated(100 + 2 * n_labels, n_labels, multi, seed)
    matrix = best.TfidfCorpus.of(dataset, ngrams=False).train
    targets = indicator(dataset.train.labels, len(dataset.labels))
    importance = Loss.balancing(targets, 1).weights(targets)
    feature_map = best.log_count_ratios(matrix, targets, 0)

    def objective(fit):
        costs = np.logaddexp(0, np.where(targets, -fit.scores, fit.scores).astype(float))
        weights = np.divide(
            fit.weights, feature_map.scale, where=feature_map.scale != 0, out=0 * fit.weights
        )
        penalty = logistic.PENALTY * (weights**2).sum(0) / 2
        return (importance / importance.mean(0) * costs).sum(0) + penalty

    objectives = map(objective, islice(logistic.fit(feature_map, targets, importance), 6))
    for before, after in pairwise([len(targets) * np.log(2), *objectives]):
        assert (after <= before * (1 + 1e-4)).all()


def test_a_rare_label_is_not_given_on_a_weak_clue():
    """Balanced labels alone would answer “rare” to every “maybe”, mostly wrongly."""
    cases = [("plain", "usual")] * 16 + [("maybe", "usual")] * 3 + [("maybe", "rare")]
    part = [Example(text, (label,)) for text, label in [*cases, ("surely", "rare")] * 50]
    model = last(load_trainer("best")(Dataset.of("uneven", [part] * 3), None, 0)).kept.model
    given = model.decide(model.scores(["maybe", "surely"])).argmax(1)
    assert [model.labels[label] for label in given] == ["usual", "rare"]


def test_texts_without_labels_teach_the_best_model_to_give_none(toy):
    def with_blanks(split):
        return Split((*split.texts, *["hier soir nous"] * 20), (*split.labels, *[()] * 20))

    dataset = replace(toy, train=with_blanks(toy.train), validation=with_blanks(toy.validation))
    model = last(load_trainer("best")(dataset, None, 0)).kept.model
    assert model.decide(model.scores(["hier soir", "soupe fromage"])).sum(1).tolist() == [0, 1]


@pytest.mark.parametrize("make_map", best.Recipe().members)
def test_each_lens_folds_into_term_weights(toy, make_map):
    matrix, targets = best.TfidfCorpus.of(toy).train, indicator(toy.train.labels, 3)
    fits = logistic.fit(make_map(matrix, targets, 0), targets, np.ones(targets.shape, "f"))
    fit = last(islice(fits, 4))
    assert matrix @ fit.weights + fit.bias == pytest.approx(fit.scores, abs=1e-3)


@pytest.mark.parametrize("name", ["first", "best"])
def test_a_models_pushes_add_up_to_its_score(toy, name):
    model = last(load_trainer(name)(toy, None, 0)).kept.model
    text = "La soupe, la SOUPE et les fromages de Zanzibar"
    food = model.labels.index("food")
    pushes = model.pushes(text, food)
    total = sum(pushes.values()) + model.bias[food]
    assert total == pytest.approx(model.scores([text])[0, food], abs=1e-4)
    assert max(pushes, key=pushes.get) == "soupe"


@pytest.mark.parametrize("name", ["first", "best"])
@pytest.mark.parametrize("texts", [["!!", "?", "…", "-"], ["a", "b", "c", "d"], ["même"] * 4])
@pytest.mark.filterwarnings("error")
def test_texts_that_teach_nothing_still_give_a_finite_model(name, texts):
    part = [Example(text, ("always", "xy"[row % 2])) for row, text in enumerate(texts)]
    dataset = Dataset.of("odd", [part, [*part, Example("jamais", ("unseen",))], part])
    kept = last(load_trainer(name)(dataset, 30, 0)).kept
    assert np.isfinite([*kept.figures.values(), *kept.model.scores(["", "a"]).ravel()]).all()


def test_the_best_model_reaches_its_mark_on_morfitt(real_data):
    assert last(load_trainer("best")(morfitt.load(), None, 0)).kept.f1 >= 0.72


def test_the_recipe_holds_on_another_split(real_data):
    """The official test split stays out: the other two are dealt again, into three."""
    corpus = morfitt.load()
    splits = corpus.train, corpus.validation
    examples = [pair for split in splits for pair in zip(split.texts, split.labels, strict=True)]
    Random(1).shuffle(examples)
    parts = examples[:1514], examples[1514:1914], examples[1914:]
    train, validation, test = (Split(*zip(*part, strict=True)) for part in parts)
    dealt = replace(corpus, train=train, validation=validation, test=test)
    first_f1, best_f1 = (
        score_on_test(last(load_trainer(name)(dealt, None, 0)).kept.model, dealt)[0]
        for name in ("first", "best")
    )
    assert best_f1 >= max(0.69, first_f1 + 0.03)
