"""The app: it owns the session, moves between pages and hands them the keys."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from textual import events
from textual.app import App
from textual.message import Message

from tutor import terminal
from tutor.course.model import Step
from tutor.i18n import _
from tutor.progress.revision import Review, reviews
from tutor.session import Session
from tutor.ui.frames import FrameWriter
from tutor.ui.pages.home import HomePage
from tutor.ui.pages.page import Page
from tutor.ui.themes import look_of, textual_theme

if TYPE_CHECKING:
    from textual.widgets.text_area import EditHistory

HOME, LESSON, CONTENTS, REVIEW = "home", "lesson", "contents", "review"
UNDECODABLE = "\ufffd"


class SessionChanged(Message):
    def can_replace(self, message: Message) -> bool:
        return isinstance(message, SessionChanged)


class TutorApp(App[None]):
    """Pages other than the home screen are imported when first opened, for a quick launch."""

    CSS_PATH = "tutor.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    AUTO_FOCUS = None

    def __init__(self, session: Session, start: Step | str | None = None) -> None:
        """`start` is a step or the name of a screen; by default, the screen that was open last."""
        super().__init__()
        self.session, self._start = session, start
        self.failure: Exception | None = None
        self.undo_histories: dict[str, tuple[str, EditHistory]] = {}
        self.animation_level = "none"
        self._frames = FrameWriter(terminal.colours())
        self._themes = terminal.themes()
        for name in self._themes:
            self.register_theme(textual_theme(name))
        chosen = session.progress.preference("theme")
        self.theme = chosen if chosen in self._themes else self._themes[0]

    @property
    def page(self) -> Page:
        assert isinstance(self.screen, Page)
        return self.screen

    async def on_mount(self) -> None:
        def relay() -> None:
            self.post_message(SessionChanged())

        self.session.on_change = relay
        start = self._start or self.session.progress.preference("screen", HOME)
        if isinstance(start, Step):
            await self.open_step(start)
        elif start == LESSON:
            await self.open_step(self.session.resume())
        elif start == CONTENTS:
            await self.open_contents(self.session.resume())
        elif start == HOME:
            await self.open_home()
        else:
            rounds = reviews(self.session.catalogue, self.session.progress)
            review = next((review for review in rounds if review.key == start), None)
            await (self.open_round(review) if review else self.open_review())

    async def open_home(self) -> None:
        self.session.progress.store.load()  # another sitting may have got further
        await self._open(HOME, lambda: HomePage(self.session))

    async def open_contents(self, at: Step) -> None:
        from tutor.ui.pages.contents import ContentsPage

        await self._open(CONTENTS, lambda: ContentsPage(self.session, at))

    async def open_step(self, step: Step) -> None:
        from tutor.ui.pages.lesson import LessonPage

        await self._open(LESSON, lambda: LessonPage(self.session, step))

    async def open_review(self) -> None:
        from tutor.ui.pages.review import ReviewPage

        await self._open(REVIEW, lambda: ReviewPage(self.session))

    async def open_round(self, review: Review) -> None:
        from tutor.ui.pages.review import RoundPage

        await self._open(review.key, lambda: RoundPage(self.session, review))

    async def help(self) -> None:
        from tutor.ui.pages.help import help_sheet

        await self.push_screen(help_sheet(self.session))

    async def next_language(self) -> None:
        self.session.switch_language()
        await self.switch_screen(self.page.again())

    def next_theme(self) -> None:
        names: list[str] = [*self._themes, *self._themes]
        self.theme = names[names.index(self.theme) + 1]
        self.session.progress.prefer("theme", self.theme)

    async def on_event(self, event: events.Event) -> None:
        """Handle each key to the end before the next. Keys that a slow link delivers in a burst
        would otherwise overtake each other, since bindings and text take different routes."""
        if self._exit and isinstance(event, events.InputEvent | events.Paste):
            return
        if not isinstance(event, events.Key | events.Paste):
            await super().on_event(event)
        elif isinstance(event, events.Key) and event.character == UNDECODABLE:
            self.session.notify(
                "keys", _("That key was not sent as UTF-8: set the terminal to it.")
            )
        elif isinstance(self.screen, Page):
            await self.page.receive(event)

    def _handle_exception(self, error: Exception) -> None:
        """End without Textual's traceback: `run_app` saves, then says what happened."""
        self.failure = self.failure or error
        self._exception = self._exception or error
        self._exception_event.set()
        self.panic()

    def on_session_changed(self) -> None:
        for screen in self.screen_stack:
            if isinstance(screen, Page):
                screen.session_changed()

    def on_resize(self) -> None:
        self._frames.forget()

    def send_frame(self, page: Page) -> None:
        if not (self._driver and self._running) or self._batch_count or page is not self.screen:
            return
        if changes := self._frames.update(page._compositor.render_strips()):
            self._driver.write(look_of(self).spell(changes))
            page.shown()

    async def _open(self, name: str, make: Callable[[], Page]) -> None:
        self.session.progress.prefer("screen", name)
        if name in (HOME, CONTENTS, REVIEW):
            self.session.prepare(None)
        if isinstance(self.screen, Page):
            self.session.dismiss_notices()
            await self.switch_screen(make())
        else:
            await self.push_screen(make())
