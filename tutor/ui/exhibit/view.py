"""A figure or a lab: its text, its picture and its controls."""

import asyncio
from contextlib import suppress
from functools import partial

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Container

from tutor.course.model import Step
from tutor.drawing import Look, render
from tutor.errors import InputError
from tutor.i18n import _
from tutor.kit.controls import Field, Keypad
from tutor.kit.drawables import Drawable, Note
from tutor.labs.figures import Picture
from tutor.session import Session
from tutor.session.exhibition import Exhibition
from tutor.ui.exhibit import status
from tutor.ui.exhibit.controls import Controls
from tutor.ui.keys import Key
from tutor.ui.pages.sheet import Sheet
from tutor.ui.steps.view import RUN_KEYS, StepView
from tutor.ui.widgets.canvas import Canvas, Lines, Target
from tutor.ui.widgets.painters import note_lines

CONTROLS_UNDER_PICTURE = 4  # more than these go in a panel at its side
ROOM_FOR_AIR = (13, 18)  # rows
PATIENCE_SECONDS = 0.05
LIVE_FRAME_SECONDS = 0.2  # keeps live training light on a slow link


class Tabs(Canvas):
    def clicked(self, target: Target) -> None:
        self.query_ancestor(ExhibitView).open_view(int(target[0]))


