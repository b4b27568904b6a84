from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, call

WORDS = ("free", "Free", "FREE", "freedom", "prize", "Prize", "prizes", "lunch", "at", "noon")
ENDINGS = ("", "", "", ",", "!", "!!!", "?")
PEOPLE = ("ana", "anais", "tom", "shop")


def cases(random: Random) -> Iterator[Case]:
    yield call("features", "free lunch!", "ana", "free", ["ana"])
    yield call("features", "Free pills! Free delivery!!", "shop", "free", ["ana"])
    yield call("features", "freedom", "tom", "free", ["ana", "tom"])
    yield call("features", "", "tom", "free", [])
    yield call("features", "free,free 24 !", "tom", "free", ["tom", "tom"])
    for _ in range(25):
        words = random.choices(WORDS, k=random.randint(1, 8))
        text = " ".join(word + random.choice(ENDINGS) for word in words)
        trigger = random.choice(("free", "prize"))
        yield call("features", text, random.choice(PEOPLE), trigger, random.sample(PEOPLE, 2))


CHECKS = Checks(cases)
