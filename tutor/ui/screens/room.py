"""`tutor report --live`: the class as it works, and any learner's code."""

import asyncio
import time
from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widget import Widget

from tutor.classroom import room
from tutor.classroom.assignment import Assignment
from tutor.classroom.folder import read_assignment
from tutor.classroom.inbox import Inbox
from tutor.classroom.room import Seat
from tutor.course.model import Step
from tutor.course.syntax import MAX_CHARACTERS
from tutor.drawing import Look
from tutor.drawing.code import highlight
from tutor.drawing.lines import (
    Line,
    Piece,
    beside,
    clean,
    cut,
    fold,
    gap,
    hanging,
    paragraph,
    spread,
    widest,
)
from tutor.drawing.prose import plain_text
from tutor.errors import InputError
from tutor.i18n import N_, _, ngettext
from tutor.progress import Record
from tutor.session import Session
from tutor.text import digest, inert, shorten
from tutor.ui.screens.page import HELP, SETTINGS, Page, Sheet
from tutor.ui.widgets.menu import Item, Menu
from tutor.ui.widgets.panel import Panel, done_mark, meter

POLL_SECONDS = 0.25
ENTRIES_A_POLL = 5_000
MOST_TICKS = 12  # a longer assignment gets a bar
LONGEST_NAME, LONGEST_VERDICT, MOST_LINES = 16, 2_000, 1_000


