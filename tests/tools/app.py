"""Drive the app in this process, without a terminal."""

import asyncio
import re
from contextlib import asynccontextmanager
from pathlib import Path

from rich.cells import cell_len
from textual import events

from tutor.course.catalogue import course_folders
from tutor.drawing import shortfalls
from tutor.progress import Progress
from tutor.session import Session
from tutor.ui.app import TutorApp
from tutor.ui.steps.reading import BrokenView
from tutor.ui.widgets.canvas import Canvas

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
        return self.app.screen._compositor.render_strips()

    @property
    def text(self):
        return "\n".join(row.text.rstrip() for row in self.rows)

    async def settle(self):
        """Wait for checks, drawings and layout."""
        await self.pilot.pause(0)
        await until(lambda: all(worker.is_finished for worker in self.app.workers))
        await self.pilot.pause(0)

    async def press(self, *keys):
        await self.pilot.press(*keys)
        await self.settle()

    async def type(self, text):
        await self.press(*("enter" if character == "\n" else character for character in text))

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.settle()

    async def click(self, text):
        rows = self.text.split("\n")
        y = next(y for y, row in enumerate(rows) if text in row)
        await self.pilot.click(offset=(rows[y].index(text), y))
        await self.settle()

    async def open(self, step):
        await self.app.open_step(step)
        await self.settle()

    async def trained(self):
        """Wait until the lab on the screen has stopped."""
        await until(lambda: not self.view.exhibition.notebook.running)
        await self.settle()

    def misfits(self):
        """What is cut off or needs scrolling on this screen."""
        found = [
            f"{canvas.id or canvas.classes or type(canvas).__name__} needs "
            f"{len(canvas.lines)} rows and has {canvas.size.height}"
            for canvas in self.app.screen.query(Canvas)
            if canvas.region and len(canvas.lines) > canvas.size.height
        ]
        labelled = "Controls, Menu, #tabs, #top-bar, #step-title, #wordmark, #heading"
        for canvas in self.app.screen.query(labelled):
            lines = [line.plain.rstrip() for line in canvas.lines] if canvas.region else []
            found += [
                f"cut short: {line}"
                for line in lines
                if cell_len(line) > canvas.size.width or re.search(r"\w…", line)
            ]
        view = getattr(self.app.page, "view", None)
        if picture := getattr(view, "picture", None):
            found += shortfalls(picture.drawables, *view.canvas.size)
            notebook = view.exhibition and view.exhibition.notebook
            problem = picture.refusal or (notebook and notebook.problem)
            if problem and view.step.id != "own-texts":  # which waits for a file
                found.append(f"an error: {problem}")
            if not view.exhibition or not any(line.plain.strip() for line in view.canvas.lines):
                found.append("no picture")
        if (
            view
            and (isinstance(view, BrokenView) or not view.telling.lines)
            and view.telling.display
        ):
            found.append("no text")
        return found


@asynccontextmanager
async def running(start=None, *, size=(80, 24), course=None):
    """The app at a step's key, an id as `tutor open` takes it, or its usual first screen."""
    session = Session(course_folders(course), Progress())
    step = start and (session.catalogue.step(start) or session.catalogue.opening(start))
    app = TutorApp(session, step)
    try:
        async with app.run_test(size=size) as pilot:
            driver = Driver(app, pilot)
            await driver.settle()
            yield driver
    finally:
        session.save()
        session.close()
