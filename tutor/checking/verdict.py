"""What a check tells the learner. Every text in it is safe to print."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from tutor.i18n import _
from tutor.kit.drawables import Plot

if TYPE_CHECKING:
    from tutor.checking.exercise import Trial

# A declared mistake, a general cause, or only the line.
Diagnosis = Literal["mistake", "cause", "line"]


@dataclass(frozen=True)
class Example:
    call: str
    got: str = ""
    expected: str = ""


@dataclass(frozen=True)
class Location:
    """What a search of the learner's code proved."""

    lines: tuple[tuple[int, str], ...]
    finding: str
    hint: str
    # The lines before and after the repair, marked - and +. It gives the answer away.
    change: str = ""


@dataclass(frozen=True)
class Verdict:
    passed: bool
    message: str  # Markdown when it explains a mistake, else plain text with `code`
    mistake: str | None = None
    example: Example | None = None
    case: int | None = None  # the place of the example among the exercise's cases
    trace: tuple[tuple[int, str], ...] = ()  # the learner's lines at fault, outermost first
    plot: Plot | None = None
    output: str = ""
    judged: bool = True  # False when the sandbox failed, not the code
    unfinished: bool = False  # blanks are left, so it is not counted as a try
    diagnosis: Diagnosis | None = None
    values: str = ""  # of the operands of the expression that raised an error
    location: Location | None = None
    # The failed run, while there is something left to locate.
    trial: "Trial | None" = field(default=None, compare=False, repr=False)

    @property
    def line(self) -> int | None:
        if self.location:
            return self.location.lines[0][0]
        return self.trace[-1][0] if self.trace else None

    def evidence(self) -> dict[str, str]:
        """What backs the message, by label."""
        lines = [*self.location.lines, *self.trace[-1:]] if self.location else self.trace
        rows = {_("line {number:d}", number=number): text for number, text in lines}
        rows[_("values")] = self.values
        if self.example:
            rows[_("call")] = self.example.call
            rows[_("returned")] = self.example.got
            rows[_("expected")] = self.example.expected
        return {label: text for label, text in rows.items() if text}

    def text(self) -> str:
        """All but the output and the plot, as plain text."""
        message = self.message
        if self.mistake:
            from tutor.drawing.prose import plain_text  # slow to import, and seldom needed

            message = plain_text(message)
        margin = max(map(len, evidence := self.evidence()), default=0)
        rows = (f"  {label:<{margin}}  {text}" for label, text in evidence.items())
        return "\n".join([message, *([self.location.finding] if self.location else []), *rows])
