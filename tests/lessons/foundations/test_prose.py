"""The numbers in the lessons, recomputed, and what they promise that a figure will show."""

import math
import re
from itertools import combinations, product

import numpy as np
import pytest
from lessons.foundations.definition.figures import (
    COUNTS,
    FILTERS,
    NEW_MAIL,
    accuracy_after,
)
from lessons.foundations.exercises.best_split.solution import best_split
from lessons.foundations.exercises.mail_features.solution import features
from lessons.foundations.exercises.mean_loss.solution import mean_loss
from lessons.foundations.exercises.td_update.solution import td_update
from lessons.foundations.project_cycle import figures as cycle
from lessons.foundations.reinforcement.figures import replayed
from lessons.foundations.rules import figures as rules
from lessons.foundations.supervised.figures import RATES, STEPS
from lessons.foundations.tables.figures import after_turning
from lessons.foundations.trees import figures as trees
from lessons.foundations.unsupervised import figures as shop

from lessons.foundations.models import line, mail, noughts, tree
from tests.tools import lessons

COURSE, _ = lessons.find("foundations/gini")


def prose(place):
    step = next(step for step in COURSE.steps() if step.key == f"foundations/{place}")
    options = (f"{option.text} {option.reply}" for option in getattr(step, "options", ()))
    return " ".join(" ".join([step.plain, step.formal, *options]).split())


def stated(place, sentence):
    """The numbers that the step has where the sentence has a #."""
    pattern = re.escape(sentence).replace(r"\#", r"([+−]?\d+(?:[.,]\d+)?)")
    found = re.search(pattern, prose(place))
    assert found, f"{place} does not say: {sentence}"
    return [float(text.replace("−", "-").replace(",", "")) for text in found.groups()]


def cells(numbers):
    return "| " + " | ".join(f"{value:g}" for value in numbers) + " |"


def draw(place, **values):
    return lessons.draw(f"foundations/{place}", values).drawables


def test_every_term_in_bold_is_in_the_glossary():
    terms = [term.lower() for term in COURSE.glossary]
    for lesson in COURSE.lessons:
        for bold in re.findall(r"\*\*(\w[^*]*)\*\*", lesson.path.read_text("utf-8")):
            assert " ".join(bold.lower().split()).removesuffix("s") in " ".join(terms)


@pytest.mark.parametrize("language", ["en", "fr", "it"])
def test_no_lesson_is_named_by_its_number(language):
    for lesson in COURSE.lessons:
        text = lesson.path.with_stem(language).read_text("utf-8")
        assert not re.search(r"(lesson|leçon|lezion[ei])s?\s+\d", text, re.IGNORECASE)


def test_the_best_rules_are_the_best_and_go_stale():
    offered = ("free", "winner", "shouting", "link", "known")
    choices = [chosen for size in range(6) for chosen in combinations(offered, size)]
    now, later = rules.INBOXES.values()
    best = max(choices, key=lambda chosen: mail.by_hand(chosen).accuracy(now))
    assert best == rules.BEST_RULES
    assert mail.by_hand(best).accuracy(later) < 0.65 < 0.9 < mail.by_hand(best).accuracy(now)
    assert f"{rules.MESSAGES:,} simulated" in prose("rules/switches")
    in_ten = ("None", "One", "Two", "Three", "Four", "Five")[round(10 * now.spam.mean())]
    assert f"{in_ten} messages in ten" in prose("rules/inbox")


def test_a_friend_gets_past_the_rules_only_when_trusted():
    for trust, tone in ((False, "bad"), (True, "good")):
        table, _ = draw("rules/switches", free=True, trust=trust)
        assert table.tones[[row[0] for row in table.rows].index("Ana: free tonight?")] == tone


def test_the_learned_filter_fails_on_new_spam_until_it_learns_parcel():
    def shown(year):
        bars, readout = draw("rules/learned", mail="next", **{"learn-from": year})
        weight = bars.bars[mail.CLUES.index("parcel")].value
        return weight, int(readout.values["Learned filter"][:2])

    (old_weight, old_score), (new_weight, new_score) = shown("now"), shown("next")
    assert old_weight < 0 < 2 < new_weight
    assert old_score < 65 < 85 < new_score
    assert f"{rules.EXAMPLES} simulated examples" in prose("rules/learned")


