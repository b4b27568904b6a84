from tutor.kit import Goals, Holdout, Project, ProjectData

from .scoring import score, tally


def holdout(letters):
    following = [("abc".index(letter) + 1) % 3 for letter in letters]
    return Holdout(["abc" * 20, list(letters)], following, shape_of=[[0.0] * 3] * len(letters))


def data():
    return ProjectData(holdout("acbbac"), holdout("cca"), Goals((1.0, 0.5)))


PROJECT = Project(("train", "probabilities"), data, tally, score, lower_is_better=True, seconds=1)
