"""Boosting against the network: each switch does what the lesson says, and the text is earned."""

import re
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from lessons.foundations.tables.labs import winner
from threadpoolctl import threadpool_limits

from lessons.foundations.models import rivals, tables
from tests.tools import lessons

LAB = "foundations/trees-or-networks"
REAL = {"cancer": "breast cancer", "wine": "wines", "digits": "digits"}


@cache
def trained(**values):
    return lessons.train(LAB, values)


def closing(run, earlier=()):
    return lessons.draw(LAB, run=run, earlier=earlier).drawables[-1].text


def test_trees_win_where_answers_jump_and_lose_where_they_do_not():
    assert closing(trained()).startswith("The trees win")
    assert closing(trained(jumps=False)).startswith("The network wins")
    assert trained().facts["network"] > trained().facts["baseline"] + 0.3


@pytest.mark.parametrize(
    ("switch", "hurt", "spared"), [("noise", "network", "trees"), ("rotate", "trees", "network")]
)
def test_each_switch_hurts_one_model(switch, hurt, spared):
    off, on = trained(), trained(**{switch: True})
    change = {name: 100 * (on.facts[name] - off.facts[name]) for name in (hurt, spared)}
    assert change[hurt] < -10
    assert abs(change[spared]) < 3
    for run, other in ((on, off), (off, on)):
        assert f"{hurt} {change[hurt]:.1f}" in closing(run, [other]).replace("−", "-")


def test_runs_that_differ_by_two_switches_are_not_compared():
    assert "Flip one switch" in closing(trained(noise=True), [trained(rotate=True)])


def test_a_small_gap_on_a_real_table_is_not_called_a_win():
    run = trained(table="cancer")
    assert (run.facts["rows"], run.facts["columns"]) == (569, 30)
    assert min(run.facts["trees"], run.facts["network"]) > 0.9
    assert closing(run).startswith("Too close to call")


@pytest.mark.parametrize(("table", "name"), REAL.items())
def test_the_scores_quoted_for_the_real_tables(table, name):
    text = lessons.find("foundations/tables/real-tables")[1].plain.replace(",", "")
    rows, trees, network = map(
        float, re.search(rf"{name} \| (.+) \| (.+) \| (.+) \|", text).groups()
    )
    run = trained(table=table)
    assert rows == run.facts["rows"]
    assert trees == round(100 * run.facts["trees"], 1)
    # Another processor's rounding may turn a test row or two of the network's.
    assert network / 100 == pytest.approx(run.facts["network"], abs=2.5 / run.facts["tested"])
    assert winner(run) == "neither"


def test_the_network_leads_more_often_on_other_splits_of_the_real_tables():
    def lead(table, seed):
        parts = tables.prepare(table, jumps=False, noise=False, rotate=False, seed=seed)
        network, trees = (rivals.Rival(model, parts) for model in (rivals.network, rivals.boosting))
        for _round in range(rivals.ROUNDS):
            network.advance()
            trees.advance()
        return np.sign(network.right_on_test.sum() - trees.right_on_test.sum())

    with threadpool_limits(1):
        assert sum(lead(table, seed) for table in REAL for seed in range(1, 5)) > 0


@pytest.mark.parametrize(
    ("only_trees", "only_network", "verdict"),
    [(0, 0, "neither"), (5, 0, "neither"), (6, 0, "trees"), (10, 30, "network")],
)
def test_the_winner_needs_more_than_luck(only_trees, only_network, verdict):
    facts = {"only_trees": only_trees, "only_network": only_network}
    assert winner(replace(trained(), facts=facts)) == verdict


@pytest.mark.parametrize("table", ["churn", "wine", "digits"])
def test_rotation_keeps_the_rows_and_their_distances(table):
    plain, turned = (
        tables.prepare(table, jumps=True, noise=False, rotate=rotate).test
        for rotate in (False, True)
    )
    assert np.array_equal(plain.labels, turned.labels)
    assert not np.allclose(plain.rows, turned.rows)
    assert np.allclose(plain.rows @ plain.rows.T, turned.rows @ turned.rows.T)


def test_the_round_is_chosen_on_validation_not_on_test():
    rows = np.zeros((2, 1))
    zeros, ones = (tables.Part(rows, np.full(2, label)) for label in (0, 1))
    rounds = [lambda _rows: np.zeros(2), lambda _rows: np.ones(2)]
    rival = rivals.Rival(lambda _training: iter(rounds), tables.Parts(zeros, zeros, ones))
    assert [rival.advance(), rival.advance()] == [1, 0]
    assert not rival.right_on_test.any()


def test_the_telling_gives_the_real_sizes():
    _, step = lessons.find(LAB)
    assert f"{rivals.ROUNDS * rivals.TREES_A_ROUND} rounds" in step.formal
    assert f"{rivals.WIDTH} units" in step.formal
    assert step.words("noise").startswith(f"{tables.NOISE_COLUMNS} ")
