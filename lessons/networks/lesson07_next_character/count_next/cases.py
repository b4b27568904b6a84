from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, call


def cases(random: Random) -> Iterator[Case]:
    for text, context in (("banana", "a"), ("banana", "an"), ("aaab", "a"), ("ban", "")):
        yield call("count_next", text, context, "abn")
    yield call("count_next", "ban", "nab", "nba")
    for _ in range(15):
        text, context = ("".join(random.choices("abc", k=k)) for k in (20, random.randint(1, 3)))
        yield call("count_next", text, context, "cab")
    yield call("smooth", [0, 0, 2], 1)
    yield call("smooth", [0, 0], 0.5)
    for _ in range(15):
        counts = [random.randint(0, 9) for _ in range(random.randint(2, 6))]
        yield call("smooth", counts, random.choice([0.02, 0.5, 2]))


CHECKS = Checks(cases, keeps_arguments=True)
