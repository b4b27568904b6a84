"""Draw a lesson's figures and run its labs in this process, without the app."""

from functools import cache

from tutor.course.catalogue import read_course
from tutor.i18n import language
from tutor.labs.code import LearnerCode
from tutor.labs.training import finished_run
from tutor.paths import LESSONS
from tutor.sandbox import Sandboxes

sandboxes = cache(Sandboxes)


def find(key):
    """The course and step for a key: "course/lab", "course/exercise" or "course/lesson/step"."""
    course = read_course(LESSONS / key.partition("/")[0], language())
    return course, {step.key: step for step in course.steps()}[key]


def train(key, values=None, *, solutions=None):
    """The finished run of a lab, with its controls at `values`."""
    course, step = find(key)
    lab, code = step.lab(course), LearnerCode(course, sandboxes(), solutions or {})
    return finished_run(lab, code, lab.settings(code, values or {}))


def draw(key, values=None, *, view=0, run=None, earlier=(), solutions=None):
    """The `Picture` of a figure, or of one of a lab's views."""
    course, step = find(key)
    code = LearnerCode(course, sandboxes(), solutions or {})
    return step.draw(view, code, values or {}, run, earlier)
