"""What was hard, brought back from a fresh start."""

import math
import time
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widget import Widget

from tutor.course.model import Step
from tutor.drawing import Look
from tutor.drawing.lines import Line, Piece, gap, paragraph, spread
from tutor.i18n import N_, _, ngettext
from tutor.progress.revision import Review, reviews
from tutor.progress.store import DAY
from tutor.session import Session
from tutor.ui.navigation import HOME, REVIEW
from tutor.ui.screens.page import HELP, SETTINGS, Page
from tutor.ui.screens.step import StepPage
from tutor.ui.widgets.menu import Item, Menu
from tutor.ui.widgets.panel import Panel


class ReviewPage(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", f"open({HOME!r})", N_("Home")),
        HELP,
        *SETTINGS,
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(session, _("Review"))
        self._reviews = reviews(session.catalogue, session.progress)

    def body(self) -> Widget:
        items = [
            Item(partial(self._paint_review, review), partial(self.action_open, review.key))
            for review in self._reviews
        ]
        heading = Panel(self._paint_heading, id="heading")
        return Vertical(heading, Menu(items, _("Practise")), classes="column")

    def _paint_heading(self, width: int, height: int, look: Look) -> list[Line]:
        text = _(
            "What took you hints, the solution or several tries comes back here, at growing "
            "intervals. You start afresh; your saved answers stay as they are."
        )
        title = _("Review") if self._reviews else _("Nothing to review yet")
        heading = [gap(2), Piece(title, look.strong("accent"))]
        return [heading, *paragraph(text, width, look.palette["muted"], indent=2)]

    def _paint_review(self, review: Review, width: int, look: Look) -> list[Line]:
        when = Piece(_("due now"), look.palette["warning"])
        if (days := math.ceil((review.due - time.time()) / DAY)) > 0:
            when = Piece(ngettext("in {n} day", "in {n} days", days), look.palette["muted"])
        origin = f"{self.session.catalogue.lesson_of(review.step).title} · {review.step.label}"
        title = spread([Piece(review.step.title, "bold")], [when], width - 1)
        return [title, [Piece(origin, look.palette["muted"])]]


class RoundPage(StepPage):
    """One exercise or question, with a record of its own."""

    def __init__(self, session: Session, step: Step, record_key: str) -> None:
        super().__init__(session, step, record_key)
        self.trail = _("Review"), session.catalogue.lesson_of(step).title

    def key_labels(self) -> dict[str, str]:
        return super().key_labels() | {"next": _("Review list"), "leave": ""}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "back"

    def action_next(self) -> None:
        self.action_open(REVIEW)

    action_leave = action_next
