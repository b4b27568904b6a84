"""The app: it owns the session, and moves between screens."""

import asyncio
import signal
from collections.abc import Callable
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.message import Message

from tutor.classroom.enrolment import Enrolment
from tutor.drawing import terminal
from tutor.i18n import N_, _
from tutor.progress.revision import reviews
from tutor.session import Session
from tutor.ui.input import deliver_in_order
from tutor.ui.internals import BaseApp
from tutor.ui.navigation import ASSIGNMENT, CONTENTS, EXAM, HOME, LESSON, REVIEW, Open
from tutor.ui.screens.page import Page
from tutor.ui.themes import textual_theme

UNDECODABLE = "\ufffd"
INPUT = "input"  # the group of the worker that delivers it


class SessionChanged(Message):
    def can_replace(self, message: Message) -> bool:
        return isinstance(message, SessionChanged)


class TutorApp(BaseApp):
    """Pages are imported when first opened, for a quick launch."""

    CSS_PATH = "tutor.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    AUTO_FOCUS = None
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+q", "quit", N_("Quit"), priority=True, tooltip=N_("quit; all is saved")),
        Binding("ctrl+c", "interrupt", show=False),
    ]

    def __init__(
        self, session: Session, start: Open | None = None, only: Callable[[], Page] | None = None
    ) -> None:
        """By default it starts on the screen that was open last. `only` replaces the learner's."""
        super().__init__()
        self.session, self._only = session, only
        self.enrolment = Enrolment(session)
        self.input: asyncio.Queue[events.Event] = asyncio.Queue()
        self.animation_level = "none"
        self._opened = start or Open(session.progress.preference("screen", HOME))
        self._themes = terminal.themes()
        for name in self._themes:
            self.register_theme(textual_theme(name))
        chosen = session.progress.preference("theme")
        self.theme = chosen if chosen in self._themes else self._themes[0]
        self.stylesheet.set_variables(self.get_css_variables())
        self._styled_for: str = self.theme

    @property
    def page(self) -> Page:
        assert isinstance(self.screen, Page)
        return self.screen

    def refresh_css(self, animate: bool = True) -> None:
        """Choosing the first theme would otherwise have the launch parse every style twice."""
        if self._styled_for != self.theme:
            self._styled_for = self.theme
            super().refresh_css(animate)

    async def on_mount(self) -> None:
        def relay() -> None:
            self.post_message(SessionChanged())

        if not self.is_headless:
            # Ctrl+Z is undo. Once the terminal is given back, it would stop the last save half-way.
            signal.signal(signal.SIGTSTP, signal.SIG_IGN)
        self.session.on_change = relay
        self.app_resume_signal.subscribe(self, lambda _app: self.frames.forget(), immediate=True)
        await self.push_screen(self._page_for(self._opened))
        if self.enrolment.assignment and self._opened.screen not in (HOME, ASSIGNMENT):
            reminder = _(
                "Your work on the assignment goes to {teacher}.", teacher=self.enrolment.teacher
            )
            self.session.notify("joined", reminder)
        self.run_worker(deliver_in_order(self, self.input, self._deliver), group=INPUT)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded:
            self.input.put_nowait(event)
        elif not isinstance(
            event, events.AppBlur
        ):  # which would take the focus, and the keys, away
            await super().on_event(event)

    async def _deliver(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and event.character == UNDECODABLE:
            advice = _("That key was not sent as UTF-8: set the terminal to it.")
            self.session.notify("keys", advice)
        else:
            self.page.ensure_focus()
            await super().on_event(event)

    async def on_open(self, request: Open) -> None:
        self.session.dismiss_notices()
        await self.switch_screen(self._page_for(request))

    def on_session_changed(self) -> None:
        for screen in self.screen_stack:
            if isinstance(screen, Page):
                screen.session_changed()

    async def action_quit(self) -> None:
        self.workers.cancel_group(self, INPUT)
        self.exit()

    async def action_interrupt(self) -> None:
        """Ctrl+C quits, except where it means “copy”."""
        if not (self.focused and self.focused.check_consume_key("c", "c")):
            await self.action_quit()

    async def action_next_language(self) -> None:
        self.session.switch_language()
        step = self.page.step and self.session.translated(self.page.step)
        await self.switch_screen(self._page_for(Open(self._opened.screen, step)))

    def action_next_theme(self) -> None:
        names: list[str] = [*self._themes, *self._themes]
        self.theme = names[names.index(self.theme) + 1]
        self.session.progress.prefer("theme", self.theme)

    async def action_help(self) -> None:
        from tutor.ui.screens.help import HelpPage

        await self.push_screen(HelpPage(self.session, self.page.active_bindings))

    def _home(self) -> Page:
        from tutor.ui.screens.home import HomePage

        return HomePage(self.session, self.enrolment)

    def _page_for(self, request: Open) -> Page:
        if self._only:
            return self._only()
        session, name = self.session, request.screen
        self.enrolment.refresh()
        if self.enrolment.assignment and request.step:  # it may date from before a hint was closed
            request = Open(name, session.translated(request.step))
        self._opened = request
        session.progress.prefer("screen", name)
        if name in (HOME, ASSIGNMENT, CONTENTS, REVIEW):
            session.prepare(None)
        if name == ASSIGNMENT and self.enrolment.assignment:
            from tutor.ui.screens.assignment import AssignmentPage

            return AssignmentPage(session, self.enrolment, self.enrolment.assignment)
        if name in (HOME, ASSIGNMENT):
            session.progress.store.load()  # another sitting may have got further
            return self._home()
        if name == CONTENTS:
            from tutor.ui.screens.contents import ContentsPage

            return ContentsPage(session, request.step or session.resume())
        if name == LESSON:
            from tutor.ui.screens.lesson import LessonPage

            return LessonPage(session, request.step or session.resume())
        if name.startswith(EXAM):
            from tutor.ui.screens.exam import exam_page

            return exam_page(session, name, request.step) or self._home()
        from tutor.ui.screens.review import ReviewPage, RoundPage

        due = {review.key: review.step for review in reviews(session.catalogue, session.progress)}
        step = request.step or due.get(name)
        return RoundPage(session, step, name) if step else ReviewPage(session)
