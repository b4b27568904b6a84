"""A seeded, clumsy user on a real terminal: python -m tests.tools.random_user [EVENTS] [SEED]."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random

from tests.tools.terminal import KEYS, PATIENCE_SECONDS, TUTOR, Terminal
from tutor.course.catalogue import Catalogue, course_folders

SITTING = 500  # events
SIZES = [(80, 24), (160, 50), (120, 32), (60, 20), (40, 12), (200, 60), (20, 6), (3, 2)]
PASTES = [
    "",
    "x",
    "[/b] é 漢字 \x07",
    "\n" * 40,
    "y = 1\r\n\tz" * 60,
    "(" * 300,
    "while True: pass",
]
EDITING = ["enter", "backspace", "delete", "tab", "shift+tab", "ctrl+z", "ctrl+y", "ctrl+a"]
ODD_KEYS = [
    "\x1b[13;5u",
    "\x1b[27;5;13~",
    "\x1b[1;2A",
    "\x1b[1;2C",
    "\x1b[1;5D",
    "\x1b[99;99~",
    " ",
]
QUITTING = ("ctrl+q", "ctrl+c")
TERMINALS = [{}, {"TERM": "linux"}, {"NO_COLOR": "1"}, {"COLORTERM": "truecolor"}]


def burst(chance, terminal):
    """Events that arrive all at once, as over a slow link."""

    def mouse(button, end="M"):
        x, y = chance.randint(1, terminal.screen.columns), chance.randint(1, terminal.screen.lines)
        return f"\x1b[<{button};{x};{y}{end}"

    def click():
        press = mouse(0)
        return press + chance.choice([press[:-1] + "m", mouse(32) + mouse(0, "m")])

    def key():
        return KEYS[chance.choice([name for name in KEYS if name not in QUITTING])]

    kinds = {
        key: 6,
        lambda: KEYS[chance.choice(EDITING)]: 5,
        lambda: chance.choice("abcxz019(:'#_é?"): 4,
        lambda: chance.choice(ODD_KEYS): 1,
        lambda: f"\x1b[200~{chance.choice(PASTES)}\x1b[201~": 1,
        lambda: mouse(chance.choice([35, 35, 35, 64, 65])): 4,
        click: 2,
    }
    makers = chance.choices(list(kinds), list(kinds.values()), k=chance.choice([1, 2, 5, 12]))
    events = [make() for make in makers]
    return events[:1] * 10 if chance.random() < 0.05 else events  # a key held down


def join_class(step, folder):
    """On that step's lesson, in place of any other class. Returns the class folder."""
    place = Path(tempfile.mkdtemp(dir=folder))
    run = partial(subprocess.run, env={**os.environ, "TUTOR_HOME": str(folder / "home")}, cwd=place)
    with (place / "work.toml").open("w") as work:
        run([TUTOR, "class", "draft", f"{step.course}/{step.lesson}"], stdout=work, check=True)
    for action in (["create", "class", "work.toml"], ["join", "class"]):
        run([TUTOR, "class", *action], capture_output=True, check=True)
    return place / "class"


def sitting(chance, folder, events):
    """Returns how many events were sent, and the fault that they caused, if any."""
    steps = list(Catalogue.read(course_folders()).steps())
    step = chance.choice([step for step in steps if step.key.count("/") == 1])
    start = chance.choice([["open", step.id], ["open", step.id], ["open", step.lesson], []])
    if chance.random() < 0.1:
        start = ["exam", step.course]
    elif chance.random() < 0.2 and step.kind == "exercise":
        start = chance.choice([start, [], ["report", join_class(step, folder), "--live"]])
    with socket.socket() as refusing:
        refusing.bind(("127.0.0.1", 0))  # never listening, so that no download leaves the machine
        proxy = f"http://127.0.0.1:{refusing.getsockname()[1]}"
        env = {"TUTOR_HOME": str(folder / "home"), "https_proxy": proxy, "no_proxy": ""}
        env |= {"VISUAL": "true", **chance.choice(TERMINALS)}
        with Terminal(TUTOR, *start, env=env, cwd=folder) as terminal:
            terminal.expect("Ctrl+Q")
            sent, code = 0, None
            with suppress(OSError):  # a click may have landed on Quit
                while sent < events and terminal.process.poll() is None:
                    if chance.random() < 0.04:
                        terminal.resize(*chance.choice(SIZES))
                        sent += 1
                    terminal.type("".join(keys := burst(chance, terminal)))
                    sent += len(keys)
                    time.sleep(chance.choice([0, 0.005, 0.02, 0.15]))
            for _try in range(PATIENCE_SECONDS):  # the learner's own editor may swallow the key
                with suppress(OSError, subprocess.TimeoutExpired):
                    code = terminal.process.wait(1)
                    break
                terminal.press("ctrl+q", "ctrl+n")
            if code == 0 and b"Traceback" not in terminal.output:
                return sent, ""
            details = [path.read_text() for path in sorted(folder.glob("home/errors/*"))[-1:]]
            return sent, f"{start} ended with {code}: {details or terminal.output[-2000:]}"


def faults(events, seed, folder):
    chance = Random(seed)
    while events > 0:
        sent, fault = sitting(chance, folder, min(events, SITTING))
        events -= sent
        if fault:
            yield fault


if __name__ == "__main__":
    count, seed = [*map(int, sys.argv[1:]), *(100_000, 0)[len(sys.argv) - 1 :]]
    with tempfile.TemporaryDirectory() as scratch:
        found = 0
        for found, fault in enumerate(faults(count, seed, Path(scratch)), 1):  # noqa: B007
            print(fault.replace("\\n", "\n"), flush=True)
    print(f"{count:,} events, {found} faults")
    sys.exit(bool(found))
