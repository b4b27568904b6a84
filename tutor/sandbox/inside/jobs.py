"""The three things that a confined child can be asked to do."""

import builtins
import io
import math
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any, NoReturn

from tutor.sandbox.inside.libraries import Tripwire
from tutor.sandbox.inside.plain import differs, snapshot
from tutor.sandbox.inside.reporter import LEARNER, Reporter
from tutor.sandbox.protocol import MAX_TEXT
from tutor.text import shorten

_PROBE = "probe"


def do(job: list[Any], reporter: Reporter) -> NoReturn:
    kind, sources, probe_source, task = job
    _refuse_input(reporter)
    _on_heavy_import(lambda library: reporter.finish("needs", library))
    try:
        # The probe comes first: what it imports may send the attempt to another parent.
        probe = _load(_PROBE, probe_source)
        modules = [_load(f"{LEARNER}{index or ''}", text) for index, text in enumerate(sources)]
        reporter.returned(None)
        {"run": _run, "evaluate": _evaluate, "stream": _stream}[kind](
            modules, probe, task, reporter
        )
    except BaseException as error:  # noqa: BLE001
        reporter.fail(error)
    reporter.finish("end")


def _run(modules: list[ModuleType], probe: ModuleType, task: Any, reporter: Reporter) -> None:
    [learner] = modules
    calls, watch_arguments = task
    for name, args in calls:
        before = list(map(snapshot, args)) if watch_arguments else []
        function = vars(probe).get(name)
        if function is not None and getattr(function, "__module__", None) == _PROBE:
            value = function(learner, *args)
        elif callable(function := vars(learner).get(name)):
            value = function(*args)
        else:
            reporter.stop("missing", name)
        reporter.returned(value, *(at for at, old in enumerate(before) if differs(args[at], old)))


def _evaluate(modules: list[ModuleType], _: ModuleType, text: Any, reporter: Reporter) -> None:
    value = eval(compile(text.strip(), "<expression>", "eval"), vars(modules[0]))
    reporter.returned(shorten(repr(value), MAX_TEXT))


def _stream(modules: list[ModuleType], probe: ModuleType, call: Any, reporter: Reporter) -> None:
    name, args = call
    for item in getattr(probe, name)(*modules, *args):
        # Too late to start over; a stream's limits leave room for an import.
        _on_heavy_import(None)
        reporter.returned(item, arrays=True)


def _load(name: str, source: str) -> ModuleType:
    module = sys.modules[name] = ModuleType(name)
    vars(module)["math"] = math
    exec(compile(source, f"<{name}>", "exec"), vars(module))
    return module


def _on_heavy_import(report: Callable[[str], None] | None) -> None:
    for finder in sys.meta_path:
        if isinstance(finder, Tripwire):
            finder.report = report


class _NoKeyboard(io.TextIOBase):
    """Standard input, for code that reads it without `input`."""

    refuse: Callable[[], NoReturn]

    def read(self, size: int | None = -1, /) -> NoReturn:
        self.refuse()

    def readline(self, size: int = -1, /) -> NoReturn:  # type: ignore[override]
        self.refuse()


def _refuse_input(reporter: Reporter) -> None:
    keyboard = _NoKeyboard()
    keyboard.refuse = lambda: reporter.stop("input")
    sys.stdin = keyboard
    vars(builtins)["input"] = lambda prompt="": keyboard.refuse()
