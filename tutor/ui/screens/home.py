"""The first screen: continue, the courses in their suggested order, and review."""

import time
from functools import partial
from typing import ClassVar

from textual.binding import BindingType
from textual.containers import Vertical
from textual.widget import Widget

from tutor.course.model import Course
from tutor.drawing import Look
from tutor.drawing.lines import Line, Piece, beside, gap, paragraph, spread
from tutor.i18n import _, ngettext
from tutor.progress.revision import reviews
from tutor.ui.navigation import CONTENTS, LESSON, REVIEW
from tutor.ui.screens.page import HELP, SETTINGS, Page
from tutor.ui.widgets.menu import Item, Menu
from tutor.ui.widgets.panel import Panel, meter

WORDMARK = ("▀█▀ █ █ ▀█▀ █▀█ █▀█", " █  █▄█  █  █▄█ █▀▄")


class HomePage(Page):
    BINDINGS: ClassVar[list[BindingType]] = [HELP, *SETTINGS]

    def body(self) -> Widget:
        items = [Item(self._paint_continue, partial(self.action_open, LESSON))]
        for number, course in enumerate(self.session.catalogue.courses, 1):
            opening = partial(self.action_open, CONTENTS, self.session.resume(course))
            items.append(Item(partial(self._paint_course, number, course), opening))
        items.append(Item(self._paint_review, partial(self.action_open, REVIEW)))
        wordmark = Panel(self._paint_wordmark, id="wordmark")
        return Vertical(wordmark, Menu(items, _("Open")), classes="column")

    def _paint_wordmark(self, width: int, height: int, look: Look) -> list[Line]:
        mark = [[Piece(f"  {row}", look.palette["accent"])] for row in WORDMARK]
        motto = [Piece(_("Machine learning, in your terminal"), "bold")]
        advice = [Piece(_("The courses are best taken in this order."), look.palette["muted"])]
        words = [motto, advice][: len(self.session.catalogue.courses)]
        return beside([mark, words], [25, max(width - 25, 0)], 0)

    def _paint_continue(self, width: int, look: Look) -> list[Line]:
        step = self.session.resume()
        lesson = self.session.catalogue.lesson_of(step)
        begun = step.key in self.session.progress.places
        verb = Piece(_("Continue") if begun else _("Start"), look.strong("accent"))
        where = Piece(f" › {step.title}" * begun, look.palette["muted"])
        return [[verb, gap(2), Piece(lesson.title), where]]

    def _paint_course(self, number: int, course: Course, width: int, look: Look) -> list[Line]:
        done = [step.is_done(self.session.progress) for step in course.steps()]
        muted = look.palette["muted"]
        lessons = ngettext("{n} lesson", "{n} lessons", len(course.lessons))
        bar = meter(sum(done), len(done), width // 5, look, "good" if all(done) else "accent")
        share = _("{share:.0%}", share=100 * sum(done) // len(done) / 100)
        standing = [Piece(f"{lessons}  " * (width > 60), muted), *bar, Piece(f"{share:>6} ")]
        title = [Piece(f"{number}  ", muted), Piece(course.title, "bold")]
        assumes = course.assumes and _("Assumes: {what}", what=course.assumes)
        return [
            spread(title, standing, width),
            *paragraph(course.summary, width, indent=3),
            *paragraph(assumes, width, muted, indent=3),
        ]

    def _paint_review(self, width: int, look: Look) -> list[Line]:
        planned = reviews(self.session.catalogue, self.session.progress)
        state = Piece(_("nothing is due"), look.palette["muted"])
        if due := sum(review.due <= time.time() for review in planned):
            count = ngettext("{n} item is due", "{n} items are due", due)
            state = Piece(count, look.palette["warning"])
        return [[Piece(_("Review"), "bold"), gap(2), state]]
