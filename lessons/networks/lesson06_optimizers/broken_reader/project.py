from tutor.kit import Goals, Holdout, Project, ProjectData

from ...models.digits import splits
from .scoring import score, tally


def data() -> ProjectData:
    lists = {name: [array.tolist() for array in split] for name, split in splits().items()}
    validation, test = (
        Holdout([*lists["train"], lists[name][0]], lists[name][1])
        for name in ("validation", "test")
    )
    return ProjectData(validation, test, Goals(marks=(0.92,)))


def diagnose(predictions: list[int], answers: list[int]) -> str | None:
    share = score(tally(predictions, answers).sum(axis=0))
    return "guessing" if share < 0.25 else "nearly" if share > 0.7 else None


PROJECT = Project(("predict",), data, tally, score, diagnose=diagnose, seconds=60, needs=("torch",))
