from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, call

from ...models.paths import as_cheap, random_costs, unusual_costs


def cases(random: Random) -> Iterator[Case]:
    yield call("viterbi", [[0, 5], [1, 2]], [[6, 1], [5, 3]])
    yield call("viterbi", [[0, 1], [0, 9]], [[5, 0], [0, 5]])
    yield call("viterbi", [[4, 1]], [[6, 1], [5, 3]])
    yield call("viterbi", [[0, 0], [0, 0]], [[1, 0], [0, 1]])
    for _ in range(30):
        yield call("viterbi", *random_costs(random, random.randint(2, 5), random.randint(2, 3)))
    for word, pair in unusual_costs(random):
        yield call("viterbi", word, pair)
    # What a trained tagger will hand over: fractions, negative costs, and too many paths to try.
    word, pair = (
        [[cost / 2 for cost in row] for row in grid] for grid in random_costs(random, 16, 4, low=-9)
    )
    yield call("viterbi", word, pair)
    # The best path trails thousands of others until the last word, so a beam drops it.
    yield call("viterbi", [[0, 0, 1]] * 15 + [[99, 99, 0]], [[0, 0, 99], [0, 0, 99], [0, 0, 0]])


CHECKS = Checks(cases, accepts=as_cheap)
