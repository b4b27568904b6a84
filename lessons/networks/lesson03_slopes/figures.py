"""A lemonade stand's profit: its slope measured, then worked out."""

from tutor.kit import (
    Drawable,
    Edge,
    Emphasis,
    Lattice,
    Node,
    Note,
    Plot,
    Readout,
    Scene,
    Series,
    figure,
    number,
)

NUDGES = (1e-16, 1e-14, 1e-6, 0.01, 0.1, 0.5, 1.0, 2.0, 3.0)


def profit(price: float) -> float:
    return (price - 1) * (20 - 2 * price)


@figure()
def nudge(scene: Scene) -> list[Drawable]:
    price = scene.slider("price", 1.0, 9.0, step=0.5, start=4.0)
    h = scene.scale("h", NUDGES, start=2.0)
    slope = (profit(price + h) - profit(price)) / h
    series = [
        Series("", [(x / 10, profit(x / 10)) for x in range(10, 101)], tone="muted"),
        Series("", [(x, profit(price) + slope * (x - price)) for x in (0, 12)], tone="accent"),
        Series("", [(x, profit(x)) for x in (price, price + h)], "points", "warning"),
    ]
    return [
        Plot(series, scene.say("price"), scene.say("profit"), (0, 12), (0, 60)),
        Readout({scene.say("measured"): number(slope, "z.4f")}),
    ]


@figure()
def backwards(scene: Scene) -> list[Drawable]:
    step = scene.stepper("step", 5, first=0)
    price = scene.slider("price", 2, 9, step=1, start=4)
    gain, sold = price - 1, 20 - 2 * price
    # Each node's place, value, and gradient from each step on.
    places = {
        "price": (0, 1, price, {4: sold, 5: sold - 2 * gain}),
        "gain": (1, 0, gain, {2: sold}),
        "sold": (1, 2, sold, {3: gain}),
        "profit": (2, 1, gain * sold, {1: 1}),
    }
    nodes = []
    for name, (column, row, value, grads) in places.items():
        known = [number(grad) for since, grad in grads.items() if since <= step]
        text = f"{scene.say(f'node.{name}')} {value} │ {known[-1] if known else '?'}"
        nodes.append(Node(column, row, text, "current" if step in grads else "normal"))
    links = {2: (2, 0, 1), 3: (2, 2, 1), 4: (1, 1, 0), 5: (1, 1, 2)}
    edges = []
    for at, link in links.items():
        emphasis: Emphasis = "current" if at == step else "normal"
        edges.append(Edge(*link, emphasis, back=at == step))
    told = scene.say(f"told.{step}", gain=gain, sold=sold, lost=2 * gain, total=sold - 2 * gain)
    return [Lattice([""] * 3, [""] * 3, nodes, edges), Note(told)]
