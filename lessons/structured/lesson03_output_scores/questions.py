from random import Random

from tutor.kit import Problem, calculation


@calculation()
def cost_by_hand(random: Random) -> Problem:
    noun = [
        random.randint(1, 5),
        random.randint(1, 4),
        random.randint(-5, -1),
        random.randint(1, 6),
    ]
    verb = [
        random.randint(2, 9),
        random.randint(1, 6),
        random.randint(2, 6),
        random.randint(-6, -1),
    ]
    bills = [[word, ending, il] for word, ending, _la, il in (noun, verb)]
    costs = [sum(bill) for bill in bills]
    return Problem(
        {"noun": noun, "verb": verb, "bills": bills, "costs": costs},
        answer=min(costs),
        mistakes={
            "dearest": max(costs),
            "every-clue": min(sum(noun), sum(verb)),
            "word-alone": min(noun[0], verb[0]),
        },
    )
