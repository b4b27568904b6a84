from tutor.kit import Goals, Holdout, Project, ProjectData
from tutor.kit.corpora import Split, label_name, load_corpus

from .scoring import by_label, score, tally

CORPUS = "morfitt"
EXERCISES = (
    *("vocabulary", "encode", "pad", "masked-mean", "init", "forward"),
    *("training-step", "batches", "training-loop", "evaluate"),
)
REAL = Goals(
    marks=(0.60, 0.66, 0.70),
    best=0.730,
    ideas={
        "threshold": 0.656,
        "one-label": 0.671,
        "hidden": 0.633,
        "tf-idf": 0.709,
        "n-grams": 0.716,
    },
)
PRACTICE = Goals(
    marks=(0.62, 0.68, 0.72),
    best=0.758,
    ideas={
        "threshold": 0.667,
        "one-label": 0.671,
        "hidden": 0.584,
        "tf-idf": 0.706,
        "n-grams": 0.73,
    },
)


def data() -> ProjectData:
    corpus = load_corpus(CORPUS)

    def targets(split: Split) -> list[list[int]]:
        return [[int(at in own) for at in range(len(corpus.labels))] for own in split.labels]

    train = list(corpus.train.texts), targets(corpus.train)
    validation, test = (
        Holdout([*train, list(split.texts)], targets(split))
        for split in (corpus.validation, corpus.test)
    )
    labels = [label_name(CORPUS, label) for label in corpus.labels]
    goals = PRACTICE if corpus.synthetic else REAL
    return ProjectData(validation, test, goals, labels, corpus.synthetic)


def refuse(predictions: list[list[int]], answers: list[list[int]]) -> str | None:
    return "not-binary" if any(set(row) - {0, 1} for row in predictions) else None


def diagnose(predictions: list[list[int]], answers: list[list[int]]) -> str | None:
    yeses, wanted = (sum(map(sum, rows)) for rows in (predictions, answers))
    if not yeses:
        return "all-noes"
    hits, predicted, actual = tally(predictions, answers).sum(axis=0)
    if yeses >= 100 and hits.sum() < 1.25 * (predicted @ actual) / len(answers):
        return "by-chance"
    if yeses < 2 / 3 * wanted:
        return "few-yeses"
    return "many-yeses" if yeses > 2 * wanted else None


PROJECT = Project(
    ("classify",),
    data,
    tally,
    score,
    by_label,
    refuse=refuse,
    diagnose=diagnose,
    assembled_from=EXERCISES,
    needs=("torch",),
    corpus=CORPUS,
)
