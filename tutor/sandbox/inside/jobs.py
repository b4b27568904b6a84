"""What a confined child can be asked to do.

A job is `[kind, sources, probe, *arguments]`. To add a kind, put in `_KINDS` a function that takes
the `Context` and those arguments and reports each result, and give `Sandbox` a method to send it.
"""

import builtins
import io
import math
import pickle
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from types import ModuleType
from typing import Any, NoReturn

from tutor.sandbox.inside.failure import SOURCES
from tutor.sandbox.inside.plain import differs, flatten, snapshot
from tutor.sandbox.inside.reporter import LEARNER, Reporter
from tutor.sandbox.protocol import HEAVY

_PROBE = "probe"
# A screened program may take this long, plus so many times what the first one took.
_LEAST_SECONDS, _SLOWER = 0.008, 4
_MOST_BYTES = 100_000


class Context:
    """The loaded code. As an import finder, it reports a heavy library that the parent lacks."""

    def __init__(self, sources: list[str], probe: str, reporter: Reporter) -> None:
        self.reporter = reporter
        self.lacking = HEAVY.keys() - sys.modules.keys()
        sys.meta_path.insert(0, self)
        # The probe comes first: what it imports may send the attempt to another parent.
        self.probe = _load(_PROBE, probe)
        self.modules = [_load(f"{LEARNER}{at or ''}", text) for at, text in enumerate(sources)]

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if name in self.lacking:
            self.reporter.finish("needs", name)


def do(job: list[Any], reporter: Reporter) -> NoReturn:
    kind, sources, probe, *arguments = job
    sys.stdin = keyboard = _NoKeyboard(reporter)
    vars(builtins)["input"] = lambda prompt="": keyboard.read()
    try:
        context = Context(sources, probe, reporter)
        reporter.returned(None)
        _KINDS[kind](context, *arguments)
    except BaseException as error:  # noqa: BLE001
        reporter.fail(error)
    reporter.finish("end")


def _run(context: Context, calls: list[Any], watch_arguments: bool) -> None:
    [learner] = context.modules
    for name, args in calls:
        context.reporter.returned(*_call(context, learner, name, args, watch_arguments))


def _call(
    context: Context, learner: ModuleType, name: str, args: list[Any], watch_arguments: bool
) -> list[Any]:
    """The result, then the positions of the arguments that changed."""
    before = list(map(snapshot, args)) if watch_arguments else []
    function = vars(context.probe).get(name)
    if function is not None and getattr(function, "__module__", None) == _PROBE:
        value = function(learner, *args)
    elif callable(function := vars(learner).get(name)):
        value = function(*args)
    else:
        context.reporter.stop("missing", name)
    return [value, *(at for at, old in enumerate(before) if differs(args[at], old))]


def _screen(context: Context, sources: list[str], calls: list[Any], watch_arguments: bool) -> None:
    fresh_calls, allowance = pickle.dumps(calls), 0.0
    signal.signal(signal.SIGVTALRM, _overrun)
    for source in sources:
        sys.stdout = sys.stderr = io.StringIO()
        reports, start = [], time.thread_time()
        with suppress(BaseException):
            try:
                # It repeats, in case the code catches it.
                signal.setitimer(signal.ITIMER_VIRTUAL, allowance, _LEAST_SECONDS)
                learner = _load(LEARNER, source)
                for name, args in pickle.loads(fresh_calls):
                    value, *changed = _call(context, learner, name, args, watch_arguments)
                    plain = flatten(value, _MOST_BYTES, arrays=False)
                    reports.append(["returned", plain, *changed])
            finally:
                signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        seconds = time.thread_time() - start
        allowance = allowance or _LEAST_SECONDS + _SLOWER * seconds
        context.reporter.returned([seconds, reports])


def _overrun(*_: object) -> NoReturn:
    raise KeyboardInterrupt  # which `except Exception` lets through


def _stream(context: Context, function: str, args: list[Any]) -> None:
    for item in getattr(context.probe, function)(*context.modules, *args):
        # Too late to start over; a stream's limits leave room for an import.
        context.lacking.clear()
        context.reporter.returned(item, arrays=True)


_KINDS: dict[str, Callable[..., None]] = {"run": _run, "screen": _screen, "stream": _stream}


def _load(name: str, source: str) -> ModuleType:
    module = sys.modules[name] = ModuleType(name)
    vars(module)["math"] = math
    if name != _PROBE:
        SOURCES[f"<{name}>"] = source
    exec(compile(source, f"<{name}>", "exec"), vars(module))
    return module


class _NoKeyboard(io.TextIOBase):
    def __init__(self, reporter: Reporter) -> None:
        self._reporter = reporter

    def read(self, size: int | None = -1, /) -> NoReturn:
        self._reporter.stop("input")

    readline = read
