"""A small Python console beside the learner's code."""

import asyncio
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widget import Widget
from textual.widgets import Input, Label

from tutor.checking.console import Console
from tutor.checking.showing import show_call
from tutor.course.model import Step
from tutor.drawing import Look
from tutor.drawing.code import highlight
from tutor.drawing.lines import Line, Painter, Piece, cut, fold, hanging, paragraph, widest
from tutor.i18n import N_, _
from tutor.sandbox import Cancellation
from tutor.session import Session
from tutor.ui.screens.debugging import PATIENCE_SECONDS, DebuggingPage
from tutor.ui.widgets.editor import INDENT
from tutor.ui.widgets.line_input import LineInput
from tutor.ui.widgets.panel import Panel, note

PROMPT, MORE = ">>>", "..."
MOST_BLOCKS = 200  # kept on the screen


class ConsolePage(DebuggingPage):
    DEFAULT_CSS = """
    ConsolePage {
        #console { height: 1fr; padding: 1 2; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "recall(-1)", N_("History"), key_display="↑↓", priority=True),
        Binding("down", "recall(1)", priority=True),
        Binding("ctrl+c", "interrupt", N_("Stop"), priority=True),
        Binding("f6", "app.pop_screen", show=False),
    ]

    def __init__(
        self, session: Session, step: Step, code: str, case: int | None, history: list[str]
    ) -> None:
        """`history` gains what is typed, so that the next console can recall it."""
        super().__init__(session, step, code, _("Console"))
        self._python, self._history = Console(self.exercise, self.code, case), history
        self._call = "" if case is None else show_call(self.exercise.cases[case])
        self._recalled = 0  # the place in the history of what the input holds
        self._remember(self._call)
        self._block: list[str] = []  # the lines of a statement that is not finished
        self._draft, self._is_busy = "", False
        self._turn = asyncio.Lock()
        self._blocks: list[Painter] = []
        self._transcript = Panel(self._paint, id="transcript")
        self._prompt, self._input = Label(PROMPT), LineInput(_("Run"))

    def body(self) -> Widget:
        prompt = Horizontal(self._prompt, self._input, classes="prompt")
        return Vertical(self._transcript, prompt, id="console")

    def key_labels(self) -> dict[str, str]:
        return {"interrupt": _("Stop") * self._is_busy}

    async def on_mount(self) -> None:
        self.on_resize()
        self.in_background(self._greet)

    def on_resize(self) -> None:
        self._transcript.styles.max_height = max(1, self.app.size.height - 6)

    def on_input_submitted(self, submitted: Input.Submitted) -> None:
        line = submitted.value.rstrip()
        self._remember(line)
        if line:
            self._block.append(line if self._block else line.lstrip())
        if line and (len(self._block) > 1 or line.endswith(":")):
            indent = self._block[-1].removesuffix(line.lstrip()) + INDENT * line.endswith(":")
            self._ask(MORE, indent)
        else:
            if self._block:
                self.in_background(partial(self._enter, "\n".join(self._block)))
            self._block = []
            self._ask(PROMPT, "")

    def action_recall(self, by: int) -> None:
        if self._recalled == len(self._history):
            self._draft = self._input.value
        self._recalled = max(0, min(self._recalled + by, len(self._history)))
        self._input.value = [*self._history, self._draft][self._recalled]
        self._input.action_end()

    def action_interrupt(self) -> None:
        """As in Python's own console: stop what runs, or else drop what is typed."""
        if self._is_busy:
            self.cancellation.cancel()
            self.cancellation = Cancellation()
        else:
            self._block = []
            self._ask(PROMPT, "")

    def _remember(self, line: str) -> None:
        if line and self._history[-1:] != [line]:
            self._history.append(line)
        self._recalled = len(self._history)

    def _ask(self, prompt: str, text: str) -> None:
        self._prompt.update(prompt)
        self._input.value = text
        self._input.action_end()
        self._add()

    async def _greet(self) -> None:
        async with self._turn:
            self._add(note(_("Your code is loaded. Type any Python."), "muted"))
            if self._call:
                arguments = await self.in_thread(self._python.arguments)
                self._add(partial(_paint_arguments, arguments))

    async def _enter(self, text: str) -> None:
        async with self._turn:
            self._add(partial(_paint_entry, text))
            cancellation = self.cancellation
            running = asyncio.ensure_future(self.in_thread(partial(self._python.enter, text)))
            if not (await asyncio.wait([running], timeout=PATIENCE_SECONDS))[0]:
                self._set_busy(True)
            reply = await running
            self._set_busy(False)
            error = _("Stopped.") if cancellation.cancelled and reply.error else reply.error
            self._add(partial(_paint_output, reply.output), note(error, "bad"))

    def _set_busy(self, busy: bool) -> None:
        self._is_busy = busy
        self.refresh_bindings()
        self._add()

    def _add(self, *blocks: Painter) -> None:
        self._blocks = [*self._blocks, *blocks][-MOST_BLOCKS:]
        self._transcript.repaint()
        self.call_after_refresh(self._transcript.scroll_lines, 1 << 30)

    def _paint(self, width: int, height: int, look: Look) -> list[Line]:
        lines = [line for block in self._blocks for line in block(width, height, look)]
        lines += paragraph(_("Running…") * self._is_busy, width, look.palette["muted"])
        return lines + (_paint_entry("\n".join(self._block), width, 0, look) if self._block else [])


def _paint_arguments(arguments: dict[str, str], width: int, height: int, look: Look) -> list[Line]:
    muted, margin = look.palette["muted"], widest(arguments) + 2
    advice = _("↑ brings back the failing call.")
    if arguments:
        advice += " " + _("These variables hold what your code was given:")
    rows = [
        cut(
            [Piece(f"  {name:<{margin}}", look.palette["accent"]), Piece(text)], width, excerpt=True
        )
        for name, text in arguments.items()
    ]
    return [*paragraph(advice, width, muted), *rows, []]


def _paint_entry(text: str, width: int, height: int, look: Look) -> list[Line]:
    return [
        line
        for row, code in enumerate(highlight(text, look))
        for line in hanging(
            [Piece(f"{MORE if row else PROMPT} ", look.palette["muted"])], fold(code, width - 4)
        )
    ]


def _paint_output(text: str, width: int, height: int, look: Look) -> list[Line]:
    return paragraph(text.expandtabs(4), width)
