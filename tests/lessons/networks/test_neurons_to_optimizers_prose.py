"""The numbers in the lessons from arrays to optimizers, read from the prose and recomputed."""

import math
import re
from functools import cache
from itertools import product

import numpy as np
import pytest
from lessons.networks.arrays.figures import FLATS, RATES, WEIGHTS, errors_left
from lessons.networks.exercises.adam_step.answers import square_as_it_is
from lessons.networks.exercises.adam_step.solution import adam_step
from lessons.networks.exercises.add_multiply.solution import add_backward, multiply_backward
from lessons.networks.exercises.bias_backward.solution import bias_backward
from lessons.networks.exercises.dropout.solution import dropout
from lessons.networks.exercises.neuron_gradient.solution import neuron_gradient
from lessons.networks.exercises.numerical_gradient.solution import numerical_gradient
from lessons.networks.exercises.softmax_loss.solution import cross_entropy
from lessons.networks.exercises.stable_softmax.solution import softmax
from lessons.networks.exercises.standardise.solution import standardise
from lessons.networks.neurons.figures import LIGHTS, SWITCHES
from lessons.networks.optimizers.figures import WIDTH, signal_sizes
from lessons.networks.optimizers.labs import EXAMPLES
from lessons.networks.reading_digits.labs import HIDDEN, RATE
from lessons.networks.slopes.figures import profit

from lessons.networks.models import digits
from tests.tools.lessons import draw, find


@cache
def step(place):
    return find(f"networks/{place}")[1]


def prose(place):
    return " ".join(" ".join(step(place).texts().values()).split())


def numbers(place, pattern):
    """Each # of the pattern stands for a number."""
    found = re.search(re.escape(pattern).replace(r"\#", r"(−?\d+(?:[,.]\d+)*)"), prose(place))
    return [float(each.replace(",", "").replace("−", "-")) for each in found.groups()]


def right_option(place):
    return next(option.text for option in step(place).options if option.right)


def shown(place, **values):
    return repr(draw(f"networks/{place}", values).drawables)


@pytest.mark.parametrize(
    "place", ["arrays/numpy", "arrays/broadcasting", "neurons/softmax", "neurons/loss"]
)
def test_the_results_in_code_comments(place):
    names, checked = {"np": np}, 0
    for line in "".join(re.findall(r"```python\n(.*?)```", step(place).plain, re.S)).splitlines():
        code, _, comment = line.partition("  # ")
        exec(code, names)
        if said := re.findall(r"\[[\d\[\], ]+\]", comment):
            assert str(eval(code, names).tolist()) == said[-1]
            checked += 1
    assert checked


def test_the_flats():
    area, per_metre, rooms, per_room, rent = numbers("arrays/flats", "is # × # + # × # = #")
    assert [area, rooms] == FLATS[0].tolist()
    assert [per_metre, per_room] == WEIGHTS[:, 0].tolist()
    assert rent == (FLATS @ WEIGHTS)[0, 0] == numbers("arrays/flats", "x · w = #")[0]
    heating = numbers("arrays/two-outputs", "heating: # a square metre and #")
    assert heating == WEIGHTS[:, 1].tolist()
    assert str((FLATS @ WEIGHTS).tolist()) in prose("arrays/broadcasting")
    jumps = [numbers("arrays/standard", f"{verb} by #")[0] for verb in ("jumps", "rises")]
    assert jumps == FLATS[-1].tolist()


@pytest.mark.parametrize("row", ["Square metres", "Rooms"])
def test_standardising(row):
    *pair, mean, spread, low, high = numbers(
        "arrays/standard", row + " | # and # | # | # | # and #"
    )
    column = np.array([pair]).T
    assert (column.mean(), column.std()) == (mean, spread)
    assert standardise(column, column).ravel().tolist() == [low, high]


def test_only_scaled_features_reach_the_rents():
    assert min(errors_left(FLATS, rate)[-1] for rate in RATES) > 50
    assert errors_left(standardise(FLATS, FLATS), RATES[-1])[-1] < 0.01


def test_one_neuron_gets_three_cases_of_xor_and_a_hidden_layer_all_four():
    def best(rule):
        neurons = product(np.arange(-2, 2.1, 0.5), repeat=3)
        return max(sum((SWITCHES @ w + bias > 0) == LIGHTS[rule]) for *w, bias in neurons)

    assert [best(rule) for rule in LIGHTS] == [4, 4, 3]
    assert right_option("neurons/four-cases").startswith("Three")
    assert "Right: 4 of 4" in shown("neurons/bend", vote=-2.0)
    assert "Right: 4 of 4" not in shown("neurons/bend", vote=-2.0, relu=False)


def test_softmax_and_its_loss():
    high, low, first, second = numbers("neurons/softmax", "# and # give the same # and #")
    assert softmax(np.array([[high, low]])).round(2).tolist() == [[first, second]]
    p, cost = numbers("neurons/loss", "probability of # costs #")
    assert round(-math.log(p), 2) == cost
    guessing = cross_entropy(np.zeros((1, 10)), [0])
    assert [round(guessing, 2)] == numbers("neurons/loss", "ten classes costs #")
    assert [round(guessing, 2)] == numbers("neurons/loss", "ln 10 = #")


