"""What the keys of the screen below do, as its bindings say."""

from collections.abc import Mapping
from functools import partial

from textual.binding import ActiveBinding

from tutor.drawing import Look
from tutor.drawing.lines import Line, Piece, hanging, paragraph
from tutor.i18n import _
from tutor.session import Session
from tutor.ui.screens.page import Sheet
from tutor.ui.widgets.key_bar import Command, caption, commands
from tutor.ui.widgets.menu import Item, Menu
from tutor.ui.widgets.panel import Panel, note

MOST_KEYS = 2
KEYS_WIDTH = 16


class HelpPage(Sheet):
    """Choosing a line does what it says, for terminals that keep some keys to themselves."""

    def __init__(self, session: Session, active: Mapping[str, ActiveBinding]) -> None:
        items = [
            Item(partial(_paint, command), partial(self._run, command))
            for command in commands(active)
            if command.binding.tooltip
        ]
        advice = _(
            "The mouse works too; hold Shift to select text with it. "
            "To work in your own editor, or with a screen reader, see “tutor --help”."
        )
        menu = Menu(items, _("Do it"), spaced=False)
        super().__init__(session, _("Help"), menu, Panel(note(advice, "muted"), id="advice"))

    def _run(self, command: Command) -> None:
        self.app.call_later(self.app.pop_screen)
        self.app.call_later(self.app.run_action, command.binding.action, command.node)


def _paint(command: Command, width: int, look: Look) -> list[Line]:
    keys = " ".join([caption(key) for key in command.keys if "super" not in key.key][:MOST_KEYS])
    mark = Piece(f"{keys} ".ljust(KEYS_WIDTH), look.palette["accent"])
    return hanging([mark], paragraph(_(command.binding.tooltip), width - len(mark.text)))
