from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, call

LABELS = ("virology", "surgery", "genetics", "biology", "microbiology")


def cases(random: Random) -> Iterator[Case]:
    for texts in (["b"], ["ca"], ["a", "b"], [""], ["a", "a"], []):
        yield call("make_targets", [list(letters) for letters in texts], ["a", "b", "c"])
    yield call("make_targets", [["a"]], ["c", "b", "a"])
    for _ in range(20):
        labels = random.sample(LABELS, random.randint(2, 5))
        sizes = [random.randint(0, 2) for _ in range(random.randint(1, 4))]
        yield call("make_targets", [random.sample(labels, size) for size in sizes], labels)


CHECKS = Checks(cases, keeps_arguments=True)
