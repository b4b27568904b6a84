"""The sandbox's side of the replay and the console.

This text is sent as a probe, so it imports nothing of the tutor's. The app never imports it.
"""

import ast
import dis
import io
import json
import os
import random
import sys
from collections.abc import Callable, Iterable, Iterator, Sized
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from copy import deepcopy
from functools import cache, partial
from itertools import islice, pairwise
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Any

Case = tuple[str, tuple[Any, ...]]
Variable = tuple[str, str, int]  # a name, a text, and a hash of more than the text shows

LONGEST = 200  # characters of a value
MOST_ITEMS = 80  # that are looked at in a value, at any depth
MOST_NUMBERS = 6  # shown of a tensor
MOST_VARIABLES = 40
MOST_BYTES = 450_000  # of a record: less than the sandbox lets code print
MOST_REPEATS = 50  # of one step, that are left out of a record
CO_GENERATOR = 0x20  # as in `inspect`, which is slow to import
COMPREHENSIONS = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>")


class _Checks:
    """Calls the learner's code as the checks do."""

    def __init__(self, learner: ModuleType, probe: str, earlier: list[Case]) -> None:
        self.learner = learner
        module = sys.modules["checks"] = ModuleType("checks")
        vars(module)["math"] = sys.modules["math"]
        exec(compile(probe, "<checks>", "exec"), vars(module))
        self.probes = {
            name: partial(function, learner)
            for name, function in vars(module).items()
            if callable(function) and getattr(function, "__module__", None) == "checks"
        }
        # Code that keeps state between calls fails only after these.
        with _silence():
            for case in earlier:
                with suppress(Exception):
                    self.run(case)

    def run(self, case: Case) -> Any:
        name, args = case
        return (self.probes.get(name) or getattr(self.learner, name))(*deepcopy(args))


@contextmanager
def _silence() -> Iterator[io.StringIO]:
    with redirect_stdout(io.StringIO()) as printed, redirect_stderr(printed):
        yield printed


@contextmanager
def _tracing(tracer: Callable[[FrameType, str, Any], Any]) -> Iterator[None]:
    sys.settrace(tracer)
    try:
        yield
    finally:
        sys.settrace(None)


# Values as short texts. None of the learner's code runs for them, not even a `__repr__`.


def _is(value: Any, module: str, name: str) -> bool:
    return issubclass(type(value), getattr(sys.modules.get(module), name, ()))


def _is_array(value: Any) -> bool:
    return _is(value, "torch", "Tensor") or _is(value, "numpy", "ndarray")


def _attributes(value: Any) -> dict[str, Any]:
    """Those of the learner's own objects, and the layers and parameters of any torch module."""
    found: dict[str, Any] = {}
    if type(value).__module__ == "learner":
        found |= {name: item for name, item in vars(value).items() if not name.startswith("_")}
    if _is(value, "torch.nn", "Module"):
        found.pop("training", None)
        for group in ("_parameters", "_modules"):
            found |= {k: v for k, v in vars(value).get(group, {}).items() if v is not None}
    return found


class _Writer:
    """Writes one value, within a budget of items."""

    def __init__(self) -> None:
        self._room = MOST_ITEMS
        self.unseen: list[bytes] = []

    def write(self, value: Any, depth: int = 0) -> str:
        self._room -= 1
        if _is(value, "numpy", "generic"):
            value = value.item()
        if type(value) is float:
            return repr(float(f"{value:.6g}"))
        if value is None or type(value) in (bool, int, complex, range, slice):
            return repr(value)
        if type(value) in (str, bytes):
            return repr(value[:LONGEST])
        if depth > 4:
            return "…"
        if isinstance(value, dict | list | tuple | set | frozenset):
            return self._collection(value, depth + 1)
        return self._array(value) if _is_array(value) else self._object(value, depth + 1)

    def _join(self, items: Iterable[str], count: Sized) -> str:
        texts, items = [], iter(items)
        while self._room > 0 and (text := next(items, None)) is not None:
            texts.append(text)
        return ", ".join(texts + ["…"] * (len(texts) < len(count)))

    def _collection(self, value: Any, depth: int) -> str:
        write = partial(self.write, depth=depth)
        if isinstance(value, dict):
            pairs = dict.items(value)
            return "{" + self._join((f"{write(k)}: {write(v)}" for k, v in pairs), pairs) + "}"
        base: Any = next(kind for kind in (list, tuple, set, frozenset) if isinstance(value, kind))
        items = self._join(map(write, base.__iter__(value)), range(base.__len__(value)))
        if base is tuple:
            return f"({items}{',' * (tuple.__len__(value) == 1)})"
        return f"[{items}]" if base is list else f"{{{items}}}" if items else "set()"

    def _array(self, value: Any) -> str:
        is_tensor = _is(value, "torch", "Tensor")
        array = value.numpy(force=True) if is_tensor else value
        self.unseen.append(array.flat[:10_000].tobytes())
        corner = array[(*[slice(MOST_NUMBERS + 1)] * array.ndim, ...)].tolist()
        left = MOST_NUMBERS

        def rows(item: Any) -> str:
            nonlocal left
            if not isinstance(item, list):
                left -= 1
                if array.ndim and type(item) is float:
                    return f"{item:.3g}" + "." * f"{item:.3g}".lstrip("-").isdigit()
                return _Writer().write(item)
            texts = [rows(each) for each in item if left > 0]
            return f"[{', '.join(texts + ['…'] * (len(texts) < len(item)))}]"

        self._room -= MOST_NUMBERS
        return f"{'tensor' if is_tensor else 'array'} {array.shape} {rows(corner)}"

    def _object(self, value: Any, depth: int) -> str:
        name = type(value).__name__
        if isinstance(value, FunctionType | type | ModuleType):
            return f"<{name} {value.__name__}>"
        if _is(value, "torch.nn", "Module") or not (fields := _attributes(value)):
            return f"<{name}>"
        texts = (f"{key}={self.write(item, depth + 1)}" for key, item in fields.items())
        return f"{name}({self._join(texts, fields)})"


