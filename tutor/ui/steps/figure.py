"""A figure: its text, its picture, its controls, and where its data and code come from."""

import asyncio
from contextlib import suppress
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.widget import Widget

from tutor.corpora.store import is_present
from tutor.course.manifest import CORPORA
from tutor.drawing import Look
from tutor.drawing.lines import Line, Piece, paragraph
from tutor.drawing.picture import render
from tutor.errors import InputError
from tutor.i18n import N_, _
from tutor.kit.drawables import Note, Tone
from tutor.kit.runs import Run, Settings
from tutor.labs.history import RunHistory
from tutor.session import Session
from tutor.steps.figure import FigureStep, Picture
from tutor.steps.lab import LabStep
from tutor.ui.widgets.controls import Controls
from tutor.ui.widgets.panel import Panel, meter
from tutor.ui.widgets.step_view import RUN_KEYS, StepView

CONTROLS_UNDER_PICTURE = 4  # more than these go in a panel at its side
ROOM_FOR_AIR = (13, 18)  # rows
PATIENCE_SECONDS = 0.05
LIVE_FRAME_SECONDS = 0.2  # keeps live training light on a slow link


class FigureView(StepView):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(RUN_KEYS, "train", tooltip=N_("train")),
        Binding("ctrl+x", "stop", N_("Stop"), tooltip=N_("stop the training")),
        Binding("ctrl+d", "download", tooltip=N_("download the real corpus")),
        Binding("enter", "screen.next"),
    ]
    step: FigureStep

    def __init__(self, session: Session, step: FigureStep, record_key: str) -> None:
        super().__init__(session, step, record_key)
        self.picture = Picture()
        self.history: RunHistory | None = None
        self.titles: list[str] = []
        self._lab: LabStep | None = None
        self._corpus, self._is_synthetic = "", False
        self._settings: Settings = {}
        self._is_loaded = self._is_stale = self._is_updating = self._is_frame_due = False
        self._drawn = asyncio.Event()
        self.controls = Controls()
        self.panel = Panel(self._paint_picture, id="picture")
        self._status = Panel(self.paint_status, id="status")
        self._sources = Panel(self._paint_sources, id="sources")

    @property
    def run(self) -> Run | None:
        return self.history.run if self.history else None

    @property
    def view(self) -> int:
        return 0

    def compose(self) -> ComposeResult:
        yield from (self.telling, self._status)
        yield Container(self.panel, self.controls, id="figure")
        yield self._sources

    def default_focus(self) -> Widget:
        rows = (row for row in self.controls.query(Widget) if row.focusable)
        self.can_focus = not self.controls.by_name  # or it would be one of the stops among them
        return next(rows, self)

    async def begin(self) -> None:
        # The picture usually comes with the page; a slow one must not hold the page back.
        self.in_background(self._update)
        self._drawn.clear()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._drawn.wait(), PATIENCE_SECONDS)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        history = self.history
        possible = {"train": history, "stop": history and history.running}
        return bool((possible | {"download": self._is_synthetic}).get(action, True))

    def keep_controls(self) -> None:
        self.session.progress.keep_controls((self._lab or self.step).key, self.controls.values)

    def on_controls_changed(self) -> None:
        self.keep_controls()
        self.in_background(self._update)

    def session_changed(self) -> None:
        if not self._is_frame_due:
            self._is_frame_due = True
            self.in_background(self._next_frame)

    def action_train(self) -> None:
        if self.history and self._lab:
            try:
                self._settings = self._lab.settings(self._code, dict(self.controls.values))
            except InputError as error:
                self.session.notify("lab", str(error))
            else:
                self.history.start(self._settings, self._code.solutions)
                self.in_background(self._update)

    def action_stop(self) -> None:
        if self.history:
            self.history.stop()

    def action_download(self) -> None:
        self.session.downloads.start(self._corpus)

    def trains_on_opening(self) -> bool:
        """A figure about a model gets one by itself."""
        return not (self.run and self.run.finished) or bool(self._outdated())

    async def _next_frame(self) -> None:
        await asyncio.sleep(LIVE_FRAME_SECONDS)
        self._is_frame_due = False
        await self._update()

    async def _update(self) -> None:
        """However many changes come during one drawing, a single one follows it."""
        self._is_stale = True
        if self._is_updating:
            return
        self._is_updating = True
        while self._is_stale:
            self._is_stale = False
            try:
                if await asyncio.to_thread(self._read_inputs):
                    self.action_train()
                self.picture = await asyncio.to_thread(self._draw)
            except InputError as error:
                self.picture = Picture.refusing(error, self.picture.controls)
            await self.show_picture()
        self._is_updating = False
        self._drawn.set()

    def _read_inputs(self) -> bool:
        """Whether they call for a new run. It runs the lesson's code, so call it in a thread."""
        is_opening, before = not self._is_loaded, (self._settings, self._is_synthetic)
        if is_opening:
            self._code = self.session.runtime.code(self.course)
            self._lab, self._corpus = self.step.lab(self.course), self.step.corpus(self.course)
            self.controls.values = self.session.progress.controls((self._lab or self.step).key)
            self.history = self.session.runtime.history(self._lab) if self._lab else None
            self.titles, self._is_loaded = list(self.step.views()), True
        self._is_synthetic = bool(self._corpus) and not is_present(self._corpus)
        if not (self._lab and self.history):
            return False
        self._settings = self._lab.settings(self._code, dict(self.controls.values))
        if is_opening:
            return not self.history.running and self.trains_on_opening()
        return bool(self.run) and before != (self._settings, self._is_synthetic)

    def _draw(self) -> Picture:
        earlier = self.history.earlier if self.history else ()
        return self.step.draw(self.view, self._code, dict(self.controls.values), self.run, earlier)

    async def show_picture(self) -> None:
        self.set_class(len(self.picture.controls) > CONTROLS_UNDER_PICTURE, "-panel")
        await self.controls.offer(self.picture.controls)
        focus = self.default_focus()
        if self.screen.focused in (None, self):
            self.screen.set_focus(focus, scroll_visible=False)
        for panel in (self.panel, self._status, self._sources):
            panel.repaint()
        self.changed()

    def _outdated(self) -> str:
        return self.history.outdated(self._settings, self._code.solutions) if self.history else ""

    def _paint_picture(self, width: int, height: int, look: Look) -> list[Line]:
        drawables, history = self.picture.drawables, self.history
        if history and history.problem:
            drawables = [Note(history.problem, "bad")]
        elif history and self.picture.untrained:
            waiting = _("This appears as the model trains.")
            drawables = [Note(waiting if history.running else _("Press Ctrl+R to train."), "muted")]
        # A line of air above and below, where the picture can spare them.
        air = sum(height >= rows for rows in ROOM_FOR_AIR)
        lines = render(drawables, width, height - air, look)
        if air and len(lines) > height - air:
            lines = render(drawables, width, height, look)
        return [[], *lines] if len(lines) < height else lines

    def paint_status(self, width: int, height: int, look: Look) -> list[Line]:
        return [self.run_line(width, look)] if self.history and self.history.running else []

    def run_line(self, width: int, look: Look) -> Line:
        tone: Tone
        if not (self.history and (run := self.run)):
            return _progress(_("Not trained"), "muted", 0, 0, width, look)
        if self.history.running:
            label, tone = _("Training") if run.total else _("Loading"), "accent"
        elif run.finished:
            label, tone = (
                (_("Earlier run"), "warning") if self._outdated() else (_("Trained"), "good")
            )
        else:
            label, tone = (
                (_("Failed"), "bad") if self.history.problem else (_("Stopped"), "warning")
            )
        return _progress(label, tone, run.done, run.total, width, look)

    def _paint_sources(self, width: int, height: int, look: Look) -> list[Line]:
        if outdated := self._outdated():
            lines = paragraph(outdated, width, look.palette["warning"])
        else:
            lines = paragraph(self._whose_code(), width, look.palette["second"])
        for done, total in list(self.session.downloads.under_way.values()):
            lines.append(_progress(_("Downloading"), "accent", done, total, width, look))
        return lines + paragraph(self._corpus_warning(), width, look.palette["warning"])

    def _whose_code(self) -> str:
        groups: tuple[list[str], ...] = ([], [], [])
        own, passed, reference = groups
        for name, is_own in {**(self.run.code if self.run else {}), **self.picture.code}.items():
            step = self.course.tasks.get(name)
            is_edited = step and self.session.progress.record(step.key).edited_since_pass
            (reference if not is_own else passed if is_edited else own).append(name)
        sentences = (
            N_("Your code: {exercises}."),
            N_("As it last passed, without your later edits: {exercises}."),
            N_("The reference, until you solve it: {exercises}."),
        )
        told = zip(sentences, groups, strict=True)
        return " ".join(_(text, exercises=", ".join(names)) for text, names in told if names)

    def _corpus_warning(self) -> str:
        """What must be said when the picture rests on made-up data."""
        run = self.run
        if not (self._corpus and (run.synthetic if run and run.total else self._is_synthetic)):
            return ""
        title = CORPORA[self._corpus].title
        if self._is_synthetic:
            return _("Synthetic practice data. Ctrl+D downloads the real {title}.", title=title)
        return _("This run used synthetic data. Ctrl+R trains on {title}.", title=title)


def _progress(label: str, tone: Tone, done: int, total: int, width: int, look: Look) -> Line:
    share = _("{share:.0%}", share=done / total) if total else ""
    bar = meter(done, total, max(4, width - len(label) - 7), look, tone)
    return [Piece(f"{label} ", look.palette[tone]), *bar, Piece(f"{share:>6}", look.palette[tone])]
