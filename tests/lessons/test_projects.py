"""Every figure that a built-in project quotes, from the program that it describes."""

import json

import pytest

from tests.tools.lessons import train
from tutor.course import sources
from tutor.course.catalogue import Catalogue, course_folders
from tutor.course.python import load_project
from tutor.projects import programs
from tutor.projects.running import load_data, run_project
from tutor.sandbox import Sandboxes

pytestmark = pytest.mark.slow

TREE = "from sklearn.tree import DecisionTreeClassifier"
CLUES = 'return ["any word", '
# For each idea: the program that it starts from, then each text to replace and its replacement.
IDEAS = {
    "late-pizzas": {
        "fewer": ("starter", ", price, ticket]", "]"),
        "boosting": (
            *("fewer", TREE, "from sklearn.ensemble import GradientBoostingClassifier"),
            *("DecisionTreeClassifier()", "GradientBoostingClassifier()"),
        ),
        "blend": (
            *("fewer", TREE, "from sklearn.linear_model import LogisticRegression"),
            *("DecisionTreeClassifier()", "LogisticRegression(max_iter=1000)"),
        ),
        "columns": ("blend", "rain]", "rain, waiting / riders, hour in (12, 18, 19)]"),
        "best": ("columns", "19)]", "19), km * rain, km * (hour in (12, 18, 19))]"),
    },
    "own-classifier": {
        "threshold": ("starter", "threshold = 0.5", "threshold = 0.2"),
        "one-label": (
            *("threshold", "(probabilities > threshold).float()"),
            "(probabilities > threshold) | (probabilities == probabilities.amax(1, keepdim=True))",
        ),
        "hidden": (
            *("one-label", "nn.Linear(dim, n_labels)"),
            "nn.Sequential(nn.Linear(32, 32), nn.ReLU(), nn.Linear(dim, n_labels))",
        ),
        "tf-idf": ("solution",),
        "n-grams": ("tf-idf", "tf=True", 'tf=True, analyzer="char_wb", ngram_range=(4, 5)'),
    },
    "own-tagger": {
        "endings": ("starter", CLUES, CLUES + '*["end " + word[-n:] for n in (1, 2, 3)], '),
        "shape": ("endings", CLUES, CLUES + 'f"shape {word[0].isupper()} {word[0].isdigit()}", '),
        "neighbours": (
            *("shape", CLUES),
            CLUES + 'f"before {words[at - 1 : at]}", f"after {words[at + 1 : at + 2]}", ',
        ),
        "margin": (
            *("neighbours", "guess = "),
            "for row, number in zip(costs, right):\n"
            "                row[number] += 10\n"
            "            guess = ",
        ),
    },
}
CORPORA = [("late-pizzas", False)] + [
    (name, real) for name in [*IDEAS][1:] for real in (False, True)
]


def measure(name):
    """The project's data, and the run of its starter and of each idea."""
    catalogue = Catalogue.read(course_folders())
    step = catalogue.opening(name)
    starter = programs.starter(step, catalogue.course_of(step), {})
    codes = {"starter": starter, "solution": sources.reference(step)}
    for idea, (base, *edits) in IDEAS[name].items():
        codes[idea] = codes[base]
        for old, new in zip(edits[::2], edits[1::2], strict=True):
            assert codes[idea].count(old) == 1, (idea, old)
            codes[idea] = codes[idea].replace(old, new)
    with Sandboxes() as sandboxes:
        return step, {idea: run_project(step, code, sandboxes) for idea, code in codes.items()}


@pytest.mark.parametrize(("name", "real"), CORPORA)
def test_each_idea_scores_what_is_said_and_every_mark_is_within_reach(name, real, request):
    if real:
        request.getfixturevalue("real_data")
    step, runs = measure(name)
    goals = load_data(step).goals
    said = {**goals.ideas, **({"best": goals.best} if "best" in runs else {})}
    # Another processor rounds differently, and training magnifies that.
    assert {idea: runs[idea].score for idea in said} == pytest.approx(said, abs=0.005)
    assert runs["starter"].score < goals.marks[0]
    assert load_project(step).reaches(max(run.score for run in runs.values()), goals.marks[-1])


@pytest.mark.parametrize("real", [False, True])
def test_the_course_s_best_is_what_its_own_model_scores(real, request, tutor):
    if real:
        request.getfixturevalue("real_data")
    summary = json.loads(tutor("train", "--model", "best", "--json")[1].splitlines()[-1])
    scores = {
        "own-classifier": summary["validation_f1"],
        "own-tagger": train("structured/tagging").facts["held-out"]["viterbi"],
    }
    catalogue = Catalogue.read(course_folders())
    said = {name: load_data(catalogue.opening(name)).goals.best for name in scores}
    assert scores == pytest.approx(said, abs=0.001)
