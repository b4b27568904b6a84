"""Every use of Textual's private names. tests/ui/test_internals.py fails when one is gone."""

import codecs
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from textual import events
from textual._styles_cache import StylesCache
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.drivers import linux_driver
from textual.keys import Keys
from textual.message import Message
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget
from textual.worker import WorkerFailed

from tutor.drawing import terminal
from tutor.ui.frames import FrameWriter
from tutor.ui.themes import look_of

if TYPE_CHECKING:
    from textual.widgets import TextArea

PASTE_START, PASTE_END = "\x1b[200~", "\x1b[201~"
_OTHER_KEY = re.compile(r"\x1b\[27;(\d+);(\d+)~")  # xterm's modifyOtherKeys
_WHOLE_SEQUENCE = re.compile(r"\x1b\[[\d;:]+[A-LN-Za-ln-z~^@]")  # but not the mouse's


class BaseApp(App[None], inherit_bindings=False):
    """Ends without Textual's traceback, and leaves the error in `failure`."""

    def __init__(self) -> None:
        super().__init__()
        self.failure: BaseException | None = None
        self.frames = FrameWriter(terminal.colours())
        self._disable_notifications = self._disable_tooltips = True  # two widgets on each screen

    def on_resize(self) -> None:
        self.frames.forget()

    def _handle_exception(self, error: Exception) -> None:
        self.failure = self.failure or (error.error if isinstance(error, WorkerFailed) else error)
        self._exception = self._exception or error
        self._exception_event.set()
        self.panic()


class BaseScreen(Screen[None], inherit_bindings=False):
    """Sends the terminal only the cells that changed: see `tutor.ui.frames`."""

    def shown(self) -> None:
        """A frame of this screen has gone to the terminal."""

    def on_compose(self) -> None:
        """Textual would style every widget before it knows the size, and again after."""
        axes = self.HORIZONTAL_BREAKPOINTS, self.VERTICAL_BREAKPOINTS
        for size, breakpoints in zip(self.app.size, axes, strict=True):
            self.add_class(*self._get_breakpoint_classes(size, breakpoints or []), update=False)

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        event.refresh_styles &= bool(self.stack_updates)  # a new screen has just been styled

    def rows(self) -> list[Strip]:
        return self._compositor.render_strips()

    def _compositor_refresh(self) -> None:
        app = self.app
        assert isinstance(app, BaseApp)
        is_painting = app.is_running and not app._batch_count and self is app.screen
        if is_painting and app._driver and (changes := app.frames.update(self.rows())):
            app._driver.write(look_of(app).spell(changes))
            self.shown()
        self._dirty_widgets.clear()
        self._compositor._dirty_regions.clear()


def uncached_line(area: "TextArea", y: int, *, cursor: bool) -> Strip:
    """TextArea draws a cursor only where it has the focus, and offers no other way to hide it."""
    has_focus = area.has_focus
    area.set_reactive(Widget.has_focus, has_focus and cursor)
    try:
        return area._render_line(y)
    finally:
        area.set_reactive(Widget.has_focus, has_focus)


def forget_lines(widget: Widget) -> None:
    """These caches keep every past widget's lines alive, and garbage collections grow slow."""
    StylesCache.get_inner_outer.cache_clear()
    widget._styles_cache.clear()


class _KeyParser(XTermParser):
    """Textual types out a sequence that it does not know, into the learner's code."""

    latest, is_pasting = "", False

    def feed(self, data: str) -> Iterable[Message]:
        self.latest = self.latest[-len(PASTE_END) :] + data
        start, end = (self.latest.rfind(mark) for mark in (PASTE_START, PASTE_END))
        if start != end:
            self.is_pasting = start > end
        return super().feed(data)

    def tick(self) -> Iterable[Message]:
        """If a slow link cut a paste's end mark in two, a time-out would leave the paste open."""
        return () if self.is_pasting else super().tick()

    def _sequence_to_key_events(self, sequence: str, alt: bool = False) -> Iterable[events.Key]:
        known = list(super()._sequence_to_key_events(sequence, alt))
        if known or not _WHOLE_SEQUENCE.fullmatch(sequence):
            return known
        with suppress(ValueError, OverflowError):
            if keys := self._parse_extended_key(_OTHER_KEY.sub("\x1b[\\2;\\1u", sequence)):
                return [key.copy() for key in keys]
        return [events.Key(Keys.Ignore, sequence)]


def read_input_leniently() -> None:
    """Textual decodes input strictly, so one Latin-1 key would end the app."""
    lenient = partial(codecs.getincrementaldecoder("utf-8"), errors="replace")
    vars(linux_driver).update(getincrementaldecoder=lambda name: lenient, XTermParser=_KeyParser)
