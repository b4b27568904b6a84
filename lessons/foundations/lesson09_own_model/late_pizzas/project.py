from tutor.kit import Goals, Holdout, Project, ProjectData

from .deliveries import deliveries, training
from .scoring import score, tally

GOALS = Goals(
    marks=(0.88, 0.93, 0.95),
    best=0.9585,
    ideas={"fewer": 0.858, "boosting": 0.927, "blend": 0.8275, "columns": 0.948},
)


def data() -> ProjectData:
    tables = (deliveries(2000, seed) for seed in (2, 3))
    validation, test = (Holdout([*training(), rows], labels) for rows, labels in tables)
    return ProjectData(validation, test, GOALS)


def refuse(predictions: list[int], answers: list[int]) -> str | None:
    return "not-binary" if set(predictions) - {0, 1} else None


def diagnose(predictions: list[int], answers: list[int]) -> str | None:
    return None if any(predictions) else "never-late"


PROJECT = Project(
    ("predict",), data, tally, score, refuse=refuse, diagnose=diagnose, needs=("sklearn.tree",)
)