class RoomPage(Page):
    DEFAULT_CSS = "RoomPage #mistakes { margin-top: 1; }"
    BINDINGS: ClassVar[list[BindingType]] = [HELP, *SETTINGS]

    def __init__(self, session: Session, inbox: Inbox, assignment: Assignment) -> None:
        super().__init__(session, clean(assignment.title))
        self._inbox, self._assignment = inbox, assignment
        self.steps = self._assignment.steps(session.catalogue)
        self.seats: list[Seat] = []
        self._painted_at = 0.0
        self._menu = Menu([], _("Read their code"), spaced=False)

    def body(self) -> Widget:
        mistakes = Panel(self._paint_mistakes, id="mistakes")
        return Vertical(Panel(self._paint_headings), self._menu, mistakes, classes="column")

    async def on_mount(self) -> None:
        await self.poll()
        self.set_interval(POLL_SECONDS, self.poll)

    async def poll(self) -> None:
        seats = await asyncio.to_thread(self._read)
        if seats != self.seats or time.time() - self._painted_at > 10:  # the minutes go by
            self._show(seats)

    def _read(self) -> list[Seat]:
        """Only the hand-ins that changed are summed up again."""
        known = {seat.learner: seat for seat in self.seats}
        try:
            self._inbox.poll(ENTRIES_A_POLL)
            assignment = read_assignment(self._inbox.folder)
            if assignment != self._assignment:
                assignment.check(self.session.catalogue)
                self._assignment, self.steps = assignment, assignment.steps(self.session.catalogue)
                known.clear()
            self.session.notify("class", " ".join(self._inbox.problems.values()))
        except InputError as error:
            self.session.notify("class", str(error))
        return room.by_need(
            known.get(learner) or room.seat(name, learner, self._assignment, self.steps)
            for name, learner in list(self._inbox.learners.items())
        )

    def _show(self, seats: list[Seat]) -> None:
        """The highlight stays on its learner as the rows move."""
        chosen = self.seats[self._menu.index].name if self.seats else ""
        index = next((at for at, seat in enumerate(seats) if seat.name == chosen), 0)
        before, self.seats, self._painted_at = self.seats, seats, time.time()
        if len(seats) != len(before):
            rows = range(len(seats))
            items = [Item(partial(self._paint_seat, at), partial(self._open, at)) for at in rows]
            self._menu.show(items, index)
            self.refresh_bindings()
        elif seats:
            self._menu.highlighted = index
            self._menu.repaint()
        for screen in self.app.screen_stack:
            for panel in screen.query(Panel):
                panel.repaint()

    def _open(self, index: int) -> None:
        self.app.push_screen(LearnerSheet(self, self.seats[index]))

    def corner(self, look: Look) -> Line:
        count = ngettext("{n} learner", "{n} learners", len(self.seats))
        stuck = sum(seat.is_stuck for seat in self.seats)
        alarm = Piece(f"  {ngettext('{n} stuck', '{n} stuck', stuck)}", look.strong("bad"))
        return [Piece(count, look.palette["muted"]), *[alarm] * bool(stuck)]

    def _row(self, cells: Sequence[Line], width: int) -> Line:
        names = min(max(widest(seat.name for seat in self.seats), 10), LONGEST_NAME)
        fixed = names, max(min(len(self.steps), MOST_TICKS) + 6, 8), 20
        widths = *fixed, max(width - sum(fixed) - 6, 1)
        fitted = [[cut(cell, size, excerpt=True)] for cell, size in zip(cells, widths, strict=True)]
        return beside(fitted, widths, 2)[0]

    def _paint_headings(self, width: int, height: int, look: Look) -> list[Line]:
        if not self.seats:
            text = _(
                "Nobody yet. Learners run “tutor class join {folder}”.", folder=self._inbox.folder
            )
            return paragraph(text, width, indent=2)
        headings = _("Learner"), _("Done"), _("Failing"), _("Now at")
        cells = [[Piece(text, look.palette["muted"])] for text in headings]
        return [[gap(2), *self._row(cells, width - 2)]]

    def _paint_seat(self, index: int, width: int, look: Look) -> list[Line]:
        seat, total, muted = self.seats[index], len(self.steps), look.palette["muted"]
        ticks = [done_mark(step.key in seat.done, look) for step in self.steps]
        done = [tick._replace(text=tick.text.strip()) for tick in ticks]
        if total > MOST_TICKS:
            done = meter(len(seat.done), total, MOST_TICKS, look, "good")
        at = Piece(seat.at.id) if seat.at else Piece(_("not started"), muted)
        if len(seat.done) == total:
            at = Piece(_("finished"), look.palette["good"])
        failing = ""
        if seat.failures:
            minutes = int(max(time.time() - seat.failing_since, 0) // 60)
            failing = ngettext("{n} try", "{n} tries", seat.failures) + f", {minutes} min"
        cells = (
            [Piece(seat.name, look.strong("bad") if seat.is_stuck else "")],
            [*done, Piece(f" {len(seat.done)}/{total}", muted)],
            [Piece(failing, look.strong("bad") if seat.is_stuck else muted)],
            [at],
        )
        return [self._row(cells, width)]

    def _paint_mistakes(self, width: int, height: int, look: Look) -> list[Line]:
        """Always as tall, so that the rows above keep their room."""
        count = 8 if self.has_class("-tall") else 3
        lines = [[gap(2), Piece(_("Commonest mistakes right now"), "bold")]]
        for mistake, learners in room.commonest(self.seats, time.time())[:count]:
            label = f"{mistake.key.rpartition('/')[2]}, {mistake.name}"
            line = [
                Piece(f"{learners:>4}  ", look.strong("warning")),
                Piece(f"{label}  "),
                Piece(clean(plain_text(mistake.text)), look.palette["muted"]),
            ]
            lines.append(cut(line, width, excerpt=True))
        return (lines + [[]] * count)[: count + 1] if self.seats else []


class LearnerSheet(Sheet):
    """One learner's latest code and verdict, task by task. It follows them as they type."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "turn(1)", N_("Other tasks"), key_display="←→"),
        Binding("left", "turn(-1)"),
    ]

    def __init__(self, page: RoomPage, seat: Seat) -> None:
        self._panel = Panel(self._paint, id="sheet")
        super().__init__(page.session, seat.name, self._panel)
        self._room, self._learner = page, seat.name
        self._index = page.steps.index(seat.at) if seat.at in page.steps else 0

    def action_turn(self, by: int) -> None:
        self._index += by
        self._panel.show(self._paint)

    def _paint(self, width: int, height: int, look: Look) -> list[Line]:
        steps, muted = self._room.steps, look.palette["muted"]
        seat = next(seat for seat in self._room.seats if seat.name == self._learner)
        step = steps[index := self._index % len(steps)]
        record = seat.learner.record(step.key)
        facts = [
            ngettext("{n} try", "{n} tries", record.tries),
            ngettext("{n} hint", "{n} hints", record.hints) * bool(record.hints),
            _("saw the solution") * record.revealed,
            f"{index + 1}/{len(steps)}",
        ]
        title = [done_mark(step.key in seat.done, look), Piece(step.title, "bold")]
        lines = [spread(title, [Piece(" · ".join(filter(None, facts)), muted)], width), []]
        if not step.is_task:
            return lines + _paint_mistakes(seat, step, width, look)
        code = next(iter(record.versions), "")
        return [*lines, *_paint_verdict(record, code, width, look), *_paint_code(code, width, look)]


def _paint_mistakes(seat: Seat, step: Step, width: int, look: Look) -> list[Line]:
    lines = []
    for mistake in seat.mistakes:
        if mistake.key == step.key:
            text = paragraph(f"{mistake.name}  {plain_text(mistake.text)}", width - 2)
            lines += hanging([Piece("✗ ", look.strong("bad"))], text)
    return lines


def _paint_verdict(record: Record, code: str, width: int, look: Look) -> list[Line]:
    if run := record.ledger.latest(record.key, "project-run"):
        score = _("Score: {score:.3f}", score=run["curve"][-1]) if run["curve"] else ""
        passed, text, judged = run["passed"], run["problem"] or score, digest(run["code"])
    elif verdict := record.ledger.latest(record.key, "verdict"):
        passed, text, judged = verdict["passed"], verdict["text"], verdict.get("code")
    else:
        return []
    mark = Piece("✓ ", look.strong("good")) if passed else Piece("✗ ", look.strong("bad"))
    stale = _("The code has changed since this verdict.") * (judged != digest(code))
    return [
        *hanging([mark], paragraph(shorten(text, LONGEST_VERDICT), width - 2)[:20]),
        *paragraph(stale, width, look.palette["warning"], indent=2),
        [],
    ]


def _paint_code(code: str, width: int, look: Look) -> list[Line]:
    if not code:
        return paragraph(_("not started"), width, look.palette["muted"], indent=2)
    shown = "\n".join(inert(code[:MAX_CHARACTERS]).rstrip().split("\n")[:MOST_LINES])
    return [
        row
        for count, line in enumerate(highlight(shown, look), 1)
        for row in hanging(
            [Piece(f"{count:>3}  ", look.palette["muted"])], fold(line, width - 5) or [[]]
        )
    ]
