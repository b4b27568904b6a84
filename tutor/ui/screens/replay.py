"""Steps through a failing call, forwards and backwards."""

import asyncio
import re
from functools import partial
from itertools import takewhile
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import Container, Vertical
from textual.widget import Widget

from tutor.checking import Verdict
from tutor.checking.replay import Moment, Replay, Variable, record, statements
from tutor.course.model import Step
from tutor.drawing import Look
from tutor.drawing.code import highlight
from tutor.drawing.lines import (
    Line,
    Piece,
    align,
    cut,
    gap,
    hanging,
    paragraph,
    plain,
    restyled,
    widest,
    wrap,
)
from tutor.i18n import N_, _
from tutor.session import Session
from tutor.ui.screens.debugging import PATIENCE_SECONDS, DebuggingPage
from tutor.ui.widgets.panel import Panel, meter

GUTTER = 6
VARIABLES_WIDTH = 34  # the least that they need beside the code
PRINTED_ROWS = 3
_TOKENS = re.compile(r"[\w.+-]+|.")


class ReplayPage(DebuggingPage):
    DEFAULT_CSS = """
    ReplayPage {
        #replay { height: 1fr; padding: 0 2; }
        &.-tall #call { margin-bottom: 1; }
        #panes { height: 1fr; }
        #code { background: $surface; }
        .-beside { layout: horizontal; }
        .-beside #variables { width: 1fr; margin-left: 2; }
        &.-tall #replay { padding: 1 3; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,space,enter", "move(1)", N_("Step"), key_display="←→"),
        Binding("left", "move(-1)"),
        Binding("down", "skip(1)", N_("Step over calls"), key_display="↑↓"),
        Binding("up", "skip(-1)"),
        Binding("home", "move(-1000)", N_("First")),
        Binding("end", "move(1000)", N_("Last")),
        Binding("ctrl+e", "app.pop_screen", show=False),
    ]

    def __init__(self, session: Session, step: Step, code: str, verdict: Verdict) -> None:
        super().__init__(session, step, code, _("Replay"))
        self._verdict, self._statements = verdict, statements(self.code)
        self._source = self.code.rstrip().expandtabs(4)
        self.replay = Replay(self.code, verdict.example.call if verdict.example else "", [], "")
        self._at = self._top = 0
        self._code = Panel(self._paint_code, id="code")
        self._variables = Panel(self._paint_variables, id="variables")
        self._variables.styles.height = "1fr"
        self._panes = Container(self._code, self._variables, id="panes")
        self._status = Panel(self._paint_status)

    @property
    def moment(self) -> Moment | None:
        return self.replay.moments[self._at] if self.replay.moments else None

    def body(self) -> Widget:
        return Vertical(Panel(self._paint_call, id="call"), self._panes, self._status, id="replay")

    def corner(self, look: Look) -> Line:
        if not (count := len(self.replay.moments)):
            return []
        place = Piece(f" {self._at + 1}/{count}", look.palette["muted"])
        return [*meter(self._at + 1, count, 12, look), place]

    async def on_mount(self) -> None:
        self._fit()
        assert self._verdict.case is not None
        job = partial(record, self.exercise, self.code, self._verdict.case)
        recording = asyncio.ensure_future(self.in_thread(job))
        await asyncio.wait([recording], timeout=PATIENCE_SECONDS)
        if recording.done():
            self.replay = recording.result()
        else:
            self.in_background(partial(self._await, recording))

    def on_resize(self) -> None:
        self._fit()

    def action_move(self, by: int) -> None:
        self._at = max(0, min(self._at + by, len(self.replay.moments) - 1))
        for panel in (self.top_bar, self._code, self._status):
            panel.repaint()
        self._variables.show(self._paint_variables)
        self.call_after_refresh(self._reveal_change)

    def action_skip(self, direction: int) -> None:
        """To the next step that is not inside a call or a comprehension begun here."""
        moments, by = self.replay.moments, direction
        while 0 < self._at + by < len(moments) - 1:
            if moments[self._at + by].depth <= moments[self._at].depth:
                break
            by += direction
        self.action_move(by)

    async def _await(self, recording: asyncio.Future[Replay]) -> None:
        self.replay = await recording
        self.action_move(0)

    def _fit(self) -> None:
        """The variables stand beside the code if no line need be broken for it, else under it."""
        lines, (width, height) = self._source.split("\n"), self.app.size
        needed = widest(lines) + GUTTER + 1
        beside = needed + VARIABLES_WIDTH + 6 <= width or width >= 120
        self._panes.set_class(beside, "-beside")
        rows = sum(len(line) // max(width - GUTTER - 4, 1) + 1 for line in lines)
        self._panes.styles.max_height = max(rows, 20) if beside else None
        self._code.styles.width = min(needed, width * 3 // 5) if beside else "100%"
        self._code.styles.height = "100%" if beside else min(rows, max(3, (height - 6) // 2))

    def _reveal_change(self) -> None:
        rows = [row for row, line in enumerate(self._variables.lines) if plain(line)[:1] == "•"]
        if rows and (hidden := rows[-1] + 2 - self._variables.size.height) > 0:
            self._variables.scroll_lines(min(hidden, rows[0]))

    def _paint_call(self, width: int, height: int, look: Look) -> list[Line]:
        return [cut([Piece(self.replay.call, look.palette["muted"])], width, excerpt=True)]

    def _paint_code(self, width: int, height: int, look: Look) -> list[Line]:
        moment = self.moment
        rows: list[Line] = []
        marked: list[int] = []
        tone = look.strong("bad" if moment and moment.event == "raise" else "accent")
        for number, line in enumerate(highlight(self._source, look), 1):
            here = moment is not None and moment.line in (number, self._statements.get(number))
            mark = Piece(
                f"{'▸' if here else ' '}{number:>3}  ", tone if here else look.palette["muted"]
            )
            indent = min(len(plain(line)) - len(plain(line).lstrip()), width // 3)
            parts = _folded(restyled(line, "bold") if here else line, width - GUTTER, indent + 4)
            marked += [len(rows) + row for row in range(len(parts))] * here
            rows += hanging([mark], parts)
        if marked and not self._top < marked[0] <= marked[-1] < self._top + height - 1:
            self._top = marked[0] - max(0, (height - len(marked)) // 2)
        self._top = max(0, min(self._top, len(rows) - height))
        return rows[self._top : self._top + height]

    def _paint_variables(self, width: int, height: int, look: Look) -> list[Line]:
        if not (moment := self.moment):
            return []
        *outer, here = moment.stack or ("",)
        path = [*outer[:1], f"… {len(outer) - 2}", outer[-1]] if len(outer) > 3 else outer
        while path and len(" › ".join([*path, here])) > width:
            path = path[1:]
        trail = Piece("".join(f"{name} › " for name in path), look.palette["muted"])
        lines = [cut([trail, Piece(here, look.strong("accent"))], width, excerpt=True)]
        margin = min(widest(variable.name for variable in moment.variables), width // 3)
        for variable in moment.variables:
            lines += _variable(variable, margin, width, look)
        return lines

    def _paint_status(self, width: int, height: int, look: Look) -> list[Line]:
        moments, muted = self.replay.moments, look.palette["muted"]
        lines: list[Line] = []
        if any(each.printed for each in moments):  # its rows are kept, so that nothing jumps
            printed = "".join(each.printed for each in moments[: self._at + 1]).splitlines()
            style = look.strong("warning") if moments[self._at].printed else ""
            rows = [[Piece(row.expandtabs(4))] for row in printed[-PRINTED_ROWS:]] or [[]]
            rows[-1] = restyled(rows[-1], style)
            rows = hanging([Piece(_("printed") + "  ", muted)], rows)
            lines += [cut(row, width, excerpt=True) for row in rows]
            lines += [[]] * (PRINTED_ROWS - len(rows))
        if self.moment:
            lines += _at_most(2, paragraph(self.moment.caption, width, "bold"), width)
        elif not self.replay.ending:
            lines += paragraph(_("Running…"), width, muted)
        if self._at >= len(moments) - 1 and (moments or self.replay.ending):
            lines += self._ending(width, look)
        return lines

    def _ending(self, width: int, look: Look) -> list[Line]:
        if self.replay.ending:
            return _at_most(3, paragraph(self.replay.ending, width, look.palette["bad"]), width)
        if not (example := self._verdict.example) or not example.expected:
            return []
        margin = widest([_("returned"), _("expected")]) + 2
        rows = [
            (_("returned"), example.got, look.palette["bad"]),
            (_("expected"), example.expected, look.palette["good"]),
        ]
        return [
            cut(
                [Piece(label.ljust(margin), look.palette["muted"]), Piece(text, style)],
                width,
                excerpt=True,
            )
            for label, text, style in rows
        ]


def _at_most(rows: int, lines: list[Line], width: int) -> list[Line]:
    if len(lines) <= rows:
        return lines
    return [*lines[: rows - 1], cut([*lines[rows - 1], Piece(" …")], width, excerpt=True)]


def _folded(line: Line, width: int, indent: int) -> list[Line]:
    """A long line of code, broken at spaces, with its later parts indented."""
    first, *others = list(wrap(line, width)) or [[]]
    rest = [piece for part in others for piece in [*part, gap(1)]]
    return [first, *([gap(indent), *part] for part in wrap(rest, width - indent))]


def _shared(one: list[str], other: list[str]) -> int:
    """How many items two lists start with in common."""
    return len(list(takewhile(bool, map(str.__eq__, one, other))))


def _variable(variable: Variable, margin: int, width: int, look: Look) -> list[Line]:
    """Of a value that has changed, the part that differs stands out."""
    name, text, before = variable
    style, value = look.palette["muted"], [Piece(text)]
    if before is not None:
        style, now, old = look.strong("warning"), _TOKENS.findall(text), _TOKENS.findall(before)
        start = _shared(now, old)
        end = len(now) - _shared(now[start:][::-1], old[start:][::-1])
        parts = (now[:start], ""), (now[start:end], style), (now[end:], "")
        value = [Piece("".join(tokens), emphasis) for tokens, emphasis in parts]
    mark = Piece("  " if before is None else "• ", style)
    label = [mark, *align([Piece(name, style)], max(margin, min(len(name), width // 2))), gap(2)]
    room = width - len(plain(label))
    return hanging(label, _at_most(4, list(wrap(value, room)), room))
