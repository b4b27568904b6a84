"""A backward pass over five values, with each of its two rules open to breaking."""

from collections.abc import Callable

from tutor.kit import Drawable, Note, Scene, Table, figure, number

from .add_multiply.solution import add_backward, multiply_backward

DATA = {"a": 3, "b": 2, "c": 6, "d": 9, "loss": 54}
MADE = {"c": ("a", "×", "b"), "d": ("c", "+", "a"), "loss": ("d", "×", "c")}
RULES: dict[str, Callable[..., list[int]]] = {"+": add_backward, "×": multiply_backward}


def shares_received(visited: list[str], adding: bool) -> dict[str, list[int]]:
    received = {name: [1] if name == "loss" else [] for name in DATA}
    for name in visited:
        first, sign, second = MADE[name]
        shares = RULES[sign](sum(received[name]), DATA[first], DATA[second])
        for parent, share in zip((first, second), shares, strict=True):
            received[parent] = [*received[parent], share] if adding else [share]
    return received


@figure()
def walk(scene: Scene) -> list[Drawable]:
    step = scene.stepper("step", len(MADE), first=0)
    order = scene.choice("order", ("loss d c", "loss c d", "c d loss"), show=str).split()
    received = shares_received(order[:step], scene.choice("shares", ("add", "replace")) == "add")
    true = {name: sum(got) for name, got in shares_received([*MADE][::-1], True).items()}
    rows = [
        [
            " ".join([name, "=", *MADE[name]]) if name in MADE else name,
            number(DATA[name]),
            " + ".join(map(number, got)),
            number(sum(got)),
            number(true[name]),
        ]
        for name, got in received.items()
    ]
    header = [scene.say("value"), "data", scene.say("received"), "grad", scene.say("true")]
    table = Table(header, rows, marked=[*DATA].index(order[step - 1]) if step else None)
    if step < len(MADE):
        return [table, Note(scene.say("next", name=order[step]))]
    if wrong := [name for name in DATA if sum(received[name]) != true[name]]:
        return [table, Note(scene.say("wrong-for", names=", ".join(wrong)), "bad")]
    return [table, Note(scene.say("all-right"), "good")]
