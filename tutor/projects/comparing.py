"""Two runs side by side: their code, each label, and whether the gap is beyond chance."""

import base64
import difflib
import io
import zlib
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tutor.kit.projects import Project, ProjectData
from tutor.projects.runs import ProjectRun

DRAWS = 1000
_MOST_BYTES = 64_000_000  # of tallies, which may come from anyone's backup


@dataclass(frozen=True)
class Gap:
    """The second run's score minus the first's."""

    difference: float
    low: float
    high: float
    by_label: list[tuple[str, float, float]]

    @property
    def beyond_chance(self) -> bool:
        return self.low > 0 or self.high < 0


def pack(tallies: NDArray[Any]) -> str:
    np.save(file := io.BytesIO(), tallies.astype(np.float32))
    return base64.b64encode(zlib.compress(file.getvalue(), 9)).decode()


def _unpack(packed: str) -> NDArray[Any] | None:
    with suppress(ValueError, EOFError, MemoryError, zlib.error):
        saved = zlib.decompressobj().decompress(base64.b64decode(packed), _MOST_BYTES)
        return np.asarray(np.load(io.BytesIO(saved)), dtype=float)
    return None


def gap(project: Project, data: ProjectData, first: ProjectRun, second: ProjectRun) -> Gap | None:
    """A paired bootstrap: the middle 95 % of the gaps, when both face the same redrawn examples.

    None unless both runs were scored on the same examples.
    """
    before, after = _unpack(first.tallies), _unpack(second.tallies)
    if before is None or after is None or first.score is None or second.score is None:
        return None
    size = len(data.validation.answers)
    same_corpus = first.synthetic == second.synthetic == data.synthetic
    if not same_corpus or before.shape != after.shape or before.shape[:1] != (size,):
        return None
    random, gaps = np.random.default_rng(0), []
    for _ in range(DRAWS):
        copies = np.bincount(random.integers(size, size=size), minlength=size)
        old, new = (project.score(np.tensordot(copies, each, 1)) for each in (before, after))
        gaps.append(new - old)
    low, high = map(float, np.quantile(gaps, [0.025, 0.975]))
    by_label = []
    if project.by_label:
        scores = (project.by_label(each.sum(axis=0)) for each in (before, after))
        by_label = list(zip(data.labels, *scores, strict=True))
    return Gap(second.score - first.score, low, high, by_label)


def code_changes(first: ProjectRun, second: ProjectRun) -> list[str]:
    """A unified diff, without its heading."""
    old, new = (run.code.splitlines() for run in (first, second))
    return list(difflib.unified_diff(old, new, n=1, lineterm=""))[2:]
