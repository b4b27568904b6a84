"""The labs on characters and attention: their results, and whose code makes them."""

import re
from dataclasses import replace
from functools import cache
from importlib import import_module
from types import SimpleNamespace

import pytest
import torch

from lessons.networks.models import character_networks as networks
from tests.tools.lessons import draw, find, train
from tutor.course.sources import reference
from tutor.errors import InputError
from tutor.kit import Note

WINDOW, LOOK_UP, TRANSFORMER = "networks/window", "networks/look-up", "networks/transformer"
PARTS = ("attention", "causal_mask", "heads", "layer_norm", "block", "generate")
BRIEF = {"steps": 300, "blocks": 1}


@cache
def brief_transformer():
    return train(TRANSFORMER, BRIEF)


def file_of(exercise, name):
    return import_module(f"lessons.networks.exercises.{exercise}.{name}")


def said(key, run, values=None):
    drawables = draw(key, values, run=run).drawables
    return " ".join(each.text for each in drawables if isinstance(each, Note))


@pytest.mark.slow
@pytest.mark.timeout(600)
def test_the_scores_on_the_real_corpus_are_those_in_the_prose(real_data):
    window, transformer = train(WINDOW), train(TRANSFORMER)
    table = find("networks/small-transformer/why-counting")[1].plain
    contexts, bits = zip(*re.findall(r" (\d+) \| (\d\.\d\d) \|", table), strict=True)
    assert list(map(int, contexts)) == [4, window.settings["window"], networks.CONTEXT]
    measured = window.facts["counting"], window.facts["bits"], transformer.facts["bits"]
    # Another processor rounds differently, and training magnifies that.
    assert measured == pytest.approx(list(map(float, bits)), abs=0.02)
    assert "network wins" in said(WINDOW, window)
    size = find("networks/small-transformer/size")[1].plain
    assert f"about {round(transformer.facts['parameters'], -4):,} parameters" in size
    read = transformer.total * networks.TRANSFORMER_BATCH * networks.CONTEXT
    assert f"under {read // 10**6 + 1} million characters" in size


def test_attention_learns_to_look_up_and_a_larger_plain_network_does_not():
    run = train(LOOK_UP)
    assert run.settings["pairs"] == 8
    assert run.points[-1]["with"] >= 0.99
    assert run.points[-1]["without"] < 0.4
    assert run.facts["sizes"]["without"] > run.facts["sizes"]["with"]
    bars = draw(LOOK_UP, view=1, run=run).drawables[0].bars
    assert max(bars, key=lambda bar: bar.value).tone == "accent"


def test_the_race_runs_on_the_learners_attention():
    blind = "def attention(queries, keys, values, allowed): return values.mean(1, keepdim=True)"
    assert train(LOOK_UP, solutions={"attention": blind}).points[-1]["with"] < 0.4


@pytest.mark.slow
def test_offline_a_seed_gives_the_same_run_again_and_it_says_it_is_synthetic():
    first, again, other = (
        train(WINDOW, {"steps": 500, "hidden": 32, "seed": s}) for s in (1, 1, 2)
    )
    assert first.synthetic
    assert (first.points, first.facts) == (again.points, again.facts)
    assert first.points != other.points
    for bits, verdict in ((-0.1, "network wins"), (0, "a draw"), (0.1, "Counting wins")):
        facts = {**first.facts, "bits": first.facts["counting"] + bits}
        assert verdict in said(WINDOW, replace(first, facts=facts))


@pytest.mark.slow
@pytest.mark.parametrize(
    "exercise",
    ["bits", "sample", "attention", "causal-mask", "heads", "layer-norm", "block", "generate"],
)
def test_the_transformer_calls_each_of_the_learners_exercises(exercise):
    code = reference(find(f"networks/{exercise}")[1]).replace("    return ", "    return 1 / 0, ")
    with pytest.raises(InputError, match=f"using your {exercise}"):
        train(TRANSFORMER, BRIEF, solutions={exercise: code})


@pytest.mark.slow
def test_the_prompt_is_continued_by_the_weights_that_were_trained():
    run, key = brief_transformer(), "networks/small-transformer/prompting"
    [passage] = draw(key, run=run).drawables
    assert "".join(span.text for span in passage.spans).startswith(run.facts["samples"][-1][2])
    for prompt in ("", "a" * 201):
        assert "1 to 200 characters" in said(key, run, {"prompt": prompt})


def test_no_place_of_the_transformer_sees_a_later_one():
    torch.manual_seed(0)
    modules = tuple(file_of(each, "solution") for each in PARTS)
    plan = {"symbols": 64, "blocks": 2, "positions": True}
    model = networks.Transformer(networks.functions_of(modules), plan)
    ids = torch.randint(63, (1, networks.CONTEXT)).repeat(2, 1)
    ids[1, 9] = 63
    one, other = model(ids)
    assert (one - other).abs().amax(dim=1).gt(1e-5).tolist() == [False] * 9 + [True] * 7


@pytest.mark.parametrize(
    ("exercise", "mistake", "cheats"),
    [
        ("attention", "unscaled", False),
        ("causal_mask", "no_mask", True),
        ("causal_mask", "one_too_far", True),
        ("block", "replaced", False),
    ],
)
def test_a_mistakes_learning_curve_ends_far_from_the_right_one(exercise, mistake, cheats):
    curve = getattr(file_of(exercise, "probe"), file_of(exercise, "cases").CHECKS.learning_curve)
    buggy = SimpleNamespace(**{exercise: getattr(file_of(exercise, "answers"), mistake)})
    right, wrong = (list(curve(each))[-1][1] for each in (file_of(exercise, "solution"), buggy))
    assert (right - wrong if cheats else wrong - right) > 0.5
