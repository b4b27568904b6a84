"""What is asked of the sandbox, and what comes back.

Text in an outcome is the learner's own: pass it through `tutor.text.inert` before showing it.
"""

from dataclasses import dataclass, field
from typing import Any, Literal

Reason = Literal[
    "time",
    "memory",
    "output",
    "file-size",
    "scratch",
    "result",
    "input",
    "exit",
    "crash",
    "missing",
    # The last two are not the code's doing.
    "interrupted",
    "unavailable",
]


@dataclass(frozen=True)
class Call:
    """The learner's `function(*args)`, or the probe's `function(learner_module, *args)`."""

    function: str
    args: tuple[Any, ...] = ()


@dataclass(frozen=True)
class Opaque:
    """Stands for a value that is not plain data."""

    type_name: str
    text: str


@dataclass(frozen=True)
class Returned:
    value: Any
    # With `watch_arguments`, the positions of the arguments that the call changed.
    changed: tuple[int, ...] = field(default=(), compare=False, kw_only=True)
    printed: str = field(default="", compare=False, kw_only=True)


@dataclass(frozen=True)
class Operand:
    code: str
    type_name: str  # empty if the value is not known
    value: str  # shortened; empty for an array, a function or a module
    sizes: tuple[int, ...]  # an array's shape, or a container's length


@dataclass(frozen=True)
class Failure:
    """The innermost expression of the learner's that an error came from."""

    node: str  # its class in `ast`
    operands: tuple[Operand, ...]  # for a call, the function and then its arguments
    near_name: str  # for a name that does not exist, one that does, or the import that it needs


@dataclass(frozen=True)
class Raised:
    kind: str
    message: str
    # The learner's own lines in the traceback, outermost first.
    lines: tuple[int, ...] = ()
    failure: Failure | None = field(default=None, compare=False, kw_only=True)
    printed: str = field(default="", compare=False, kw_only=True)


@dataclass(frozen=True)
class Stopped:
    reason: Reason
    # The limit that was reached, in seconds or bytes.
    limit: float | None = field(default=None, compare=False, kw_only=True)
    # For "missing", the name that the code does not define; for "unavailable", the library
    # that does not load, if that is the cause.
    name: str = field(default="", compare=False, kw_only=True)
    printed: str = field(default="", compare=False, kw_only=True)


Outcome = Returned | Raised | Stopped


@dataclass(frozen=True)
class Execution:
    # Why the source itself did not run to its end; there are then no outcomes.
    loading: Raised | Stopped | None
    # One for each call, up to and including the first that did not return.
    outcomes: list[Outcome]
    output: str


@dataclass(frozen=True)
class Screening:
    """One of several programs that shared a child."""

    results: list[Returned]  # one for each call, up to the first that did not return
    seconds: float  # of processor time


class SandboxError(Exception):
    """A stream ended early."""

    def __init__(self, outcome: Raised | Stopped) -> None:
        super().__init__(outcome)
        self.outcome = outcome