def _describe(name: str, value: Any) -> Variable:
    writer = _Writer()
    try:
        text = writer.write(value)
    except Exception:  # noqa: BLE001
        text = f"<{type(value).__name__}>"  # a sparse tensor, say, or an integer too long to write
    shown = text if len(text) <= LONGEST else text[: LONGEST - 1] + "…"
    return name, shown, hash((text, *writer.unseen))


def _rows(name: str, value: Any) -> Iterator[Variable]:
    """`self` and torch's modules have a row for each attribute, and a gradient has its own."""
    fields = {}
    if name == "self" or (_is(value, "torch.nn", "Module") and name.count(".") < 4):
        with suppress(TypeError):  # it has slots
            fields = _attributes(value)
    for key, item in fields.items():
        yield from _rows(f"{name}[{key}]" if key.isdigit() else f"{name}.{key}", item)
    if not fields:
        yield _describe(name, value)
    if _is(value, "torch", "Tensor") and value.is_leaf and value.grad is not None:
        yield _describe(f"{name}.grad", value.grad)


def _variables(names: dict[str, Any]) -> list[Variable]:
    rows = (
        row
        for name, value in names.items()
        if name.isidentifier() and name != "__class__"
        for row in islice(_rows(name, value), MOST_VARIABLES // 2)
    )
    return list(islice(rows, MOST_VARIABLES))


# The replay


@cache
def _inlined_loops(code: CodeType) -> list[range]:
    """Where it runs a comprehension with no frame of its own, as Python does from 3.12."""
    steps = (x for x in dis.get_instructions(code) if x.opname not in ("GET_ITER", "EXTENDED_ARG"))
    return [
        range(before.offset + 1, loop.argval)
        for before, loop in pairwise(steps)
        if (before.opname, loop.opname) == ("SWAP", "FOR_ITER")
    ]


class _Recorder:
    """Prints each step as a line of JSON, so that the record outlives a crash or a time limit."""

    def __init__(
        self, learner: ModuleType, starts: dict[int, int], most: int, printed: io.StringIO
    ) -> None:
        self._globals, self._starts, self._printed = vars(learner), starts, printed
        self._steps_left, self._bytes_left = most, MOST_BYTES
        self._last: list[Any] = []
        self._last_line = self._repeats = 0
        self._failing = False

    def trace(self, frame: FrameType, event: str, argument: Any) -> Any:
        if frame.f_globals is not self._globals:
            return None
        is_inner = frame.f_code.co_name in COMPREHENSIONS
        if event == "line":
            self._failing = False
            self._record(frame, event, "")
        elif event == "exception" and argument[0] not in (StopIteration, GeneratorExit):
            if not self._failing:  # it is seen again in each frame that it leaves
                self._record(frame, "raise", argument[0].__name__)
            self._failing = True
        elif event == "return" and not (is_inner or self._failing):
            is_generator = frame.f_code.co_flags & CO_GENERATOR
            self._record(frame, "yield" if is_generator else event, _describe("", argument)[1])
        return self.trace

    def _record(self, frame: FrameType, event: str, value: str) -> None:
        frames, outer = [], frame
        while outer.f_back:
            frames += [outer] * (outer.f_globals is self._globals)
            outer = outer.f_back
        # A comprehension may have a frame of its own, but reads as part of the function around it.
        names, inner = dict(frame.f_locals), frame
        for outer in frames[1:]:
            if inner.f_code.co_name in COMPREHENSIONS and inner.f_code in outer.f_code.co_consts:
                names, inner = outer.f_locals | names, outer
        stack = [f.f_code.co_qualname for f in frames if f.f_code.co_name not in COMPREHENSIONS]
        stack = [name.rpartition("<locals>.")[2] for name in reversed(stack)]
        line = self._starts.get(frame.f_lineno, frame.f_lineno)
        step = [event, line, stack, _variables(names), value]
        inlined = [sum(f.f_lasti in loop for loop in _inlined_loops(f.f_code)) for f in frames]
        is_looping = frame.f_code.co_name in COMPREHENSIONS or inlined[0] > 0
        # Python goes to and fro within a long statement, and that is no news.
        within = frame.f_lineno != self._last_line or is_looping
        self._last_line = frame.f_lineno
        self._repeats = self._repeats + 1 if step == self._last and within else 0
        self._last = step
        if 0 < self._repeats < MOST_REPEATS:
            return
        event = "loop" if event == "line" and is_looping else event
        depth = len(frames) + sum(inlined)
        self._send([event, *step[1:], depth, self._printed.getvalue()[: 5 * LONGEST]])
        self._printed.seek(0)
        self._printed.truncate()

    def _send(self, step: list[Any]) -> None:
        data = f"\n{json.dumps(step)}\n".encode()
        self._steps_left -= 1
        self._bytes_left -= len(data)
        if min(self._steps_left, self._bytes_left) < 0:
            os.write(1, b'\n"cut"\n')
            os._exit(0)  # an exception could be caught
        os.write(1, data)


def record(
    learner: ModuleType, probe: str, cases: list[Case], starts: dict[int, int], most: int
) -> None:
    """Trace the last case. `starts` leads from a line to the first line of its statement."""
    checks = _Checks(learner, probe, cases[:-1])
    with _silence() as printed, _tracing(_Recorder(learner, starts, most, printed).trace):
        checks.run(cases[-1])


# The console


class _Caught(BaseException):
    """Ends a case at the call whose arguments were wanted."""


class _Scope(dict[str, Any]):
    """The console's variables. They hide the learner's names without replacing them."""

    def __init__(self, learner: ModuleType, probe: str, cases: list[Case]) -> None:
        self._checks = checks = _Checks(learner, probe, cases[:-1])
        # Each entry runs the earlier ones again, and they must draw the same numbers.
        random.seed(0)
        if numpy := sys.modules.get("numpy"):
            numpy.random.seed(0)
            self["np"] = numpy
        if torch := sys.modules.get("torch"):
            torch.default_generator.manual_seed(0)
            self.update(torch=torch, tensor=torch.tensor)
        self.update({name: self._either(name) for name in checks.probes if name[0] != "_"})
        self.arguments = self._catch(cases[-1]) if cases else {}
        self.update(self.arguments)

    def __missing__(self, name: str) -> Any:
        return vars(self._checks.learner)[name]

    def _either(self, name: str) -> Any:
        """A probe that has the name of the learner's function gets the calls on plain data."""
        probe, own = self._checks.probes[name], vars(self._checks.learner).get(name)
        if own is None:
            return probe
        if isinstance(own, type):
            return own
        return lambda *args, **named: (probe if _is_plain([args, named]) else own)(*args, **named)

    def _catch(self, case: Case) -> dict[str, Any]:
        """The arguments of the case's first call to the learner's code, constructors apart."""
        caught: dict[str, Any] = {}
        own = vars(self._checks.learner)
        building: list[FrameType] = []

        def trace(frame: FrameType, event: str, argument: Any) -> Any:
            if event == "return":
                building.clear()
            elif event == "call" and frame.f_globals is own and not building:
                caught.clear()
                caught.update(frame.f_locals)
                if frame.f_code.co_name != "__init__":
                    raise _Caught
                building.append(frame)
                return trace
            return None

        with _silence(), suppress(_Caught, Exception), _tracing(trace):
            self._checks.run(case)
        taken = {"__class__", *self._checks.probes, case[0]}
        return {name: value for name, value in caught.items() if name not in taken}

    def value(self, entry: str | Case) -> Any:
        return eval(entry, self) if isinstance(entry, str) else self._checks.run(entry)

    def enter(self, entry: str | Case) -> None:
        if isinstance(entry, str) and not self._calls_learner(entry):
            exec(compile(entry + "\n", "<console>", "single"), self)
        else:
            self["_"] = value = self.value(entry)
            print(repr(value))  # even None, which is often the fault

    def _calls_learner(self, entry: str) -> bool:
        match ast.parse(entry, "<console>").body:
            case [ast.Expr(ast.Call(ast.Name(name)))]:
                return name in vars(self._checks.learner)
        return False


def _is_plain(value: Any) -> bool:
    if isinstance(value, dict):
        return _is_plain(list(value.items()))
    if isinstance(value, list | tuple | set):
        return all(map(_is_plain, value))
    return value is None or isinstance(value, int | float | str)


def arguments(learner: ModuleType, probe: str, cases: list[Case]) -> list[tuple[str, str]]:
    caught = _Scope(learner, probe, cases).arguments
    return [_describe(name, value)[:2] for name, value in caught.items()]


def enter(learner: ModuleType, probe: str, cases: list[Case], entries: list[str | Case]) -> None:
    """Run the last entry, after the others in silence."""
    scope = _Scope(learner, probe, cases)
    with _silence():
        for entry in entries[:-1]:
            with suppress(Exception):
                scope.enter(entry)
    scope.enter(entries[-1])


def values(learner: ModuleType, probe: str, cases: list[Case], entries: list[str | Case]) -> Any:
    scope = _Scope(learner, probe, cases)
    return [scope.value(entry) for entry in entries]
