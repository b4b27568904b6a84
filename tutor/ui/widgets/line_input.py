"""Textual's Input, for text that may hold anything."""

from textual import events
from textual.widgets import Input

from tutor.text import inert_line

LONGEST = 20_000


class LineInput(Input):
    def __init__(self, verb: str = "") -> None:
        """`verb` says what Enter does."""
        super().__init__(compact=True, select_on_focus=False, max_length=LONGEST)
        self.cursor_blink, self._verb = False, verb

    def key_labels(self) -> dict[str, str]:
        return {"submit": self._verb}

    def on_paste(self, event: events.Paste) -> None:
        event.prevent_default().stop()
        self.replace(inert_line(event.text[:LONGEST]), *self.selection)

    def action_paste(self) -> None:
        self.on_paste(events.Paste(self.app.clipboard))
