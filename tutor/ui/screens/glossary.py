"""A course's terms, narrowed down as the learner types."""

from textual.containers import Horizontal
from textual.widgets import Input, Label

from tutor.course.catalogue import english_terms
from tutor.course.model import Course
from tutor.course.terms import folded, terms_in
from tutor.drawing import Look
from tutor.drawing.lines import Line, Piece
from tutor.i18n import _
from tutor.session import Session
from tutor.ui.screens.page import Sheet
from tutor.ui.widgets.line_input import LineInput
from tutor.ui.widgets.panel import Panel, prose_lines


class GlossaryPage(Sheet):
    def __init__(self, session: Session, course: Course, reading: str) -> None:
        """Terms that occur in `reading`, the text the learner came from, are listed first."""
        met = terms_in(course, reading)
        self._glossary, self._english = course.glossary, english_terms(course)
        self._terms = sorted(course.glossary, key=lambda term: (term not in met, folded(term)))
        self._search, self._list = LineInput(), Panel(self._paint, id="sheet")
        prompt = Horizontal(
            Label(_("Type to search:"), markup=False), self._search, classes="prompt"
        )
        super().__init__(session, _("Glossary"), prompt, self._list)

    def on_input_changed(self, event: Input.Changed) -> None:
        self._list.show(self._paint)

    def _paint(self, width: int, height: int, look: Look) -> list[Line]:
        wanted = folded(self._search.value.strip())
        lines: list[Line] = []
        for term in self._terms:
            if wanted in folded(f"{term} {self._english[term]}"):
                lines += [[], [Piece(term, look.strong("accent"))]]
                lines += prose_lines(self._glossary[term], width, look)
        return lines or [[], [Piece(_("No such term."))]]
