"""What a lab reports while it trains, and the record that those reports add up to."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Self

if TYPE_CHECKING:
    from numpy.typing import NDArray

Settings = dict[str, Any]


@dataclass(frozen=True)
class Update:
    """One report from a lab. Yield one at least every half second: a run stops between two."""

    done: int
    total: int
    # One more sample of the curves: {"epoch": 3, "loss": 0.21}.
    point: Mapping[str, float] = field(default_factory=dict)
    # Small JSON values, merged into the run's and kept with the learner's progress.
    # "synthetic": True says that the run trained on a practice corpus.
    facts: Mapping[str, Any] = field(default_factory=dict)
    # Large results such as weights, kept for the lab's latest run only.
    arrays: Mapping[str, "NDArray[Any]"] = field(default_factory=dict)

    def as_stored(self) -> "Update":
        """Through JSON, so that a view sees the same values live as at the next launch."""
        kept = {name: value for name, value in vars(self).items() if name != "arrays"}
        plain = json.loads(json.dumps(kept, default=lambda array: array.tolist()))
        return Update(**plain, arrays=dict(self.arrays))


@dataclass(frozen=True)
class Run:
    settings: Settings
    started: float
    done: int = 0
    total: int = 0
    points: tuple[Mapping[str, float], ...] = ()
    facts: Mapping[str, Any] = field(default_factory=dict)
    arrays: Mapping[str, "NDArray[Any]"] = field(default_factory=dict)
    # The exercises whose code took part, and whether that code was the learner's own.
    code: Mapping[str, bool] = field(default_factory=dict)
    digests: Mapping[str, str] = field(default_factory=dict)  # of the learner's own
    finished: bool = False

    @property
    def synthetic(self) -> bool:
        return bool(self.facts.get("synthetic"))

    def curve(self, x: str, y: str) -> list[tuple[float, float]]:
        """The samples that have both values."""
        return [(point[x], point[y]) for point in self.points if x in point and y in point]

    def after(self, update: Update) -> Self:
        return replace(
            self,
            done=update.done,
            total=update.total,
            points=(*self.points, update.point) if update.point else self.points,
            facts={**self.facts, **update.facts},
            arrays={**self.arrays, **update.arrays},
        )
