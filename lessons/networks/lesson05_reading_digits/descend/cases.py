from collections.abc import Iterator
from random import Random
from typing import Any

from tutor.kit import Case, Checks, call

from ...models.array_cases import grid, sizes


def _case(rate: float, *pairs: tuple[Any, Any]) -> Case:
    def written(x: Any) -> str:
        return f"np.array({x})" if isinstance(x, list) else str(x)

    values = ", ".join(f"Value(data={written(x)}, grad={written(grad)})" for x, grad in pairs)
    return call("after_descend", f"[{values}]", rate, shown=f"after_descend([{values}], {rate})")


def cases(random: Random) -> Iterator[Case]:
    yield _case(0.1, (2.0, 5.0))
    yield _case(0.5, (1.0, -4.0), (3.0, 1.0))
    for _ in range(8):
        shapes = sizes(random, 2), sizes(random, 1)
        pairs = ((grid(random, *shape), grid(random, *shape)) for shape in shapes)
        yield _case(random.choice([0.01, 0.3]), *pairs)


CHECKS = Checks(cases, needs=("numpy",), learning_curve="fit_a_line")
