"""A step that is only read."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from tutor.course.model import Step
from tutor.course.terms import terms_in
from tutor.drawing import Look
from tutor.drawing.lines import Line, Piece, restyled
from tutor.session import Session
from tutor.ui.widgets.panel import note, prose_lines
from tutor.ui.widgets.step_view import StepView

SPACIOUS = 30  # rows
MOST_TERMS = 5


class TextView(StepView, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,right,space", "screen.next"),
        Binding("left", "screen.back"),
        Binding("down", "scroll_telling(1)"),
        Binding("up", "scroll_telling(-1)"),
    ]

    def compose(self) -> ComposeResult:
        yield self.telling

    def action_scroll_telling(self, by: int) -> None:
        self.telling.scroll_lines(by)

    def paint_telling(self, width: int, height: int, look: Look) -> list[Line]:
        """With room, it recalls its terms. No task does: a definition could give an answer away."""
        lines = super().paint_telling(width, height, look)
        if height < SPACIOUS:
            return lines
        footnotes = [[], [], [Piece("─" * 24, look.rule)]]
        for term in terms_in(self.course, self.step.telling(self.session.formal))[:MOST_TERMS]:
            meaning = prose_lines(self.course.glossary[term], width, look)
            entry = [[], [Piece(term, look.strong("muted"))]]
            entry += (restyled(line, look.palette["muted"]) for line in meaning)
            if len(lines + footnotes + entry) <= height:
                footnotes += entry
        return lines + footnotes if len(footnotes) > 3 else lines


class BrokenView(TextView):
    """Stands in for a step whose files are at fault."""

    def __init__(self, session: Session, step: Step, problem: str) -> None:
        super().__init__(session, step, step.key)
        self.telling.show(note(problem, "bad"))
