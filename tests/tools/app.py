"""Drive the app in this process, without a terminal."""

import asyncio
from contextlib import asynccontextmanager
from pathlib import Path

from textual import events
from textual.keys import _character_to_key

from tutor.course.catalogue import course_folders
from tutor.drawing.lines import plain, width_of
from tutor.drawing.picture import shortfalls
from tutor.progress import Progress
from tutor.session import Session
from tutor.ui.app import INPUT, TutorApp
from tutor.ui.input import settled
from tutor.ui.navigation import LESSON, Open
from tutor.ui.steps.figure import FigureView
from tutor.ui.steps.text import BrokenView
from tutor.ui.widgets.menu import Menu
from tutor.ui.widgets.panel import Panel

SAMPLE = Path(__file__).parents[1] / "ui" / "sample"  # a course with a step of each kind
PATIENCE_SECONDS = 120


async def until(condition):
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not condition():
            await asyncio.sleep(0.005)


class Driver:
    def __init__(self, app, pilot):
        self.app, self.pilot, self.session = app, pilot, app.session

    @property
    def view(self):
        return self.app.page.view

    @property
    def rows(self):
        return self.app.page.rows()

    @property
    def text(self):
        return "\n".join(row.text.rstrip() for row in self.rows)

    async def settle(self):
        """Wait for checks, drawings and layout."""
        settling = asyncio.create_task(self._settle())
        try:
            await until(lambda: settling.done() or self.app.failure)
        finally:
            settling.cancel()
        if self.app.failure:
            raise self.app.failure

    async def _settle(self):
        await self.pilot.pause(0)
        for _round in range(2):
            await self.app.input.join()
            await settled(self.app)
            await until(lambda: all(w.is_finished or w.group == INPUT for w in self.app.workers))
        await self.pilot.pause(0)

    async def press(self, *keys):
        self.send(*keys)
        await self.settle()

    def send(self, *keys):
        """In one burst, and without waiting for their effect."""
        for key in keys:
            character = {"space": " "}.get(key, key if len(key) == 1 else None)
            name = _character_to_key(key) if len(key) == 1 else key
            self.app.post_message(events.Key(name, character))

    async def type(self, text):
        await self.press(*("enter" if character == "\n" else character for character in text))

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.settle()

    async def click(self, text):
        rows = self.text.split("\n")
        assert text in self.text, self.text
        y = next(y for y, row in enumerate(rows) if text in row)
        x = rows[y].index(text)
        for event in (events.MouseDown, events.MouseUp):
            self.app.post_message(event(None, x, y, 0, 0, 1, False, False, False))
        await self.settle()

    async def open(self, step, screen=LESSON):
        self.app.post_message(Open(screen, step))
        await self.settle()

    async def trained(self):
        """Wait until the lab on the screen has stopped."""
        await until(lambda: not self.view.history.running)
        await self.settle()

    def misfits(self):
        """What is cut off or needs scrolling on this screen."""
        page, found = self.app.page, []
        for widget in page.query("Panel, Menu, Controls, Controls TextBox"):
            lines = widget.lines if isinstance(widget, Panel) else []
            if isinstance(widget, Menu) and widget.region:
                blocks = widget.blocks(widget.scrollable_content_region.width)
                lines = [line for block in blocks for line in block]
            needed = len(lines) if isinstance(widget, Panel | Menu) else widget.virtual_size.height
            if widget.region and needed > widget.size.height:
                found.append(f"{widget} needs {needed} rows and has {widget.size.height}")
            found += [
                f"cut short: {plain(line)}"
                for line in (lines if widget.region else ())
                if width_of(line) > widget.size.width or any(piece.lost for piece in line)
            ]
        view = getattr(page, "view", None)
        if isinstance(view, FigureView):
            found += shortfalls(view.picture.drawables, *view.panel.size)
            problem = view.picture.refusal or (view.history and view.history.problem)
            if problem and view.step.id != "own-texts":  # which waits for a file
                found.append(f"an error: {problem}")
            if not "".join(map(plain, view.panel.lines)).strip():
                found.append("no picture")
        if isinstance(view, BrokenView) or (
            view and view.telling.display and not view.telling.lines
        ):
            found.append("no text")
        return found


@asynccontextmanager
async def running(start=None, *, size=(80, 24), course=None):
    """The app at a step's key, an id as `tutor open` takes it, or its usual first screen."""
    session = Session(course_folders(course), Progress())
    step = start and (session.catalogue.step(start) or session.catalogue.opening(start))
    app = TutorApp(session, step and Open(LESSON, step))
    try:
        async with app.run_test(size=size) as pilot:
            driver = Driver(app, pilot)
            await driver.settle()
            yield driver
    finally:
        session.save()
        session.close()
