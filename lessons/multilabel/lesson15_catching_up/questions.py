import math
from random import Random

from tutor.kit import Problem, calculation


@calculation(exercise="tf-idf", decimals=2)
def value_by_hand(random: Random) -> Problem:
    count, holders = random.choice((3, 7)), random.randint(2, 24)
    texts = random.choice((99, 199, 499))
    corpus = [["virus"]] * holders + [["de"]] * (texts - holders)
    factors = {"tf": math.log2(1 + count), "idf": 1 + math.log((1 + texts) / (1 + holders))}
    return Problem(
        {"count": count, "holders": holders, "texts": texts, **factors},
        answer=lambda code: code.tf_idf("virus", ["virus"] * count, corpus),
    )
