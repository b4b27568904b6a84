"""Lets tests import a lesson's Python without its number, which changes.

`lessons.COURSE.NAME` is the folder `lessonNN_NAME`, and `lessons.COURSE.exercises` holds the
exercises of every lesson.
"""

import sys
from importlib.machinery import ModuleSpec

from tutor.paths import LESSONS


class _LessonFinder:
    @staticmethod
    def find_spec(name, path=None, target=None):
        match name.split("."):
            case ["lessons", course, lesson]:
                pattern = "lesson*/" if lesson == "exercises" else f"lesson[0-9][0-9]_{lesson}/"
                spec = ModuleSpec(name, loader=None, is_package=True)
                spec.submodule_search_locations = list(map(str, (LESSONS / course).glob(pattern)))
                return spec if spec.submodule_search_locations else None
        return None


sys.meta_path.append(_LessonFinder)
