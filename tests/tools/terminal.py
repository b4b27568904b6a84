"""A program on a real pseudo-terminal, with its screen emulated."""

import fcntl
import os
import select
import struct
import subprocess
import sys
import termios
import threading
import time
from contextlib import suppress
from pathlib import Path

import pyte

TUTOR = str(Path(sys.executable).with_name("tutor"))
KEYS = {
    "enter": "\r",
    "tab": "\t",
    "escape": "\x1b",
    "up": "\x1b[A",
    "down": "\x1b[B",
    "right": "\x1b[C",
    "left": "\x1b[D",
    "shift+tab": "\x1b[Z",
    "backspace": "\x7f",
    "delete": "\x1b[3~",
    "home": "\x1b[H",
    "end": "\x1b[F",
    "f12": "\x1b[24~",
    "pageup": "\x1b[5~",
    "pagedown": "\x1b[6~",
    **{f"f{number}": f"\x1bO{letter}" for number, letter in enumerate("PQRS", 1)},
    **{f"f{number}": f"\x1b[{code}~" for number, code in enumerate((15, 17, 18, 19, 20, 21), 5)},
    **{f"ctrl+{letter}": chr(ord(letter) - 96) for letter in "abcdefgklnopqrstuvwxyz"},
}
PATIENCE_SECONDS = int(os.environ.get("TUTOR_TEST_PATIENCE", 90))


def wait_until(condition, what=lambda: ""):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what()}"
        time.sleep(0.01)
    return result


def processes_of(home):
    """The live processes of the learner whose TUTOR_HOME this is, with their descendants."""
    parents, found = {}, set()
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            state, parent = (folder / "stat").read_text().rpartition(")")[2].split()[:2]
            if state != "Z" and int(folder.name) != os.getpid():
                parents[int(folder.name)] = int(parent)
                if f"TUTOR_HOME={home}".encode() in (folder / "environ").read_bytes().split(b"\0"):
                    found.add(int(folder.name))
    while children := {pid for pid, parent in parents.items() if parent in found} - found:
        found |= children
    return found


def is_alive(pid):
    with suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    return False


class Terminal:
    def __init__(self, *command, size=(80, 24), env=None, controlling=True, cwd=None):
        self._master, slave = os.openpty()
        self.screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self.chunks, self._fed = [], 0  # each with its time of arrival
        self.resize(*size)
        inherited = {
            name: value
            for name, value in os.environ.items()
            if name not in ("TMUX", "STY", "COLORTERM", "COLUMNS", "LINES")
        }
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            list(map(str, command)),
            stdin=slave,
            stdout=slave,
            stderr=slave,
            cwd=cwd,
            env={**inherited, "TERM": "xterm-256color", **(env or {})},
            start_new_session=True,
            preexec_fn=(lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0)) if controlling else None,
        )
        os.close(slave)
        os.set_blocking(self._master, False)
        self._connected = True
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.hang_up()

    def _read(self):
        with suppress(OSError):
            while self._connected:
                if select.select([self._master], [], [], 0.02)[0]:
                    self.chunks.append((os.read(self._master, 1 << 16), time.perf_counter()))

    def hang_up(self):
        """The other end goes away, as when a connection drops."""
        if self._connected:
            self._connected = False
            self._reader.join()
            os.close(self._master)

    @property
    def output(self):
        return b"".join(chunk for chunk, _ in self.chunks)

    @property
    def text(self):
        for chunk, _ in self.chunks[self._fed :]:
            self._stream.feed(chunk)
            self._fed += 1
        return "\n".join(line.rstrip() for line in self.screen.display)

    def arrival(self, text):
        """When this text, not on the screen as last read, came. Reading waits for a lull, so
        that emulating the screen does not slow what is being timed."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            time.sleep(0.15)
            for chunk, when in self.chunks[self._fed :]:
                self._stream.feed(chunk)
                self._fed += 1
                if text in "\n".join(self.screen.display):
                    return when
        raise AssertionError(f"gave up waiting for {text!r} in\n{self.text}")

    def seconds_to(self, text, keys):
        assert text not in self.text
        start = time.perf_counter()
        self.type(keys)
        return self.arrival(text) - start

    def expect(self, *texts):
        wait_until(lambda: all(t in self.text for t in texts), lambda: f"{texts} in\n{self.text}")

    def type(self, text):
        unsent = text if isinstance(text, bytes) else text.encode()
        while unsent:
            assert select.select([], [self._master], [], PATIENCE_SECONDS)[1], "input is not read"
            with suppress(BlockingIOError):
                unsent = unsent[os.write(self._master, unsent) :]
            if self.process.poll() is not None:
                return

    def press(self, *keys):
        self.type("".join(KEYS[key] for key in keys))

    def paste(self, text):
        self.type(f"\x1b[200~{text}\x1b[201~")

    def click(self, text):
        rows = self.text.split("\n")
        y = next(y for y, row in enumerate(rows) if text in row)
        place = f"{rows[y].index(text) + 1};{y + 1}"
        self.type(f"\x1b[<0;{place}M\x1b[<0;{place}m")

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        fcntl.ioctl(self._master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def exit_code(self):
        return self.process.wait(PATIENCE_SECONDS)