def test_the_lemonade_stand():
    price, gain, cups, total = numbers(
        "slopes/stand", "price of # you gain # on each of # cups, a profit of #"
    )
    assert gain * cups == total == profit(price)
    nudged, more = numbers("slopes/stand", "At # the profit is #")
    assert profit(nudged) == pytest.approx(more)
    ratio, slope = numbers("slopes/stand", "the ratio is #, and it tends to #")
    assert (more - total) / (nudged - price) == pytest.approx(ratio)
    assert numerical_gradient(lambda p: profit(*p), [price], 1e-5) == pytest.approx([slope])
    paths = numbers(
        "slopes/two-paths", "a slope of #. You sell 2 fewer, worth 3 each: a slope of #"
    )
    assert paths == [cups, -2 * gain]
    assert right_option("slopes/two-paths").startswith(f"{sum(paths):g}:")
    assert f"= {slope:g}." in shown("slopes/backwards", step=5)
    assert "'0.0000'" in shown("slopes/nudge", h=1e-16)


def test_the_neuron_walked_backwards():
    given = numbers("slopes/neuron", "w = # and b = #, an input x = # and a target of #")
    table = numbers("slopes/neuron", "`grad_w` = 10 × 3 = #, `grad_b` = 10 × 1 = #")
    assert list(neuron_gradient(*given)) == table
    assert table == numbers("slopes/neuron", "the last two are # and #")


def test_the_backward_rules():
    a, b, grad = numbers("autograd/rules", "a = # and b = #, and c's gradient is #")
    said = numbers("autograd/rules", "a's share is #. In the same way, b's is #")
    assert multiply_backward(grad, a, b) == said
    assert right_option("autograd/sum").startswith(
        "{:g} and {:g}".format(*add_backward(grad, a, b))
    )
    grads = np.array([numbers("autograd/bias", "the gradients #, # and #")]).T
    assert right_option("autograd/bias").startswith(f"{bias_backward(grads, 0, 0)[1][0]:g},")


def test_only_the_true_backward_pass_gives_the_measured_gradients():
    a, b = numerical_gradient(lambda p: (p[0] * p[1] + p[0]) * p[0] * p[1], [3, 2], 1e-5)
    table = draw("networks/autograd/walk", {"step": 3}).drawables[0]
    assert [row[3] for row in table.rows[:2]] == [f"{a:g}", f"{b:g}"]
    assert "Every gradient is right" in shown("autograd/walk", step=3)
    for fault in ({"order": "loss c d"}, {"order": "c d loss"}, {"shares": "replace"}):
        assert "is wrong for: a, b" in shown("autograd/walk", step=3, **fault)


def test_the_digits_and_their_network():
    sizes = {name: len(labels) for name, (_, labels) in digits.splits().items()}
    assert numbers("reading-digits/pixels", "comes with #") == [sum(sizes.values())]
    said = numbers("digits", "learns from # digits, and is judged on #")
    assert said == [sizes["train"], sizes["validation"]]
    assert numbers("reading-digits/envelope", "The last # digits") == [sizes["test"]]
    assert numbers("tuning", "only # digits") == [EXAMPLES]
    start = digits.initial_parameters(HIDDEN, np.random.default_rng(1))
    said = numbers("reading-digits/parts", "has # hidden units and 10 outputs, which makes #")
    assert said == [HIDDEN, sum(array.size for array in start)]
    assert numbers("reading-digits/torch", "nn.Linear(64, #)") + numbers(
        "reading-digits/torch", "lr=#"
    ) == [
        HIDDEN,
        RATE,
    ]
    pixels, labels = digits.splits()["train"]
    first = cross_entropy(
        digits.scores(pixels, dict(zip(digits.PARAMETERS, start, strict=True))), labels
    )
    assert numbers("reading-digits/first-loss", "About #: each digit") == pytest.approx(
        [first], abs=0.3
    )


def test_initialisation():
    inputs, spread = numbers("optimizers/start", "For # inputs that is #")
    assert (inputs, spread) == (WIDTH, (2 / WIDTH) ** 0.5)
    [factor] = numbers("optimizers/start", "about # times smaller")
    sizes = [signal_sizes(spread * by)[-1] for by in (0.5, 1, 2)]
    assert sizes == pytest.approx([1 / factor, 1, factor], rel=0.05)


def test_momentum_adam_and_dropout():
    [kept] = numbers("optimizers/momentum", "velocity = # × velocity")
    limit = sum(kept**n for n in range(500))
    assert numbers("optimizers/momentum", "up, to # times") == pytest.approx([limit])
    first = 0.0, 3.0, 0.0, 0.0, 1, 0.1
    assert numbers("adam-step", "about # times too large") == [
        round(square_as_it_is(*first)[0] / adam_step(*first)[0])
    ]
    share, before, after = numbers("optimizers/regularisation", "by #: an output of # becomes #")
    assert dropout(before, 0.9, 1 - share, True) == after
