from random import Random

from tutor.kit import Goals, Holdout, Project, ProjectData

from .scoring import score, tally


def days(seed: int) -> Holdout:
    random = Random(seed)
    todays = [random.uniform(0, 30) for _ in range(200)]
    return Holdout([todays], [today + random.gauss(0, 2) for today in todays])


def data() -> ProjectData:
    return ProjectData(validation=days(1), test=days(2), goals=Goals((3.0, 2.0)))


PROJECT = Project(("predict",), data, tally, score, lower_is_better=True)
