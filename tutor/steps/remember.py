from collections.abc import Iterator

from tutor.course.model import Step
from tutor.drawing import markdown


class RememberStep(Step, frozen=True):
    """The line to take away from a lesson."""

    def key_points(self, formal: bool) -> Iterator[str]:
        yield "> " + markdown.prose(self.telling(formal)).replace("\n", "\n> ")
