from tutor.kit import Goals, Holdout, Project, ProjectData

from .scoring import by_label, score, tally


def labels(numbers):
    return [int(number >= 50) for number in numbers]


def holdout(numbers):
    train = list(range(0, 100, 5))
    return Holdout([train, labels(train), numbers], labels(numbers))


def data():
    goals = Goals((0.8, 0.9), best=0.98, ideas={"learn": 1.0})
    return ProjectData(holdout([*range(100)]), holdout([*range(40, 60)]), goals, ["small", "large"])


PROJECT = Project(
    ("predict",),
    data,
    tally,
    score,
    by_label,
    refuse=lambda predictions, answers: "not-binary" if set(predictions) - {0, 1} else None,
    diagnose=lambda predictions, answers: None if any(predictions) else "all-noes",
    assembled_from=("double",),
)
