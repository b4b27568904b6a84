from random import Random

from tutor.kit import Problem, calculation


@calculation(exercise="accuracy", decimals=2)
def accuracy_by_hand(random: Random) -> Problem:
    total = random.choice([40, 50, 60, 80])
    caught, missed, lost = random.randint(8, 18), random.randint(3, 9), random.randint(2, 5)
    delivered = total - caught - missed - lost
    answers = ["spam"] * caught + ["real"] * (missed + delivered) + ["spam"] * lost
    labels = ["spam"] * (caught + missed) + ["real"] * (delivered + lost)
    counts = {"caught": caught, "missed": missed, "lost": lost, "delivered": delivered}
    return Problem(
        {**counts, "total": total, "right": caught + delivered},
        answer=lambda code: code.accuracy(answers, labels),
        mistakes={"spam-caught": caught / (caught + missed)},
    )
