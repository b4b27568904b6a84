"""How any widget asks the app for another screen."""

from dataclasses import dataclass

from textual.message import Message

from tutor.course.model import Step

# Progress keeps the one that was open last. A round of review is named by its record's key.
HOME, LESSON, CONTENTS, REVIEW = "home", "lesson", "contents", "review"
ASSIGNMENT = "assignment"
EXAM = "exam:"


def exam_screen(course: str, seed: int | None = None) -> str:
    return f"{EXAM}{course}:{'' if seed is None else seed}"


@dataclass
class Open(Message):
    screen: str
    step: Step | None = None  # by default, where the learner left off
