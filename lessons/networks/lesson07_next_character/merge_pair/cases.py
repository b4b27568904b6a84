from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, call


def cases(random: Random) -> Iterator[Case]:
    texts = [list(text) for text in ("ab", "banana", "cab", "bcaaa", "abcbc")]
    texts += [random.choices(["a", "b", "ab", "ba"], k=random.randint(4, 12)) for _ in range(15)]
    for tokens in texts:
        yield call("commonest_pair", tokens)
    yield call("merge", list("aaa"), "a", "a")
    yield call("merge", ["ab", "a"], "a", "ba")
    for tokens in texts:
        yield call("merge", tokens, *tokens[-2:])


CHECKS = Checks(cases, keeps_arguments=True)
