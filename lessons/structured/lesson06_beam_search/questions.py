from random import Random

from tutor.kit import Problem, calculation


@calculation(exercise="beam-step")
def beam_by_hand(random: Random) -> Problem:
    totals, word = random.sample(range(3, 10), 2), random.sample(range(1, 7), 2)
    pairs = [random.sample(range(1, 8), 2) for _ in totals]
    beam = [(total, [tag]) for tag, total in enumerate(totals)]
    parts = [
        [total, row[tag], word[tag]]
        for total, row in zip(totals, pairs, strict=True)
        for tag in (0, 1)
    ]
    costs = [sum(part) for part in parts]
    steps = {"parts": parts, "costs": costs, "least": min(costs)}
    return Problem(
        {"totals": totals, "word": word, "p": pairs, **steps},
        answer=lambda code: max(code.beam_step(beam, word, pairs, 2))[0],
        mistakes={"cheaper": min(costs)},
    )
