from random import Random

from tutor.kit import Problem, calculation


@calculation(exercise="empirical-risk", decimals=2)
def risk_by_hand(random: Random) -> Problem:
    total = random.choice([40, 50, 60])
    verbs, missed, invented = random.randint(4, 10), random.randint(3, 8), random.randint(2, 6)
    nouns = total - verbs - missed - invented
    answers = ["NOUN"] * (nouns + missed) + ["VERB"] * (verbs + invented)
    truths = ["NOUN"] * nouns + ["VERB"] * (missed + verbs) + ["NOUN"] * invented
    return Problem(
        {"total": total, "nouns": nouns, "verbs": verbs, "missed": missed, "invented": invented},
        answer=lambda code: code.empirical_risk(answers, truths),
        mistakes={"one-way": missed / total},
    )
