from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, call

BANNED = ("free", "winner", "prize", "cash")
HARMLESS = ("lunch", "today", "freedom", "cashew", "win", "see", "you", "notes")


def cases(random: Random) -> Iterator[Case]:
    yield call("is_spam", "free pills", ["free"], False)
    yield call("is_spam", "lunch today", ["free"], False)
    yield call("is_spam", "are you free", ["free"], True)
    yield call("is_spam", "lunch today", ["free"], True)
    yield call("is_spam", "FREE pills", ["free"], False)
    yield call("is_spam", "freedom of speech", ["free"], False)
    yield call("is_spam", "you win", ["winner"], False)
    yield call("is_spam", "a winner today", ["free", "winner"], False)
    yield call("is_spam", "free pills", [], False)
    yield call("is_spam", "", ["free"], False)
    yield call("is_spam", "free free", ["free"], False)
    for _ in range(30):
        words = random.choices(BANNED + HARMLESS, k=random.randint(1, 6))
        text = " ".join(random.choice((word, word.upper(), word.title())) for word in words)
        banned = random.sample(BANNED, random.randint(1, 3))
        yield call("is_spam", text, banned, random.random() < 0.3)


CHECKS = Checks(cases)
