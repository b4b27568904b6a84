"""The embedded editor: highlighting, blanks and indentation on top of Textual's TextArea."""

from dataclasses import dataclass
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Offset, Region
from textual.message import Message
from textual.strip import Strip
from textual.widgets import TextArea
from textual.widgets.text_area import Edit, EditResult, Location, Selection

from tutor.course.syntax import BLANK, MAX_CHARACTERS, find_blanks
from tutor.drawing import Look
from tutor.drawing.code import highlight
from tutor.drawing.lines import Line
from tutor.i18n import N_
from tutor.text import inert
from tutor.ui.internals import forget_lines, uncached_line
from tutor.ui.themes import look_of

INDENT = " " * 4
WHOLESALE = 20  # characters: an edit that removes as many reports the text before it
_ENDS_A_BLOCK = ("return", "pass", "break", "continue", "raise")


def text_area_bindings(without: str) -> list[Binding]:
    """TextArea's own, but for these keys, and with no label."""
    bindings = Binding.make_bindings(TextArea.BINDINGS)
    return [Binding(each.key, each.action) for each in bindings if each.key not in without.split()]


class TextBox(TextArea):
    """A TextArea whose input goes through `type` and `paste`, and whose cursor sends no bytes."""

    def __init__(self, text: str, **options: bool) -> None:
        super().__init__(inert(text), compact=True, **options)  # type: ignore[arg-type]
        self.cursor_blink = False

    def type(self, text: str) -> None:
        self.replace(text, *self.selection, maintain_selection_offset=False)

    def paste(self, text: str) -> None:
        raise NotImplementedError

    def on_key(self, event: events.Key) -> None:
        if event.is_printable or event.key == "enter":
            event.prevent_default().stop()
            self.type("\n" if event.key == "enter" else event.character or "")

    def on_paste(self, event: events.Paste) -> None:
        event.prevent_default().stop()
        self.paste(event.text)

    def action_paste(self) -> None:
        self.paste(self.app.clipboard)

    def scroll_cursor_visible(self, center: bool = False, animate: bool = False) -> Offset:
        """An undo asks for this before it has brought the cursor back into the text."""
        if self.clamp_visitable(self.cursor_location) != self.cursor_location:
            return Offset()
        return super().scroll_cursor_visible(center, animate)

    def render_lines(self, crop: Region) -> list[Strip]:
        """The pointer can ask for a line between the widget's removal and the next layout."""
        if not self.is_attached:
            return [Strip.blank(crop.width)] * crop.height
        return super().render_lines(crop)

    def on_unmount(self) -> None:
        forget_lines(self)  # the app's theme watcher holds on to a TextArea


