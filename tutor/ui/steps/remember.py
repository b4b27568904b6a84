"""The line to take away, then what comes next and what is left to do."""

from textual.app import ComposeResult

from tutor.drawing import Look
from tutor.drawing.lines import Line, Piece, paragraph
from tutor.i18n import _
from tutor.ui.steps.text import TextView
from tutor.ui.widgets.panel import Panel


class RememberView(TextView):
    def compose(self) -> ComposeResult:
        yield self.telling
        yield Panel(self._paint_outlook, id="outlook")

    def _paint_outlook(self, width: int, height: int, look: Look) -> list[Line]:
        lesson, progress = self.session.catalogue.lesson_of(self.step), self.session.progress
        muted = look.palette["muted"]
        lines: list[Line] = []
        for following in self.course.lessons[lesson.number :][:1]:
            lines += [[Piece(_("Next lesson"), muted)], [Piece(following.title, "bold")]]
            lines += [*paragraph(following.summary, width), []]
        if left := [step for step in lesson.steps if step.is_task and not step.is_done(progress)]:
            lines.append([Piece(_("Still open in this lesson"), muted)])
            lines += [[Piece(step.title), Piece(f"  {step.label}", muted)] for step in left]
        return lines