def test_the_learning_curve():
    question = prose("definition/doubling")
    none, ten, twenty = (100 * accuracy_after(count, 0) for count in (0, 10, 20))
    assert f"right {none:.0f} % of the time" in question
    assert f"reaches {ten:.0f} %" in question
    assert f"another {ten - none:.0f} percentage points" in question
    (about,) = stated("definition/doubling", "About # %: the next ten help much less")
    assert about == pytest.approx(twenty, abs=1)
    assert f"near {100 * accuracy_after(COUNTS[-1], 0):.0f} %" in prose("definition/plateau")
    ceiling = mail.learn(plenty := mail.simulate(200_000, 0)).accuracy(plenty)
    assert f"about {100 * ceiling:.0f} %" in prose("definition/plateau")
    sizes = stated("definition/learning-curve", "# filters, tested on # other")
    assert sizes == [FILTERS, len(NEW_MAIL.spam)]
    assert all(accuracy_after(count, 30) < accuracy_after(count, 0) for count in COUNTS[1:])


def test_the_worked_line():
    worked = line.Line(*stated("supervised/line", "Try w = # and b = #."))
    predicted = worked.at(line.KILOMETRES)
    assert cells(line.MINUTES) in prose("supervised/deliveries")
    assert stated("supervised/line", "predicts # minutes") == [predicted[0]]
    assert stated("supervised/one-number", "are #, #, #, # and # minutes") == list(worked.errors)
    assert f"−{-worked.errors.mean():g}, the mean" in prose("supervised/one-number")
    for row in (predicted, line.MINUTES, abs(worked.errors)):
        assert cells(row) in prose("supervised/loss")
    assert f"/ 5 = {mean_loss(predicted, line.MINUTES):g}." in prose("supervised/loss")
    assert f"it is {worked.squared_loss:g}." in prose("supervised/downhill")


def test_the_loss_to_beat_by_hand_is_the_lowest_and_within_reach():
    # Some line of least absolute loss passes through two of the points.
    through_two = (
        line.Line(*np.polyfit(line.KILOMETRES[[*two]], line.MINUTES[[*two]], 1))
        for two in combinations(range(5), 2)
    )
    lowest = f"{min(candidate.absolute_loss for candidate in through_two):.2f}"
    assert f"down to {float(lowest)}?" in prose("supervised/by-hand")
    assert draw("supervised/by-hand", w=4.0, b=7.0)[1].values["Loss"] == lowest


def test_only_the_largest_rate_diverges():
    for rate in RATES:
        losses = [each.squared_loss for each in line.descend(rate, 100)]
        assert losses == sorted(losses, reverse=rate != RATES[-1])


def test_the_descent_settles_when_the_caption_says():
    def settled(step):
        readings = draw("supervised/descent", step=step)[1].values
        return float(readings["Loss"]) == float(readings["Lowest possible"])

    (needed,) = stated("supervised/descent", "some # steps")
    assert [step for step in STEPS if settled(step)] == [needed]


def test_the_wiggly_curve():
    wiggly = np.polyval(np.polyfit(line.KILOMETRES, line.MINUTES, 4), 7)
    claim = f"predicts {wiggly:.0f} minutes, where the best line says {line.best_line().at(7):.0f}."
    assert claim in prose("supervised/regularisation")


def test_k_means_depends_on_its_start_and_tightens_with_k():
    def spreads(k):
        return [shop.history(k, start)[-1].spread(shop.SHOPPERS) for start in range(1, 7)]

    assert max(spreads(3)) > 2 * min(spreads(3)) == 2 * spreads(3)[0]
    best = [min(spreads(k)) for k in (2, 3, 4, 5)]
    assert best == sorted(best, reverse=True)


def test_a_shopper_can_be_ordinary_in_each_column_and_still_an_anomaly():
    def verdict(**values):
        return draw("unsupervised/stranger", **values)[0].items[1].items[1].text

    assert verdict(visits=14, items=14).startswith("Anomaly")
    assert verdict().startswith("Nothing unusual")