class Editor(TextBox, inherit_bindings=False):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+a", "select_all", tooltip=N_("select all")),
        Binding("ctrl+z", "undo", tooltip=N_("undo")),
        Binding("ctrl+y", "redo", tooltip=N_("redo")),
        *text_area_bindings(without="ctrl+a ctrl+d ctrl+e ctrl+z ctrl+y ctrl+k f5 f6 f7"),
    ]
    arranging = False  # whether Shift+↑↓ and Tab move whole lines

    @dataclass
    class Replaced(Message):
        """Much of this text has just gone at a stroke."""

        text: str

    class TooLong(Message):
        """A paste was refused."""

    def __init__(self, code: str) -> None:
        self._highlighted: tuple[tuple[str, Look] | None, list[Line]] = (None, [])
        self._drawn: tuple[object, dict[int, Strip]] = (None, {})
        self._wrapped_width = 0
        super().__init__(code, show_line_numbers=True)

    def get_line(self, line_index: int) -> Text:
        state = (self.text, look_of(self.app))
        if self._highlighted[0] != state:
            self._highlighted = (state, highlight(*state))
        lines = self._highlighted[1]
        pieces = lines[line_index] if line_index < len(lines) else []
        line = Text.assemble(*(piece[:2] for piece in pieces), end="", no_wrap=True)
        if self.selected_text == BLANK and line_index == self.selection.start[0]:
            line.stylize("underline", *sorted(column for _row, column in self.selection))
        return line

    def render_line(self, y: int) -> Strip:
        """TextArea redraws every line when its height changes, as it does with each verdict."""
        widths = (self.size.width, self.wrap_width, self._wrapped_width)
        state = (self.text, self.selection, widths, self.has_focus, self.app.theme)
        if self._drawn[0] != state:
            self._drawn = (state, {})
        strips, row = self._drawn[1], y + self.scroll_offset.y
        if row not in strips:
            strips[row] = uncached_line(self, y, cursor=self.selected_text != BLANK)
        return strips[row]

    def on_resize(self) -> None:
        """Lines are drawn at a new width once before this event wraps them to it."""
        self._wrapped_width = self.size.width

    def on_unmount(self) -> None:
        self._drawn = (None, {})

    def edit(self, edit: Edit) -> EditResult:
        before = self.text
        result = super().edit(edit)
        if len(result.replaced_text) >= min(WHOLESALE, len(before)):
            self.post_message(self.Replaced(before))
        return result

    def undo(self) -> None:
        if (
            sum(len(edit.text) for last in self.history.undo_stack[-1:] for edit in last)
            >= WHOLESALE
        ):
            self.post_message(self.Replaced(self.text))
        super().undo()

    @property
    def blanks(self) -> list[Selection]:
        return [
            Selection((row, column), (row, column + len(BLANK)))
            for row, column in find_blanks(self.text)
        ]

    def jump(self, direction: int) -> None:
        """Select the next or previous blank. Where there is none, indent or dedent."""
        blanks, here = self.blanks, min(self.selection)
        if not blanks:
            self._shift(direction)
        elif direction > 0:
            onward = (b for b in blanks if b.start >= here and b != self.selection)
            self.selection = next(onward, blanks[0])
        else:
            self.selection = next((b for b in blanks[::-1] if b.start < here), blanks[-1])

    def rewrite(self, code: str) -> None:
        """Replace the whole text, in a way that undo takes back."""
        self.history.checkpoint()
        self.replace(inert(code), (0, 0), self.document.end)
        self.start()

    def start(self) -> None:
        self.selection = next(iter(self.blanks), Selection.cursor(self.document.end))

    def point_at(self, line: int) -> None:
        """Go to a line that a verdict names, and to its blank if it has one."""
        row = min(line, self.document.line_count) - 1
        blanks = [blank for blank in self.blanks if blank.start[0] == row]
        if blanks or row != self.cursor_location[0]:
            self.selection = next(iter(blanks), Selection.cursor((row, len(self.document[row]))))

    def paste(self, text: str) -> None:
        room = MAX_CHARACTERS - len(self.text) + len(self.selected_text)
        text = text[: 2 * max(room, 0) + 2].replace("\r\n", "\n").replace("\r", "\n")
        if len(text := inert(text).expandtabs(len(INDENT))) > room:
            self.post_message(self.TooLong())
        else:
            self._insert(text)

    def type(self, text: str) -> None:
        self._insert("\n" + " " * self._next_indent() if text == "\n" else text)

    def move_line(self, by: int) -> None:
        row, column = self.cursor_location
        top = min(row, row + by)
        if 0 <= top < self.document.line_count - 1:
            upper, lower = self.document[top], self.document[top + 1]
            with self.prevent(self.Replaced):
                self.replace(f"{lower}\n{upper}", (top, 0), (top + 1, len(lower)))
            self.move_cursor((row + by, column))

    def action_delete_left(self) -> None:
        if self.selection.is_empty and self._before.isspace():
            row, column = self.cursor_location
            self.delete((row, (column - 1) // len(INDENT) * len(INDENT)), (row, column))
        else:
            super().action_delete_left()

    @property
    def _before(self) -> str:
        row, column = min(self.selection)
        return self.document[row][:column]

    def _insert(self, text: str) -> None:
        start, end = sorted(self.selection)
        # Typing anywhere on a blank replaces it, however the cursor got there.
        if start == end and text.strip():
            start, end = next((b for b in self.blanks if b.start <= start <= b.end), (start, end))
        self.replace(text, start, end, maintain_selection_offset=False)

    def _next_indent(self) -> int:
        before = self._before
        depth = len(before) - len(before.lstrip(" "))
        statement = before.partition("#")[0].strip()
        if statement.endswith((":", "(", "[", "{")):
            depth += len(INDENT)
        elif statement.partition(" ")[0] in _ENDS_A_BLOCK and not _is_open(statement):
            depth = max(0, depth - len(INDENT))
        return depth

    def _shift(self, direction: int) -> None:
        if direction > 0 and self.selection.is_empty and not self.arranging:
            self._insert(INDENT[len(self._before) % len(INDENT) :])
            return
        (first, _start), (last, end) = sorted(self.selection)
        last -= last > first and end == 0
        old = [self.document[row] for row in range(first, last + 1)]
        new = [INDENT + line if direction > 0 else _dedented(line) for line in old]
        whole: tuple[Location, Location] = ((first, 0), (last, len(old[-1])))
        was = self.selection
        with self.prevent(self.Replaced):
            self.replace("\n".join(new), *whole)
        if was.is_empty:
            self.move_cursor((first, max(0, was.end[1] + len(new[0]) - len(old[0]))))
        else:
            self.selection = Selection((first, 0), (last, len(new[-1])))


def _dedented(line: str) -> str:
    return line[: len(INDENT)].lstrip(" ") + line[len(INDENT) :]


def _is_open(statement: str) -> bool:
    return sum(map(statement.count, "([{")) > sum(map(statement.count, ")]}"))
