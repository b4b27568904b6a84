"""What the page around a step needs from it."""

from collections.abc import Callable
from typing import Any

from rich.text import Text
from textual import events
from textual.containers import Container
from textual.message import Message

from tutor.course.model import Course, Step
from tutor.course.terms import terms_in
from tutor.drawing import Look
from tutor.session import Session
from tutor.ui.keys import Key
from tutor.ui.widgets.canvas import Canvas, Lines
from tutor.ui.widgets.painters import prose_lines

FREE_KEYS = ("enter right space ctrl+n", "ctrl+p left")
RUN_KEYS = "ctrl+r f5 ctrl+enter ctrl+j"
SPACIOUS = 30  # rows
MOST_TERMS = 5


class StepView(Container):
    class Changed(Message):
        """The keys or the progress that the page shows are out of date."""

    def __init__(self, session: Session, step: Step, record_key: str) -> None:
        super().__init__()
        self.session, self.step, self.record_key = session, step, record_key
        self.telling = Canvas(self.paint_telling)
        self.telling.add_class("telling")

    @property
    def course(self) -> Course:
        return self.session.catalogue.course_of(self.step)

    def paint_telling(self, width: int, height: int, look: Look) -> Lines:
        telling = self.step.telling(self.session.formal)
        lines = prose_lines(telling, width, look)
        # A definition beside a task could give its answer away.
        if height < SPACIOUS or self.step.kind in ("exercise", "question"):
            return lines
        # A large screen has room to recall the terms that the text uses.
        footnotes = [Text(), Text(), Text("─" * 24, look.rule)]
        for term in terms_in(self.course, telling)[:MOST_TERMS]:
            meaning = prose_lines(self.course.glossary[term], width, look)
            for line in meaning:
                line.stylize(look.palette["muted"])
            entry = [Text(), Text(term, look.strong("muted")), *meaning]
            if len(lines + footnotes + entry) <= height:
                footnotes += entry
        return lines + footnotes if len(footnotes) > 3 else lines

    async def begin(self) -> None:
        """The step is on the screen."""

    def keys(self) -> list[Key]:
        return []

    def leaving_keys(self) -> tuple[str, str]:
        """The names of the keys that go forward and back: those the step has no use for."""
        return "ctrl+n", "ctrl+p"

    def uses_escape(self) -> bool:
        return False

    def takes_text(self) -> bool:
        return False

    async def typed(self, event: events.Key | events.Paste) -> None:
        """Input that no `Key` claimed."""

    def session_changed(self) -> None:
        """Something happened in the background."""

    def in_background(self, work: Callable[[], Any], *, exclusive: bool = False) -> None:
        """Run a coroutine function for as long as the step is on the screen."""
        self.run_worker(work, exclusive=exclusive)

    def changed(self) -> None:
        self.post_message(self.Changed())
