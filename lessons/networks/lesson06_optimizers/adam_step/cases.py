from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, call

from ...models.array_cases import grid


def cases(random: Random) -> Iterator[Case]:
    yield call("adam_step", 1.0, 4.0, 0.0, 0.0, 1, 0.1)
    yield call("adam_step", 1.0, -2.0, 0.5, 0.25, 2, 0.1)
    yield call("adam_step", 1.0, 1e-8, 0.0, 0.0, 1, 0.1)
    yield call("adam_step", 1.0, 0.0, 0.0, 0.0, 1, 0.1)
    for _ in range(10):
        weight, grad, mean, root = grid(random, 4, 2)
        lists = weight, grad, mean, [abs(x) + 1 for x in root]
        t, rate = random.randint(1, 50), random.choice([0.01, 0.1])
        tensors = ", ".join(f"torch.tensor({each})" for each in lists)
        yield call("on_tensors", lists, t, rate, shown=f"adam_step({tensors}, {t}, {rate})")


CHECKS = Checks(cases, needs=("torch",), learning_curve="down_a_valley")
