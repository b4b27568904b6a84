from collections.abc import Iterator
from random import Random

from tutor.kit import Case, Checks, call

WORDS = ("le", "virus", "vache", "étude", "12", "gène", "chez", "lait")


def cases(random: Random) -> Iterator[Case]:
    small = {"le": 2, "virus": 3}
    for text in ("le virus", "Le virus", "le chat", "virus, le virus.", "", "?!"):
        yield call("encode", text, small)
    yield call("encode", "l'anti-virus", small)
    yield call("encode", "le\nvirus (H5N1)", small | {"h5n1": 7})
    yield call("encode", "le virus", {})
    for _ in range(25):
        known = random.sample(WORDS, random.randint(2, 6))
        text = "".join(
            random.choice((word, word.title(), word.upper())) + random.choice((" ", ", ", "-"))
            for word in random.choices(WORDS, k=random.randint(1, 6))
        )
        yield call("encode", text, {word: index for index, word in enumerate(known, 2)})


CHECKS = Checks(cases, keeps_arguments=True)
