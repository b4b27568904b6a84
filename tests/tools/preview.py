"""Print a lesson's screens as the app shows them: python -m tests.tools.preview LESSON."""

import argparse
import asyncio
import json
import os
import tempfile

from msgspec.structs import replace

from tests.tools.app import running
from tests.tools.tour import tour
from tutor.i18n import use_language


def parse_value(text):
    try:
        return json.loads(text)
    except ValueError:
        return text


async def preview(args):
    values = {name: parse_value(text) for name, text in (s.split("=", 1) for s in args.set)}
    async with running(size=tuple(map(int, args.size.split("x")))) as driver:
        for name in args.lessons:
            lesson = driver.session.catalogue.lesson(name)
            steps = [step for step in lesson.steps if not args.step or step.id in args.step]
            async for screen in tour(driver, replace(lesson, steps=steps), values):
                misfits = driver.misfits()
                if misfits or not args.misfits:
                    print(f"===== {screen}\n{driver.text}")
                for misfit in misfits:
                    print(f"!!!!! {screen}: {misfit}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lessons", nargs="+", metavar="LESSON")
    parser.add_argument("--size", default="80x24", help="the terminal's, as COLUMNSxROWS")
    parser.add_argument("--lang", default="en")
    parser.add_argument("--step", action="append", help="only this step's id")
    parser.add_argument("--set", action="append", default=[], metavar="CONTROL=VALUE")
    parser.add_argument("--misfits", action="store_true", help="only screens that do not fit")
    arguments = parser.parse_args()
    use_language(arguments.lang)
    with tempfile.TemporaryDirectory() as home:
        os.environ["TUTOR_HOME"] = home
        asyncio.run(preview(arguments))
