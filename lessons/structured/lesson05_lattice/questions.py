from random import Random

from tutor.kit import Problem, calculation

TAGS = ("DET", "NOUN", "VERB")


@calculation(exercise="way-in")
def node_by_hand(random: Random) -> Problem:
    best, tag, word = random.sample(range(5, 13), 3), random.choice([1, 2]), random.randint(2, 6)
    pairs = [random.sample(range(1, 10), 3) for _ in TAGS]
    into = [row[tag] for row in pairs]
    ways = [total + pair for total, pair in zip(best, into, strict=True)]
    steps = {"into": into, "ways": ways, "least": min(ways), "back": TAGS[ways.index(min(ways))]}
    return Problem(
        {"best": best, "tag": TAGS[tag], "word": word, "p": pairs, **steps},
        answer=lambda code: code.way_in(best, pairs, tag, word)[0],
    )
