from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, call

from ...models.array_cases import grid


def _case(formula: str, point: list[float], h: float) -> Case:
    shown = f"numerical_gradient(lambda p: {formula}, {point}, {h})"
    return call("numerical_gradient", formula, point, h, shown=shown)


def cases(random: Random) -> Iterator[Case]:
    yield _case("p[0] ** 2", [3.0], 0.1)
    yield _case("p[0] ** 3", [2.0], 1.0)
    yield _case("p[0] * p[1]", [3.0, 5.0], 0.1)
    for _ in range(12):
        h = random.choice([0.001, 0.1, 0.25])
        yield _case("p[0] ** 3 * p[1] + p[1] * p[2] ** 2", grid(random, 3), h)


CHECKS = Checks(cases)
