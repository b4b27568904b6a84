"""The active bindings, at the foot of every screen. Textual's Footer has one row; they need two."""

import os
from collections.abc import Mapping
from typing import NamedTuple

from textual.binding import ActiveBinding, Binding
from textual.dom import DOMNode

from tutor.drawing.lines import Line, Piece, clickable, flow
from tutor.i18n import _
from tutor.ui.widgets.panel import Panel

ROWS = 2
# The keys that VS Code keeps from its terminal. Help, on Ctrl+O, can do all that they do.
_TAKEN = {"vscode": "ctrl+p ctrl+q ctrl+g ctrl+e ctrl+f ctrl+j ctrl+k f1 f3 f5 f10"}


class Command(NamedTuple):
    """An action, with all the keys that now lead to it."""

    node: DOMNode
    binding: Binding  # as that node declares it
    keys: list[Binding]

    @property
    def is_common(self) -> bool:
        """Whether it belongs to the frame, rather than to what the screen shows."""
        return self.node is self.node.app or self.binding.group is not None


def commands(active: Mapping[str, ActiveBinding]) -> list[Command]:
    """Those of the outer widgets first, then the screen's and the app's, each as declared."""
    found: dict[tuple[DOMNode, str], Command] = {}
    for node, binding, _enabled, _tooltip in active.values():
        # A widget may give one more key to an action that its screen declares and describes.
        owner = node.screen if binding.action.startswith("screen.") else node
        name = owner, binding.action.removeprefix("screen.")
        keys = [*found[name].keys, binding] if name in found else [binding]
        keys.sort(key=lambda each: (is_taken(each), each.key in ("left", "right", "space")))
        found[name] = Command(owner, max(keys, key=lambda each: len(each.tooltip)), keys)

    def place(command: Command) -> tuple[bool, int, int]:
        depth = len(command.node.ancestors)
        actions = [getattr(each, "action", "") for each in command.node.BINDINGS]
        order = [*actions, command.binding.action].index(command.binding.action)
        return depth <= 1, abs(depth - 1), order

    return sorted(found.values(), key=place)


def labelled(active: list[Command]) -> list[tuple[Command, str]]:
    """A node's `key_labels` gives those that change, by action. An empty one hides the key."""
    nodes = {command.node for command in active}
    changing: dict[DOMNode, dict[str, str]]
    changing = {node: getattr(node, "key_labels", dict)() for node in nodes}

    def label(node: DOMNode, binding: Binding) -> str:
        usual = _(binding.description) if binding.show else ""
        return changing[node].get(binding.action.removeprefix("app."), usual)

    return [(each, text) for each in active if (text := label(each.node, each.binding))]


def is_taken(binding: Binding) -> bool:
    return binding.key in _TAKEN.get(os.environ.get("TERM_PROGRAM", ""), "").split()


def caption(binding: Binding) -> str:
    names = {
        "enter": _("Enter"),
        "escape": _("Esc"),
        "space": _("Space"),
        "delete": _("Del"),
        "shift+tab": _("Shift+Tab"),
        "question_mark": "?",
    }
    return binding.key_display or names.get(binding.key) or binding.key.title()


class KeyBar(Panel):
    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _screen: self.repaint())

    def paint(self, width: int, height: int) -> list[Line]:
        active = labelled(commands(self.screen.active_bindings))
        shown = [command for command, _label in active if not is_taken(command.keys[0])]
        own = [command for command in shown if not command.is_common]
        common = [command for command in shown if command.is_common]
        entries = {id(command): self._entry(command, label) for command, label in active}

        def rows(group: list[Command], between: int = 2) -> list[Line]:
            return flow([list(entries[id(command)]) for command in group], width, between)

        # A row for each group reads best. Failing that, fill the rows; then let keys go.
        for between in (3, 2):
            lines = [*(rows(own, between) or [[]]), *rows(common, between)]
            if len(lines) <= ROWS:
                return lines
        spare = [each for each in common[1:] if each.binding.action not in ("app.help", "quit")]
        while len(lines := rows(own + common)) > ROWS and (spare or len(own) > 1):
            if len(own) > 1 and (len(rows(own)) > 1 or not spare):
                own.pop()
            else:
                common.remove(spare.pop())
        return lines

    def _entry(self, command: Command, label: str) -> Line:
        key = command.keys[0]
        look = self.look
        entry = [
            Piece(caption(key), look.strong("accent")),
            Piece(f" {label}", look.palette["muted"]),
        ]
        return clickable(entry, f"app.simulate_key({key.key!r})")
