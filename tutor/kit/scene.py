"""What a figure is handed. Asking it for a value is what puts the control on the screen."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Protocol, TypeVar

from tutor.errors import NotTrained
from tutor.i18n import _, number
from tutor.kit.code import Code
from tutor.kit.controls import Control, Dial, DialKind, Field, Keypad, Value
from tutor.kit.runs import Run

V = TypeVar("V", bound=Value)
N = TypeVar("N", int, float)


class Say(Protocol):
    """Look a key up in the lesson's `{words}`, then the course's, and fill its fields."""

    def __call__(self, key: str, /, **values: object) -> str: ...


@dataclass
class Scene:
    """A control's label is `say(name)` unless `label` is given."""

    say: Say
    code: Code
    values: Mapping[str, Value] = field(default_factory=dict)
    run: Run | None = None  # the lab's latest run, which may still be going
    earlier: Sequence[Run] = ()  # finished runs before it, oldest first, without their arrays
    controls: list[Control] = field(default_factory=list)

    @property
    def started(self) -> Run:
        """The latest run, once it has reported something."""
        if self.run is None or not self.run.total:
            raise NotTrained
        return self.run

    @property
    def trained(self) -> Run:
        """The latest run, once it is finished."""
        if not self.started.finished:
            raise NotTrained
        return self.started

    def slider(self, name: str, low: N, high: N, *, step: N, start: N, label: str = "") -> N:
        count = round((high - low) / step)
        stops = [round(low + notch * step, 10) + 0 for notch in range(count + 1)]
        decimals = max(len(f"{bound:f}".rstrip("0").partition(".")[2]) for bound in (low, step))
        return self._dial(
            "slider", name, label, stops, start, lambda stop: number(stop, f",.{decimals}f")
        )

    def ticked_slider(
        self, name: str, low: N, high: N, *, step: N, start: N, ticked: bool, label: str = ""
    ) -> tuple[N, bool]:
        """A slider with a tick box beside it, on one line."""
        value = self.slider(name, low, high, step=step, start=start, label=label)
        dial = self.controls.pop()
        assert isinstance(dial, Dial)
        ticked = bool(self.values.get(dial.tick_name, ticked))
        self.controls.append(replace(dial, ticked=ticked))
        return value, ticked

    def scale(self, name: str, stops: Sequence[N], *, start: N, label: str = "") -> N:
        """A slider over uneven stops, such as learning rates."""
        return self._dial("slider", name, label, stops, start, lambda stop: number(stop, ",.10g"))

    def stepper(
        self, name: str, last: int, *, first: int = 1, start: int | None = None, label: str = ""
    ) -> int:
        """A position from `first` to `last`, shown as "3 / 12"."""
        steps = range(first, max(first, last) + 1)
        start = first if start is None else start
        return self._dial("stepper", name, label, steps, start, lambda at: f"{at} / {steps[-1]}")

    def choice(
        self,
        name: str,
        options: Sequence[str],
        *,
        start: str | None = None,
        show: Callable[[str], str] | None = None,
        label: str = "",
    ) -> str:
        """One of several options, each shown as `say("name.option")` unless `show` is given."""
        show = show or (lambda option: self.say(f"{name}.{option}"))
        return self._dial("choice", name, label, options, start or options[0], show)

    def toggle(self, name: str, *, start: bool = False, label: str = "") -> bool:
        return self._dial(
            "toggle", name, label, (False, True), start, lambda on: _("on") if on else _("off")
        )

    def text(self, name: str, *, start: str = "", live: bool = True, label: str = "") -> str:
        """Text to type or paste. With `live=False` it changes only on Enter."""
        text = str(self.values.get(name, start))
        self.controls.append(Field(name, label or self.say(name), text, live))
        return text

    def keypad(self, name: str, keys: str, *, label: str = "") -> str:
        """A button for each character of `keys`. Returns those pressed so far, in order."""
        pressed = str(self.values.get(name, ""))
        self.controls.append(Keypad(name, label or self.say(name), keys, pressed))
        return pressed

    def _dial(
        self,
        kind: DialKind,
        name: str,
        label: str,
        options: Sequence[V],
        start: V,
        show: Callable[[V], str],
    ) -> V:
        # A remembered value may have left the options: they depend on other controls and on edits.
        wanted: Any = self.values.get(name, start)
        index = options.index(wanted if wanted in options else start)
        value = options[index]
        self.controls.append(Dial(kind, name, label or self.say(name), options, index, show(value)))
        return value