class ExhibitView(StepView):
    def __init__(self, session: Session, step: Step, record_key: str) -> None:
        super().__init__(session, step, record_key)
        self.exhibition: Exhibition | None = None
        self.picture = Picture()
        self._corpus_warning = ""
        self._stale = self._drawing = self._frame_due = False
        self.controls = Controls(self._moved)
        self.canvas = Canvas(self._paint_picture, id="picture")
        self._tabs = Tabs(self._paint_tabs, id="tabs")
        self._sources = Canvas(self._paint_sources, id="sources")

    def compose(self) -> ComposeResult:
        yield self.telling
        yield self._tabs
        yield Container(self.canvas, self.controls, id="exhibit")
        yield self._sources

    async def begin(self) -> None:
        # The picture usually comes with the page; a slow one must not hold the page back.
        loaded = asyncio.Event()
        self.in_background(partial(self._load, loaded))
        with suppress(TimeoutError):
            await asyncio.wait_for(loaded.wait(), PATIENCE_SECONDS)

    async def _load(self, loaded: asyncio.Event) -> None:
        try:
            self.exhibition = await asyncio.to_thread(Exhibition, self.session, self.step)
            self.controls.values = self.exhibition.values
            await asyncio.to_thread(self.exhibition.train_if_needed)
        except InputError as error:
            self.picture = Picture([Note(str(error), "bad")])
        await self._draw()
        loaded.set()

    def keys(self) -> list[Key]:
        if not (exhibition := self.exhibition):
            return []
        keys = []
        if notebook := exhibition.notebook:
            label = _("Train") if self.step.kind == "lab" else ""
            keys.append(Key(RUN_KEYS, self._train, label, essential=True))
            keys.append(Key("ctrl+x", notebook.stop, _("Stop") if notebook.running else ""))
        if len(exhibition.titles) > 1:
            keys.append(Key("tab", partial(self.open_view, exhibition.view + 1), _("Next view")))
            keys.append(Key("shift+tab", partial(self.open_view, exhibition.view - 1)))
        keys += self.controls.keys()
        if not self.telling.display:
            brief = partial(Sheet, self.session, self.step.title, self.paint_telling)
            keys.append(Key("f4", lambda: self.app.push_screen(brief()), _("Task")))
        if self._corpus_warning:
            download = partial(self.session.downloads.start, exhibition.exhibit.corpus)
            keys.append(Key("ctrl+d", download))
        return keys

    def leaving_keys(self) -> tuple[str, str]:
        enter_is_free = not self.takes_text() and self.step.kind == "figure"
        return ("enter ctrl+n" if enter_is_free else "ctrl+n"), "ctrl+p"

    def takes_text(self) -> bool:
        return isinstance(self.controls.current, Field | Keypad)

    async def typed(self, event: events.Key | events.Paste) -> None:
        self.controls.take(event)

    def session_changed(self) -> None:
        if not self._frame_due:
            self._frame_due = True
            self.in_background(self._next_frame)

    def open_view(self, view: int) -> None:
        assert self.exhibition
        self.exhibition.view = view
        self.controls.offer(())
        self._moved()

    def _train(self) -> None:
        assert self.exhibition
        try:
            self.exhibition.train()
        except InputError as error:
            self.session.notify("lab", str(error))

    def _moved(self) -> None:
        assert self.exhibition
        self.exhibition.keep()
        self.in_background(self._draw)

    async def _next_frame(self) -> None:
        await asyncio.sleep(LIVE_FRAME_SECONDS)
        self._frame_due = False
        await self._draw()

    async def _draw(self) -> None:
        """However many changes come during one drawing, a single one follows it."""
        self._stale = True
        if self._drawing:
            return
        self._drawing = True
        while self._stale:
            self._stale = False
            self.picture, self._corpus_warning = await asyncio.to_thread(self._compute)
            self._display()
        self._drawing = False

    def _compute(self) -> tuple[Picture, str]:
        if not self.exhibition:
            return self.picture, ""
        try:
            return self.exhibition.draw(), self.exhibition.corpus_warning()
        except InputError as error:
            return Picture([Note(str(error), "bad")], self.picture.controls, refusal=str(error)), ""

    def _display(self) -> None:
        notebook = self.exhibition and self.exhibition.notebook
        begun = self.step.kind == "lab" and bool(notebook and notebook.run and not notebook.problem)
        self.telling.display = not begun or self.screen.has_class("-tall")
        self.controls.offer(self.picture.controls)
        self.controls.display = bool(self.picture.controls)
        self.set_class(len(self.picture.controls) > CONTROLS_UNDER_PICTURE, "-panel")
        self.set_class(self.step.kind == "lab", "-lab")
        for canvas in (self.canvas, self._tabs, self._sources):
            canvas.repaint()
        self.changed()

    def _paint_picture(self, width: int, height: int, look: Look) -> Lines:
        drawables: list[Drawable] = list(self.picture.drawables)
        notebook = self.exhibition.notebook if self.exhibition else None
        if notebook and notebook.problem:
            drawables = [Note(notebook.problem, "bad")]
        elif notebook and self.picture.untrained:
            waiting = _("This appears as the model trains.")
            drawables = [
                Note(waiting if notebook.running else _("Press Ctrl+R to train."), "muted")
            ]
        # A line of air above and below, where the picture can spare them.
        air = sum(height >= rows for rows in ROOM_FOR_AIR)
        lines = render(drawables, width, height - air, look)
        if air and len(lines) > height - air:
            lines = render(drawables, width, height, look)
        return [Text(), *lines] if len(lines) < height else lines

    def _paint_tabs(self, width: int, height: int, look: Look) -> Lines:
        if not (exhibition := self.exhibition) or not (notebook := exhibition.notebook):
            return []
        if self.step.kind == "figure":
            return (
                [status.run_line(notebook, bool(exhibition.outdated()), width, look)]
                if notebook.running
                else []
            )
        tabs = status.tabs_line(exhibition.titles, exhibition.view, width, look)
        return [status.run_line(notebook, bool(exhibition.outdated()), width, look), tabs]

    def _paint_sources(self, width: int, height: int, look: Look) -> Lines:
        notebook = self.exhibition.notebook if self.exhibition else None
        code = {**(notebook.run.code if notebook and notebook.run else {}), **self.picture.code}
        lines: list[Text] = []
        if self.exhibition and (outdated := self.exhibition.outdated()):
            lines = note_lines(outdated, width, look, "warning")
        elif self.exhibition:
            whose = status.whose_code(code, self.exhibition.edited())
            lines = note_lines(whose, width, look, "second")
        for done, total in list(self.session.downloads.under_way.values()):
            lines.append(status.progress_line(_("Downloading"), done, total, width, look, "accent"))
        return lines + note_lines(self._corpus_warning, width, look, "warning")
