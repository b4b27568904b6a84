"""A lab: figures of one run, in tabs, under its progress."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from tutor.drawing import Look
from tutor.drawing.lines import Line, Piece, cut, width_of
from tutor.i18n import N_, _
from tutor.ui.screens.page import Sheet
from tutor.ui.steps.figure import FigureView
from tutor.ui.widgets.panel import Panel

_VIEW = ".view"  # kept among the controls' values


class LabView(FigureView, inherit_bindings=False):
    BINDINGS: ClassVar[list[BindingType]] = [
        *FigureView.BINDINGS[:-1],
        Binding("tab", "turn(1)", N_("Next view"), priority=True, tooltip=N_("next view of a lab")),
        Binding("shift+tab", "turn(-1)", priority=True),
        Binding("f4", "task", N_("Task"), tooltip=N_("read the task again")),
    ]

    @property
    def view(self) -> int:
        kept = self.controls.values.get(_VIEW, 0)
        return kept % len(self.titles) if self.titles and isinstance(kept, int) else 0

    def key_labels(self) -> dict[str, str]:
        return {"train": _("Train")}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        possible = {"turn": len(self.titles) > 1, "task": not self.telling.display}
        return possible.get(action, super().check_action(action, parameters))

    def trains_on_opening(self) -> bool:
        return False

    async def action_turn(self, by: int) -> None:
        await self.action_open_view(self.view + by)

    async def action_open_view(self, view: int) -> None:
        self.controls.values[_VIEW] = view
        self.keep_controls()
        await self.begin()  # so that the next key finds this view's controls

    async def action_task(self) -> None:
        text = Panel(self.paint_telling, id="sheet")
        await self.app.push_screen(Sheet(self.session, self.step.title, text))

    async def show_picture(self) -> None:
        """Once it has begun, a run takes the room of the task."""
        has_begun = bool(self.history and self.run and not self.history.problem)
        self.telling.display = not has_begun or self.screen.has_class("-tall")
        await super().show_picture()

    def paint_status(self, width: int, height: int, look: Look) -> list[Line]:
        if not self.titles:
            return []
        tabs = [
            Piece(f" {title} ", look.palette["muted"], action=f"open_view({index})")
            for index, title in enumerate(self.titles)
        ]
        tabs[self.view] = tabs[self.view]._replace(style=f"bold reverse {look.palette['accent']}")
        first = 0
        while first < self.view and width_of(tabs[first : self.view + 1]) > width:
            first += 1
        return [self.run_line(width, look), cut(tabs[first:], width)]
