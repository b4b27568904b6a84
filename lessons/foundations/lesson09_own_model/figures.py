import numpy as np

from tutor.kit import Bar, Bars, Drawable, Guide, Scene, figure, number

from .late_pizzas.deliveries import training

# Where each group of a column's values starts, in the order of the table's columns.
GROUPS = {
    "km": range(6),
    "pizzas": range(1, 6),
    "waiting": range(0, 13, 3),
    "riders": range(1, 7),
    "hour": range(11, 23),
    "rain": range(2),
    "price": range(0, 70, 15),
    "ticket": range(1000, 10_000, 1500),
}


@figure()
def look_first(scene: Scene) -> list[Drawable]:
    column = scene.choice("column", list(GROUPS), show=str)
    rows, late = map(np.array, training())
    values, starts = rows[:, list(GROUPS).index(column)], GROUPS[column]
    bars = []
    for start in starts:
        group = late[(start <= values) & (values < start + starts.step)]
        is_exact = column != "km" and starts.step == 1
        label = str(start) if is_exact else scene.say("from", start=start)
        text = scene.say("share", share=group.mean(), count=len(group))
        bars.append(Bar(label, group.mean(), text))
    overall = Guide(late.mean(), f"{scene.say('overall')} {number(late.mean(), '.0%')}")
    return [Bars(bars, span=(0, 1), guide=overall)]
