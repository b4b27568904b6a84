"""What the replay, the console and the curves share: work in the sandbox that ends with them."""

import asyncio
from collections.abc import Callable
from typing import Any, ClassVar, TypeVar

from textual.binding import Binding, BindingType

from tutor.course.model import Step
from tutor.i18n import N_
from tutor.sandbox import Cancellation
from tutor.session import Session
from tutor.ui.screens.page import COMMON, Page

T = TypeVar("T")
PATIENCE_SECONDS = 0.15  # quicker work needs no “Running…” before it


class DebuggingPage(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "app.pop_screen", N_("Back to the editor"), group=COMMON),
    ]

    def __init__(self, session: Session, step: Step, code: str, title: str) -> None:
        """Raises `InputError` if the exercise is broken."""
        super().__init__(session, step.title, title)
        self.code = code.removeprefix("\ufeff")  # as the checker does
        self.exercise = session.runtime.checker.exercise(step)
        self.cancellation = Cancellation()

    def in_background(self, work: Callable[[], Any]) -> None:
        """Run a coroutine function for as long as this page is open."""
        self.run_worker(work)

    async def in_thread(self, job: Callable[[Cancellation], T]) -> T:
        return await asyncio.to_thread(job, self.cancellation)

    def on_unmount(self) -> None:
        self.cancellation.cancel()
