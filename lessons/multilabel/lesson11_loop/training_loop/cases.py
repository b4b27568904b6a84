from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, call


def _case(function: str, **arguments: object) -> Case:
    listed = ", ".join(f"{name}={value}" for name, value in arguments.items())
    return call(function, *arguments.values(), shown=f"{function}({listed})")


def _examples(random: Random, n: int) -> dict[str, list[list[int]]]:
    texts = [random.sample(range(1, 6), random.randint(1, 3)) for _ in range(n)]
    return {"texts": texts, "targets": [[random.randint(0, 1) for _ in range(2)] for _ in texts]}


def cases(random: Random) -> Iterator[Case]:
    for n, epochs, batch_size in ((12, 2, 4), (13, 3, 5)):
        yield _case("batches_of_train", n=n, epochs=epochs, batch_size=batch_size)
    # With all the texts in one batch, their order makes no difference.
    two = {"texts": [[2, 3], [4]], "targets": [[1], [0]]}
    yield _case("losses_of_train", **two, epochs=3, batch_size=2, rate=0.1)
    for rate in (0.01, 0.05, 0.2):
        yield _case("losses_of_train", **_examples(random, 5), epochs=4, batch_size=8, rate=rate)
    for n, size in ((4, 2), (9, 3)):
        examples = _examples(random, n)
        yield _case("losses_without_moving", **examples, epochs=2, batch_size=size, rate=0.0)


CHECKS = Checks(cases, needs=("torch",), learning_curve="learning_curve")
