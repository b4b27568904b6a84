"""The first screen: continue, any assignment, the courses, and review."""

import time
from functools import partial
from typing import ClassVar

from textual.binding import BindingType
from textual.containers import Vertical
from textual.widget import Widget

from tutor.classroom.assignment import Assignment
from tutor.classroom.enrolment import Enrolment
from tutor.course.model import Course
from tutor.drawing import Look
from tutor.drawing.lines import Line, Piece, beside, clean, cut, gap, paragraph, spread
from tutor.i18n import _, ngettext
from tutor.progress.revision import reviews
from tutor.session import Session
from tutor.ui.navigation import ASSIGNMENT, CONTENTS, LESSON, REVIEW
from tutor.ui.screens.page import HELP, SETTINGS, Page
from tutor.ui.widgets.menu import Item, Menu
from tutor.ui.widgets.panel import Panel, meter

WORDMARK = ("▀█▀ █ █ ▀█▀ █▀█ █▀█", " █  █▄█  █  █▄█ █▀▄")


def due_date(assignment: Assignment, is_owed: bool, look: Look) -> Piece:
    due = assignment.due and _("due {date}", date=f"{assignment.due:%Y-%m-%d %H:%M}")
    is_late = is_owed and assignment.is_late(time.time())
    return Piece(due or "", look.palette["warning" if is_late else "muted"])


class HomePage(Page):
    BINDINGS: ClassVar[list[BindingType]] = [HELP, *SETTINGS]

    def __init__(self, session: Session, enrolment: Enrolment) -> None:
        super().__init__(session)
        self._enrolment = enrolment
        self._menu = Menu(self._items(), _("Open"))

    def body(self) -> Widget:
        return Vertical(Panel(self._paint_wordmark, id="wordmark"), self._menu, classes="column")

    def _items(self) -> list[Item]:
        items = [Item(self._paint_continue, partial(self.action_open, LESSON))]
        if assignment := self._enrolment.assignment:
            opening = partial(self.action_open, ASSIGNMENT)
            items.insert(0, Item(partial(self._paint_assignment, assignment), opening))
        for course in self.session.catalogue.courses:
            opening = partial(self.action_open, CONTENTS, self.session.resume(course))
            items.append(Item(partial(self._paint_course, len(items), course), opening))
        items.append(Item(self._paint_review, partial(self.action_open, REVIEW)))
        return items

    def _has_summary(self, place: int) -> bool:
        """Where that makes room for blank lines between the items, only the chosen course has."""
        courses = len(self.session.catalogue.courses)
        spaced = 3 + 3 * bool(self._enrolment.assignment) + 3 * courses
        return place == self._menu.index or not spaced < self._menu.size.height < spaced + courses

    def _paint_wordmark(self, width: int, height: int, look: Look) -> list[Line]:
        mark = [[Piece(f"  {row}", look.palette["accent"])] for row in WORDMARK]
        motto = [Piece(_("Machine learning, in your terminal"), "bold")]
        return beside([mark, [[], motto]], [25, max(width - 25, 0)], 0)

    def _paint_assignment(self, assignment: Assignment, width: int, look: Look) -> list[Line]:
        """Tasks of a course that is missing here are still to do."""
        enrolment, total = self._enrolment, len(assignment.work)
        left = len(enrolment.left_to_do()) + total - len(assignment.steps(self.session.catalogue))
        state = Piece(_("finished"), look.palette["good"])
        if left:
            state = Piece(_("{left} of {total} to do", left=left, total=total))
        verb = Piece(_("Assignment"), look.strong("accent"))
        title = cut([verb, gap(2), Piece(clean(assignment.title))], width - 22, excerpt=True)
        sent = _("Handed in to {teacher} as you work.", teacher=enrolment.teacher)
        due = due_date(assignment, bool(left), look)
        return [
            spread(title, [state, gap(1)], width),
            spread([gap(3), Piece(sent, look.palette["muted"])], [due, gap(1)], width),
        ]

    def _paint_continue(self, width: int, look: Look) -> list[Line]:
        step = self.session.resume()
        lesson = self.session.catalogue.lesson_of(step)
        begun = step.key in self.session.progress.places
        verb = Piece(_("Continue") if begun else _("Start"), look.strong("accent"))
        where = Piece(f" › {step.title}" * begun, look.palette["muted"])
        return [[verb, gap(2), Piece(lesson.title), where]]

    def _paint_course(self, place: int, course: Course, width: int, look: Look) -> list[Line]:
        done = [step.is_done(self.session.progress) for step in course.steps()]
        muted = look.palette["muted"]
        lessons = ngettext("{n} lesson", "{n} lessons", len(course.lessons))
        bar = meter(sum(done), len(done), width // 5, look, "good" if all(done) else "accent")
        share = _("{share:.0%}", share=100 * sum(done) // len(done) / 100)
        standing = [Piece(f"{lessons}  " * (width > 60), muted), *bar, Piece(f"{share:>6} ")]
        summary = course.summary * (self._has_summary(place) or not course.assumes)
        return [
            spread([Piece(course.title, "bold")], standing, width),
            *paragraph(summary, width, indent=3),
            *paragraph(course.assumes, width, muted, indent=3),
        ]

    def _paint_review(self, width: int, look: Look) -> list[Line]:
        planned = reviews(self.session.catalogue, self.session.progress)
        state = Piece(_("nothing is due"), look.palette["muted"])
        if due := sum(review.due <= time.time() for review in planned):
            count = ngettext("{n} item is due", "{n} items are due", due)
            state = Piece(count, look.palette["warning"])
        return [[Piece(_("Review"), "bold"), gap(2), state]]
