"""Textual's OptionList, with options that are laid out for the width that they get."""

from collections.abc import Callable, Sequence
from typing import ClassVar, NamedTuple

from textual.binding import Binding, BindingType
from textual.css.styles import RulesMap
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual
from textual.widgets import OptionList

from tutor.drawing import Look
from tutor.drawing.lines import Line, Piece, align, gap, restyled
from tutor.i18n import N_
from tutor.ui.themes import look_of
from tutor.ui.widgets.panel import to_strip


class Item(NamedTuple):
    paint: Callable[[int, Look], list[Line]]
    choose: Callable[[], object]


class Menu(OptionList, inherit_bindings=False):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down,tab", "cursor_down", N_("Choose"), key_display="↑↓"),
        Binding("up,shift+tab", "cursor_up"),
        Binding("home", "first"),
        Binding("end", "last"),
        Binding("pageup", "page_up"),
        Binding("pagedown", "page_down"),
        Binding("enter", "select"),
    ]

    def __init__(
        self, items: Sequence[Item], verb: str = "", *, spaced: bool = True, id: str | None = None
    ) -> None:
        """`verb` says what Enter does. `spaced` puts a blank line between items that leave room."""
        super().__init__(id=id, compact=True)
        self.verb, self._spaced = verb, spaced
        self.can_select = True
        self._blocks: dict[tuple[int, int, Look], list[list[Line]]] = {}
        self.show(items, 0)

    @property
    def index(self) -> int:
        return self.highlighted or 0

    def show(self, items: Sequence[Item], index: int) -> None:
        self._items = items
        self._blocks.clear()
        self.set_options(_Prompt(self, at) for at in range(len(items)))
        self.highlighted = index
        self.repaint()

    def repaint(self) -> None:
        self._blocks.clear()
        if self.options:  # replacing any prompt has them all measured and drawn again
            self.replace_option_prompt_at_index(0, self.options[0].prompt)
            self.scroll_to_highlight()

    def key_labels(self) -> dict[str, str]:
        return {"select": self.verb}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bool(self.options) and (self.can_select or action != "select")

    def watch_highlighted(self, highlighted: int | None) -> None:
        self.repaint()
        super().watch_highlighted(highlighted)

    def on_resize(self) -> None:
        self.call_next(self.scroll_to_highlight)

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        self._items[selected.option_index].choose()

    def blocks(self, width: int) -> list[list[Line]]:
        """The lines of each item."""
        key = _width, height, look = width, self.size.height, look_of(self.app)
        if key not in self._blocks:
            blocks = [
                [
                    _marked(line, width, look, at == self.index)
                    for line in item.paint(width - 2, look)
                ]
                for at, item in enumerate(self._items)
            ]
            if self._spaced and sum(len(block) + 1 for block in blocks) - 1 <= height:
                for block in blocks[:-1]:
                    block.append([])
            self._blocks[key] = blocks
        return self._blocks[key]


def _marked(line: Line, width: int, look: Look, is_highlighted: bool) -> Line:
    """With a bar as well as a background, which not every terminal has."""
    if not is_highlighted:
        return align([gap(2), *line], width)
    line = align([Piece("▌ ", look.palette["accent"]), *line], width)
    return restyled(line, f"on {look.surface}") if look.surface else line


class _Prompt(Visual):
    def __init__(self, menu: Menu, index: int) -> None:
        self._menu, self._index = menu, index

    def render_strips(
        self, width: int, height: int | None, style: Style, options: RenderOptions
    ) -> list[Strip]:
        lines = self._menu.blocks(width)[self._index]
        return [to_strip(line, width, style.rich_style) for line in lines]

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width

    def get_height(self, rules: RulesMap, width: int) -> int:
        return len(self._menu.blocks(width)[self._index])
