from itertools import pairwise
from random import Random

from tutor.kit import Problem, calculation


@calculation(exercise="path-cost")
def path_by_hand(random: Random) -> Problem:
    path = [0, *random.sample([1, 2], 2)]
    words, pairs = ([random.sample(range(1, 10), 3) for _ in range(3)] for _ in range(2))
    paid = {
        "words": [costs[tag] for costs, tag in zip(words, path, strict=True)],
        "pairs": [pairs[a][b] for a, b in pairwise(path)],
    }
    return Problem(
        {"tags": [("DET", "NOUN", "VERB")[tag] for tag in path], "w": words, "p": pairs, **paid},
        answer=lambda code: code.path_cost(path, words, pairs),
    )


@calculation()
def count_paths(random: Random) -> Problem:
    tags, words = random.randint(3, 8), random.randint(3, 6)
    return Problem(
        {"tags": tags, "words": words, "product": " × ".join([str(tags)] * words)},
        answer=tags**words,
        mistakes={"nodes": tags * words, "swapped": words**tags, "one-short": tags ** (words - 1)},
    )
