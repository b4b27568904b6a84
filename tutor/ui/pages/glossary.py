"""A course's terms, narrowed down as the learner types."""

from rich.text import Text
from textual import events

from tutor.course.catalogue import english_terms
from tutor.course.model import Course
from tutor.course.terms import folded, terms_in
from tutor.drawing import Look
from tutor.i18n import _
from tutor.session import Session
from tutor.ui.pages.sheet import Sheet
from tutor.ui.widgets.canvas import Lines, hanging
from tutor.ui.widgets.line_edit import LineEdit
from tutor.ui.widgets.painters import note_lines, prose_lines


class GlossaryPage(Sheet):
    def __init__(self, session: Session, course: Course, reading: str) -> None:
        """Terms that occur in `reading`, the text the learner came from, are listed first."""
        super().__init__(session, _("Glossary"), self._paint)
        met = terms_in(course, reading)
        self._glossary = course.glossary
        self._english = english_terms(course)
        self._terms = sorted(course.glossary, key=lambda t: (t not in met, folded(t)))
        self._search = LineEdit()

    def takes_text(self) -> bool:
        return True

    async def typed(self, event: events.Key | events.Paste) -> None:
        self._search.take(event)
        self.text.show(self._paint)

    def _paint(self, width: int, height: int, look: Look) -> Lines:
        prompt = Text(_("Type to search:") + " ", look.palette["muted"])
        lines = hanging(prompt, self._search.lines(width - prompt.cell_len, 1))
        wanted = folded(self._search.text.strip())
        terms = [term for term in self._terms if wanted in folded(f"{term} {self._english[term]}")]
        for term in terms:
            lines += [Text(), Text(term, look.strong("accent"))]
            lines += prose_lines(self._glossary[term], width, look)
        return lines if terms else [*lines, Text(), *note_lines(_("No such term."), width, look)]