def test_temporal_differences():
    *worked, rate, surprise, new = stated(
        "reinforcement/nudge",
        "With Q(s, a) = #, r = #, Q(s′, a′) = # and η = #, we get δ = # and a new value of #.",
    )
    value = worked[0]
    assert td_update(*worked, 1) - value == pytest.approx(surprise)
    assert td_update(*worked, rate) == pytest.approx(new)
    assert stated("reinforcement/nudge", "is # + # × # = #.") == [value, rate, surprise, new]
    assert replayed(4, 0.5)[0] == 0 < replayed(5, 0.5)[0]
    assert replayed(5, 1.0) == [1] * 5
    for place in ("exploring", "alphago"):
        assert f"{len(noughts.positions()):,}" in prose(f"reinforcement/{place}")


def test_the_worked_features_and_margin():
    row = features("Free pills! Free delivery!!", "shop", "free", [])
    assert cells(row) in prose("project-cycle/features")
    assert f"x = {tuple(row)}" in prose("project-cycle/features")
    percent, count, margin = stated(
        "project-cycle/held-out", "e = # % and m = #, that is ± # points"
    )
    assert margin == round(2 * math.sqrt(percent * (100 - percent) / count))


def test_a_deepening_tree_overfits():
    training, held_out = cycle.error_rates().values()
    best = int(np.argmin(held_out))
    assert training == sorted(training, reverse=True)
    assert 2 < best < 8
    assert held_out[-1] > held_out[best] + 0.04
    assert f"gets {100 * training[best]:.0f} %" in prose("project-cycle/perfect-score")
    assert f"only {100 * training[-1]:.0f} %" in prose("project-cycle/perfect-score")
    for count in (cycle.TRAINING, cycle.HELD_OUT):
        assert f"{count:,}" in prose("project-cycle/deepening")


def test_retraining_holds_off_drift():
    never, half_yearly, quarterly, _ = map(cycle.accuracies, cycle.MONTHS_BETWEEN.values())
    assert never[-1] < never[0] - 0.2
    assert sum(never) < sum(half_yearly) < sum(quarterly)


def test_the_ten_customers():
    bills, left = trees.BILLS, trees.LEFT
    assert cells(bills[:, 0]) in prose("trees/leavers")
    assert " | ".join("yes" if gone else "no" for gone in left) in prose("trees/leavers")
    assert stated("trees/impurity", "1 − # − # = #") == pytest.approx(
        [left.mean() ** 2, (1 - left.mean()) ** 2, tree.impurity(left)]
    )
    threshold, remains = best_split(bills[:, 0].tolist(), left.tolist())
    _, no = tree.Question(0, threshold).sides(bills, left)
    assert f"at most {threshold:.0f} €" in prose("trees/scoring")
    assert f"{len(no)} × {tree.impurity(no):.2f}) / 10, about {remains:.2f}" in prose(
        "trees/scoring"
    )
    grown = tree.grow(bills, left, 2)
    low, high = stated("trees/greedy", "between # and # €")
    assert low < grown.fork[2].fork[0].threshold < high
    assert grown.error_rate(bills, left, 2) == 0


def test_greed_sees_nothing_in_exclusive_or():
    rows = np.array(list(product((0.0, 1.0), repeat=2)))
    labels = rows.sum(axis=1) % 2
    assert tree.best_question(rows, labels).impurity_left(rows, labels) == tree.impurity(labels)
    assert tree.grow(rows, labels, 2).error_rate(rows, labels, 2) == 0


def test_the_scikit_learn_snippet():
    _, step = lessons.find("foundations/trees/two-verbs")
    *setup, last = re.search(r"```python\n(.*?)\n```", step.plain, re.DOTALL)[1].splitlines()
    names = {}
    exec("\n".join(setup), names)
    assert last.endswith(f"# gives {eval(last, names).tolist()}")


def test_the_grown_tree_finds_the_promotion():
    outline, _ = draw("trees/growing", depth=3)
    assert any("Bill at most 49 €?" in text for (text,) in outline.rows)
    assert stated("trees/growing", "on # simulated") == [trees.CUSTOMERS]


@pytest.mark.parametrize(("weight", "count"), [(0.1, 41), (1.0, 4), (5.0, 0)])
def test_a_unit_needs_a_large_weight_for_a_cliff(weight, count):
    assert f" {count} of these 41" in draw("tables/cliff", weight=weight)[1].text


def test_rotation_costs_a_tree_leaves_and_accuracy():
    (straight, good), (slanted, worse) = after_turning(0), after_turning(45)
    assert straight == after_turning(90)[0] == 2
    assert slanted > 5
    assert worse < good - 0.02
