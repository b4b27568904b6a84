"""What the steps that take code share: the editor, its drafts and versions, and a panel."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import ClassVar
from weakref import WeakKeyDictionary

from textual.app import ComposeResult, SuspendNotSupported
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widget import Widget
from textual.widgets.text_area import EditHistory

from tutor.course.model import Step
from tutor.course.syntax import MAX_CHARACTERS
from tutor.drawing import Look
from tutor.drawing.lines import Line, Painter, Piece, gap
from tutor.errors import InputError
from tutor.i18n import N_, _
from tutor.session import Session
from tutor.session.external_editor import edit_outside, editor_signals
from tutor.text import digest, inert
from tutor.ui.screens.page import Sheet
from tutor.ui.widgets import feedback
from tutor.ui.widgets.editor import Editor
from tutor.ui.widgets.menu import Item, Menu
from tutor.ui.widgets.panel import Panel, note
from tutor.ui.widgets.step_view import StepView

PREVIEW_LINES = 14
FEWEST_ROWS = 10  # that a panel may leave the editor, before the task gives way
LONG = 18  # lines: more than a tall screen gives the editor at first
# For each sitting, answer and starter: the text as it was left, and how to undo it.
_UNDO: WeakKeyDictionary[Session, dict[tuple[str, str], tuple[str, EditHistory]]]
_UNDO = WeakKeyDictionary()


class CodeView(StepView):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "jump(1)", tooltip=N_("next blank, or indent")),
        Binding("shift+tab", "jump(-1)", tooltip=N_("previous blank, or dedent")),
        Binding("f7", "versions", N_("Versions"), tooltip=N_("your earlier versions")),
        Binding("f8", "reset", N_("Reset"), tooltip=N_("back to the starter")),
        Binding("f10", "fill_screen", tooltip=N_("give the editor the screen, or the task again")),
        Binding("f12", "edit_outside", tooltip=N_("open the code in your own editor")),
    ]

    def __init__(self, session: Session, step: Step, record_key: str) -> None:
        super().__init__(session, step, record_key)
        self._starter = self.starter().rstrip("\n")
        self.editor = Editor(self.saved_code() or self._starter)
        self.panel = Panel(id="feedback")
        self.panel.display = False
        self._judged: str | None = None  # the digest of the code that the panel speaks of
        self._labels: dict[str, str] = {}

    def starter(self) -> str:
        raise NotImplementedError

    def saved_code(self) -> str | None:
        return self.record.draft or self.record.solution

    def compose(self) -> ComposeResult:
        yield self.telling
        yield Vertical(self.editor, self.panel, id="desk")

    def default_focus(self) -> Widget:
        return self.editor

    async def begin(self) -> None:
        self._resume_editing()

    def on_unmount(self) -> None:
        self._pause_editing()

    def load(self, change: Callable[[], None]) -> None:
        """Show another draft, with its own starter and undo, once `change` has chosen it."""
        self._pause_editing()
        change()
        self._starter = self.starter().rstrip("\n")
        self.editor.history = replace(self.editor.history)  # an empty one, with the same limits
        with self.prevent(Editor.Changed):
            self.editor.load_text(inert(self.saved_code() or self._starter))
        self._resume_editing()

    def _pause_editing(self) -> None:
        histories = _UNDO.setdefault(self.session, {})
        histories[self.record.key, self._starter] = self.editor.text, self.editor.history

    def _resume_editing(self) -> None:
        self.editor.start()
        left = _UNDO.setdefault(self.session, {}).get((self.record.key, self._starter))
        if left and left[0] == self.editor.text:
            self.editor.history = left[1]
        self._fit_editor()

    def key_labels(self) -> dict[str, str]:
        return {
            "jump(1)": _("Next blank")
            if self.editor.blanks
            else _("Indent") * self.editor.arranging,
            "versions": _("Versions") * bool(self._other_versions()),
            "fill_screen": _("Task") * (not self.telling.display),
        }

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.screen.focused is self.editor

    def on_text_area_changed(self) -> None:
        self.session.progress.keep_draft(self.record.key, self.editor.text)
        self._mark_outdated()
        self._fit_editor()
        if (labels := self.key_labels()) != self._labels:
            self._labels = labels
            self.refresh_bindings()

    def on_editor_replaced(self, replaced: Editor.Replaced) -> None:
        self.session.progress.keep_version(self.record.key, replaced.text)

    def on_editor_too_long(self) -> None:
        refusal = _("Not pasted: an answer holds at most {n:,} characters.", n=MAX_CHARACTERS)
        self.show(note(refusal, "warning"))

    def action_jump(self, direction: int) -> None:
        self.editor.jump(direction)

    async def action_versions(self) -> None:
        items = [
            Item(partial(_paint_version, code, when), partial(self._bring_back, code))
            for code, when in self._other_versions().items()
        ]
        if items:
            menu = Menu(items, _("Put in the editor"))
            await self.app.push_screen(Sheet(self.session, _("Earlier versions"), menu))
        else:
            self.show(note(_("There is no earlier version yet."), "muted"))

    def action_reset(self) -> None:
        self._restore(self._starter)

    def action_fill_screen(self) -> None:
        self.telling.display, self.panel.display = not self.telling.display, False
        self._fit_editor()
        self.changed()

    def action_edit_outside(self) -> None:
        progress, key = self.session.progress, self.record.key
        try:
            with editor_signals(), self.app.suspend():
                # Caught inside, since Textual resumes only if nothing is raised.
                try:
                    code = edit_outside(key, self.editor.text, partial(progress.keep_version, key))
                except InputError as error:
                    self.show(note(str(error), "warning"))
                    return
        except SuspendNotSupported:
            return
        if code != self.editor.text:
            self.editor.rewrite(code)
        self.app.simulate_key("ctrl+r")

    def _fit_editor(self) -> None:
        is_long = self.editor.document.line_count > LONG or not self.telling.display
        self.editor.set_class(is_long, "-long")

    def _other_versions(self) -> dict[str, float]:
        known = (self.editor.text, self._starter, self.record.draft)
        return {code: when for code, when in self.record.versions.items() if code not in known}

    def _bring_back(self, code: str) -> None:
        self.app.call_later(self.app.pop_screen)
        self.call_later(self._restore, code)

    def _restore(self, code: str) -> None:
        self.editor.rewrite(code)
        self.show(note(_("Ctrl+Z brings back what you had."), "muted"))

    def show(self, painter: Painter, *, of: str | None = None) -> None:
        """`of` is the digest of the code that this speaks of, so that an edit can outdate it."""
        self._judged, self.panel.display = of, True
        self._mark_outdated()
        self.panel.show(painter)
        if self.size and self.telling.display and self.telling.size.height < self.size.height:
            rows = min(
                self.panel.get_content_height(self.size, self.size, self.size.width),
                feedback.SMALL_ROOM,
            )
            left = self.size.height - self.telling.size.height - rows
            self.telling.display = left >= min(self.editor.virtual_size.height, FEWEST_ROWS)
        self.call_after_refresh(self.editor.scroll_cursor_visible)
        self.changed()

    def _mark_outdated(self) -> None:
        outdated = self._judged not in (None, digest(self.editor.text))
        if outdated != self.panel.has_class("-outdated"):
            self.panel.border_title = _("For an earlier version of your code") * outdated
            self.panel.set_class(outdated, "-outdated")


def _paint_version(code: str, when: float, width: int, look: Look) -> list[Line]:
    date = Piece(time.strftime("%Y-%m-%d %H:%M", time.localtime(when)), "bold")
    title, *lines = feedback.code_lines(date, inert(code), width - 2, look)
    return [title, *([gap(2), *line] for line in lines[:PREVIEW_LINES])]
