from typing import Any

from tutor.kit import Goals, Holdout, Project, ProjectData
from tutor.kit.corpora import load_corpus

from .scoring import TAGS, by_label, score, tally

CORPUS = "ud-french-gsd"
REAL = Goals(
    marks=(0.88, 0.91, 0.93),
    best=0.957,
    ideas={"endings": 0.863, "shape": 0.903, "neighbours": 0.911, "margin": 0.933},
)
PRACTICE = Goals(
    marks=(0.88, 0.92),
    best=0.959,
    ideas={"endings": 0.918, "shape": 0.909, "neighbours": 0.921, "margin": 0.924},
)


def data() -> ProjectData:
    corpus = load_corpus(CORPUS)

    def columns(sentences: Any) -> tuple[list[list[str]], list[list[str]]]:
        return [list(each.words) for each in sentences], [list(each.tags) for each in sentences]

    validation, test = (
        Holdout([*columns(corpus.train), words], tags)
        for words, tags in map(columns, (corpus.held_out, corpus.test))
    )
    goals = PRACTICE if corpus.synthetic else REAL
    return ProjectData(validation, test, goals, TAGS, corpus.synthetic)


def refuse(predictions: list[list[str]], answers: list[list[str]]) -> str | None:
    return "unknown-tag" if set().union(*predictions) - set(TAGS) else None


def diagnose(predictions: list[list[str]], answers: list[list[str]]) -> str | None:
    return "one-tag" if len(set().union(*predictions)) == 1 else None


PROJECT = Project(
    ("tag",),
    data,
    tally,
    score,
    by_label,
    refuse=refuse,
    diagnose=diagnose,
    assembled_from=("viterbi",),
    corpus=CORPUS,
)
