"""A figure's controls, one widget each."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.message import Message
from textual.widgets import TextArea

from tutor.drawing import Look
from tutor.drawing.lines import Line, Piece, align, clean, clickable, cut, gap, width_of
from tutor.i18n import N_, _
from tutor.kit.controls import Control, Dial, Field, Keypad, Value
from tutor.ui.widgets.editor import TextBox, text_area_bindings
from tutor.ui.widgets.panel import Panel

LONGEST_TRACK = 41
LONGEST_TEXT = 20_000  # characters: ten long abstracts


class Controls(VerticalScroll, can_focus=False, inherit_bindings=False):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down,tab", "app.focus_next", key_display="↑↓", tooltip=N_("choose a control")),
        Binding("up,shift+tab", "app.focus_previous"),
    ]

    class Changed(Message):
        """`values` has changed."""

    def __init__(self) -> None:
        super().__init__()
        self.values: dict[str, Value] = {}
        self.by_name: dict[str, Control] = {}

    async def offer(self, controls: Sequence[Control]) -> None:
        before, self.by_name = self.by_name, {control.name: control for control in controls}
        self.display = bool(controls)
        if _kinds(before) != _kinds(self.by_name):
            focused = getattr(self.screen.focused, "control_name", "")
            async with self.batch():
                await self.remove_children()
                await self.mount_all(_WIDGETS[type(each)](self, each.name) for each in controls)
                rows = {row.control_name: row for row in self._rows()}
                if row := rows.get(focused) or next(iter(rows.values()), None):
                    self.screen.set_focus(row, scroll_visible=False)
        elif before != self.by_name:
            for row in self._rows():
                row.repaint()

    def set_value(self, name: str, value: Value) -> None:
        self.values[name] = value
        self.post_message(self.Changed())

    def label(self, name: str, is_active: bool, look: Look) -> Line:
        style = look.strong("accent") if is_active else ""
        widest = max(cell_len(control.label) for control in self.by_name.values())
        label = [Piece(self.by_name[name].label, style)]
        width = min(widest, (self.size.width or self.app.size.width) // 2)
        return [Piece("▸ " if is_active else "  ", style), *align(label, width), gap(1)]

    def key_labels(self) -> dict[str, str]:
        return {"focus_next": _("Choose") * (len(self.by_name) > 1)}

    def _rows(self) -> "list[_Row | _Text]":
        return [row for row in self.walk_children() if isinstance(row, _Row | _Text)]


def _kinds(controls: dict[str, Control]) -> list[tuple[str, type]]:
    return [(name, type(control)) for name, control in controls.items()]


class _Row(Panel, can_focus=True):
    def __init__(self, controls: Controls, name: str) -> None:
        super().__init__()
        self.controls, self.control_name = controls, name

    def paint(self, width: int, height: int) -> list[Line]:
        if self.control_name not in self.controls.by_name:  # it is being removed
            return [[]]
        label = self.controls.label(self.control_name, self.has_focus, self.look)
        return [label + self.paint_value(width - width_of(label))]

    def paint_value(self, width: int) -> Line:
        raise NotImplementedError

    def watch_has_focus(self, _has_focus: bool) -> None:
        self.repaint()

    def set_value(self, value: Value, name: str = "") -> None:
        self.controls.set_value(name or self.control_name, value)
        self.repaint()


class _Dial(_Row):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "move(1)", key_display="←→", tooltip=N_("move it; Shift: faster")),
        Binding("left", "move(-1)"),
        Binding("shift+right", "leap(1)"),
        Binding("shift+left", "leap(-1)"),
        Binding("home", "go(0)"),
        Binding("end", "go(-1)"),
        Binding("space", "tick"),
    ]

    @property
    def dial(self) -> Dial:
        """Keys can come faster than pictures: apply what was set since it was drawn."""
        dial, values = self.controls.by_name[self.control_name], self.controls.values
        assert isinstance(dial, Dial)
        if values.get(dial.name) in dial.options:
            dial = replace(dial, index=dial.options.index(values[dial.name]))
        if dial.ticked is not None:
            dial = replace(dial, ticked=bool(values.get(dial.tick_name, dial.ticked)))
        return dial

    def key_labels(self) -> dict[str, str]:
        dial = self.controls.by_name.get(self.control_name)
        is_stepper = isinstance(dial, Dial) and dial.kind == "stepper"
        has_box = isinstance(dial, Dial) and dial.ticked is not None
        return {"move(1)": _("Step") if is_stepper else _("Change"), "tick": _("Tick") * has_box}

    def action_move(self, by: int) -> None:
        self.set_value(self.dial.moved(by))

    def action_leap(self, direction: int) -> None:
        self.action_move(direction * max(2, len(self.dial.options) // 10))

    def action_go(self, index: int) -> None:
        self.set_value(self.dial.options[min(index, len(self.dial.options) - 1)])

    def action_tick(self) -> None:
        if self.dial.ticked is None:
            self.action_move(1)
        else:
            self.set_value(not self.dial.ticked, self.dial.tick_name)

    async def on_mouse_move(self, event: events.MouseMove) -> None:
        action = event.style.meta.get("action", "")
        if event.button == 1 and self.has_focus and action.startswith("go("):
            await self.run_action(action)

    def paint_value(self, width: int) -> Line:
        dial = self.dial
        colour = self.look.palette["accent" if self.has_focus else "muted"]
        shown = [Piece(clean(dial.shown), "bold" if self.has_focus else "")]
        if dial.kind == "toggle":
            return clickable([self._box(bool(dial.index)), gap(1), *shown], "move(1)")
        if dial.kind != "slider":
            onward = [*cut(shown, max(1, width - 4)), Piece(" ▸", colour)]
            return [Piece("◂ ", colour, action="move(-1)"), *clickable(onward, "move(1)")]
        dials = (each for each in self.controls.by_name.values() if isinstance(each, Dial))
        value_width = max(4, *(cell_len(each.shown) for each in dials if each.kind == "slider"))
        after = align(shown, value_width + 1, "right")
        if dial.ticked is not None:
            after += clickable([gap(1), self._box(dial.ticked)], "tick")
        return (
            self._track(dial, max(3, min(LONGEST_TRACK, width - width_of(after))), colour) + after
        )

    def _box(self, ticked: bool) -> Piece:
        palette = self.look.palette
        return Piece("[x]", palette["good"]) if ticked else Piece("[ ]", palette["muted"])

    def _track(self, dial: Dial, width: int, colour: str) -> Line:
        last = len(dial.options) - 1
        knob = round(dial.index / max(last, 1) * (width - 1))
        return [
            Piece(
                "●" if cell == knob else "━" if cell < knob else "─",
                colour if cell <= knob else self.look.palette["muted"],
                action=f"go({round(cell / (width - 1) * last)})",
            )
            for cell in range(width)
        ]


class _Keypad(_Row):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "point(1)", N_("Point"), key_display="←→"),
        Binding("left", "point(-1)"),
        Binding("enter,space", "press", N_("Play")),
        Binding("backspace", "take_back(1)", N_("Undo")),
        Binding("delete", "take_back", N_("Start again")),
    ]
    _cursor = 0

    @property
    def keypad(self) -> Keypad:
        keypad = self.controls.by_name[self.control_name]
        assert isinstance(keypad, Keypad)
        return replace(keypad, pressed=str(self.controls.values.get(keypad.name, keypad.pressed)))

    def on_key(self, event: events.Key) -> None:
        if event.is_printable and event.character in list(self.keypad.keys):
            event.stop()
            self.action_press(self.keypad.keys.index(event.character or ""))

    def action_point(self, by: int) -> None:
        self._cursor = (self._cursor + by) % len(self.keypad.keys)
        self.repaint()

    def action_press(self, at: int | None = None) -> None:
        self._cursor = (self._cursor if at is None else at) % len(self.keypad.keys)
        self.set_value(self.keypad.pressed + self.keypad.keys[self._cursor])

    def action_take_back(self, count: int = 0) -> None:
        self.set_value(self.keypad.pressed[:-count])

    def paint_value(self, width: int) -> Line:
        line = [bar := Piece("│", self.look.palette["muted"])]
        for at, key in enumerate(self.keypad.keys):
            style = "reverse bold" if self.has_focus and at == self._cursor else ""
            line += [Piece(f" {key} ", style, action=f"press({at})"), bar]
        return line


class _Text(TextBox, inherit_bindings=False):
    """One paragraph: a TextArea rather than an Input, so that it wraps."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+u", "clear", N_("Clear")),
        Binding("enter", "apply"),
        *text_area_bindings(without="up down f5 f6 f7 ctrl+u ctrl+x ctrl+d"),
    ]

    def __init__(self, controls: Controls, name: str) -> None:
        self.controls, self.control_name = controls, name
        self._touched = name in controls.values
        super().__init__(self._field.text, highlight_cursor_line=False)
        self.move_cursor(self.document.end)

    @property
    def _field(self) -> Field:
        field = self.controls.by_name.get(self.control_name)
        return field if isinstance(field, Field) else Field("", "", "", live=False)

    def repaint(self) -> None:
        """Until it is touched, it follows the figure's own suggestion."""
        if not self._touched and self.text != self._field.text:
            with self.prevent(TextArea.Changed):
                self.load_text(self._field.text)
            self.move_cursor(self.document.end)

    def key_labels(self) -> dict[str, str]:
        return {"apply": "" if self._field.live else _("Apply")}

    def type(self, text: str) -> None:
        if text != "\n":
            super().type(text[: max(0, LONGEST_TEXT - len(self.text) + len(self.selected_text))])
        else:
            self.action_apply()

    def paste(self, text: str) -> None:
        if self._field.live and not self._touched:
            self.select_all()  # it replaces the figure's own example
        self.type(clean(" ".join(text[:LONGEST_TEXT].split())))

    def on_text_area_changed(self, event: TextArea.Changed) -> None:
        self._touched = True
        if self._field.live:
            self.action_apply()

    def action_clear(self) -> None:
        self.clear()

    def action_apply(self) -> None:
        self.controls.set_value(self.control_name, self.text)


class _LabelledText(Horizontal):
    def __init__(self, controls: Controls, name: str) -> None:
        super().__init__()
        self._text, self._label = _Text(controls, name), Panel(self._paint_label)

    def compose(self) -> ComposeResult:
        yield self._label
        yield self._text

    def on_descendant_focus(self) -> None:
        self._label.repaint()

    def on_descendant_blur(self) -> None:
        self._label.repaint()

    def _paint_label(self, width: int, height: int, look: Look) -> list[Line]:
        controls, name = self._text.controls, self._text.control_name
        if name not in controls.by_name:
            return []
        label = controls.label(name, self._text.has_focus, look)
        self._label.styles.width = width_of(label)
        return [label]


_WIDGETS: dict[type, "type[_Row | _LabelledText]"] = {
    Dial: _Dial,
    Keypad: _Keypad,
    Field: _LabelledText,
}
