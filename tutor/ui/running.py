"""Runs the app in a real terminal, and ends it cleanly however the terminal goes."""

import asyncio
import os
import select
import signal
import sys
import threading
from contextlib import suppress
from types import FrameType
from typing import NoReturn

from tutor.errors import UNFORESEEN, report_unforeseen
from tutor.progress.autosave import try_saving
from tutor.text import inert
from tutor.ui.app import TutorApp
from tutor.ui.internals import read_input_leniently

GRACE_SECONDS = 1.0


def run_app(app: TutorApp) -> NoReturn:
    read_input_leniently()
    # Keys and frames pass through threads, each of which would wait 5 ms behind a busy one.
    sys.setswitchinterval(0.0005)

    def on_signal(number: int, frame: FrameType | None) -> None:
        # In a thread, because the interrupted code may hold a lock that saving needs.
        threading.Thread(target=_abandon, args=(app, number), daemon=True).start()

    for number in (signal.SIGHUP, signal.SIGTERM):
        signal.signal(number, on_signal)
    threading.Thread(target=_await_hangup, args=(app,), daemon=True).start()
    threading.excepthook = lambda failed: app.call_later(_raise, failed.exc_value)
    try:
        # With a loop of its own, Textual would wait for every thread before it returns.
        app.run(loop=asyncio.new_event_loop())
    except Exception as error:  # noqa: BLE001
        app.failure = app.failure or error
    _leave(app, app.return_code or 0)


def _raise(error: BaseException | None) -> None:
    if isinstance(error, Exception):
        raise error


def _await_hangup(app: TutorApp) -> None:
    """A terminal can vanish without a SIGHUP, and reading it would then spin."""
    poll = select.poll()
    poll.register(sys.stdin, select.POLLHUP)
    if any(event & (select.POLLHUP | select.POLLERR) for _descriptor, event in poll.poll()):
        _abandon(app, signal.SIGHUP)


def _abandon(app: TutorApp, signal_number: int) -> NoReturn:
    code = 128 + signal_number
    if signal_number == signal.SIGTERM:
        # The terminal is probably still there: give the app a moment to restore it.
        try_saving(app.session.progress)
        threading.Timer(GRACE_SECONDS, _leave, (app, code)).start()
        with suppress(RuntimeError):
            app.call_from_thread(app.exit, None, code)
        sys.exit()
    _leave(app, code)


def _leave(app: TutorApp, code: int) -> NoReturn:
    """Exit without waiting for threads, which may be in a check or on a dead terminal."""
    try:
        try_saving(app.session.progress)
        app.session.close()  # which records a project's run as stopped
        problems = [try_saving(app.session.progress)]
        if app.failure:
            code = UNFORESEEN
            problems.append(report_unforeseen(app.failure))
        for problem in filter(None, problems):
            print(f"tutor: {inert(problem)}", file=sys.stderr, flush=True)
    finally:
        os._exit(code)
