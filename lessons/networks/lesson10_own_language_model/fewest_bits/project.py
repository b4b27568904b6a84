from functools import lru_cache

from tutor.kit import Goals, Holdout, Project, ProjectData
from tutor.kit.corpora import Dataset, load_corpus

from ...models.characters import CORPUS
from .loading import ALPHABET, clean, cut
from .scoring import score, tally

REAL = Goals(
    marks=(1.9, 1.75, 1.62),
    best=1.593,
    ideas={"longer": 1.949, "interpolation": 1.768, "variety": 1.61, "network": 1.593},
)
PRACTICE = Goals(
    marks=(0.9, 0.65, 0.52),
    best=0.507,
    ideas={"longer": 0.938, "interpolation": 0.712, "variety": 0.507, "network": 0.515},
)


@lru_cache(maxsize=1)
def _data(corpus: Dataset) -> ProjectData:
    train = clean(corpus.train.texts)
    validation, test = (
        Holdout(inputs, answers, [[0.0] * len(ALPHABET)] * len(answers))
        for inputs, answers in (
            cut(train, clean(s.texts)) for s in (corpus.validation, corpus.test)
        )
    )
    goals = PRACTICE if corpus.synthetic else REAL
    return ProjectData(validation, test, goals, synthetic=corpus.synthetic)


def refuse(predictions: list[list[float]], answers: list[int]) -> str | None:
    if any(min(row) < 0 for row in predictions):
        return "negative"
    return "not-one" if any(abs(sum(row) - 1) > 0.001 for row in predictions) else None


def diagnose(predictions: list[list[float]], answers: list[int]) -> str | None:
    pairs = zip(predictions, answers, strict=True)
    return "impossible" if any(row[answer] == 0 for row, answer in pairs) else None


PROJECT = Project(
    ("predict",),
    lambda: _data(load_corpus(CORPUS)),
    tally,
    score,
    lower_is_better=True,
    refuse=refuse,
    diagnose=diagnose,
    seconds=60,
    corpus=CORPUS,
)
