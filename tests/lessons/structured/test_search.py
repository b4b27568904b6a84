"""The searches, and the exercises' solutions, against brute force."""

from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from lessons.structured.exercises.beam_step.solution import beam_step
from lessons.structured.exercises.brute_force.solution import brute_force
from lessons.structured.exercises.viterbi.solution import viterbi as taught_viterbi

from lessons.structured.models.search import beams, fill_lattice, greedy, viterbi


@st.composite
def lattices(draw):
    """Few different costs, so that ties are common."""
    words, tags = draw(st.integers(1, 5)), draw(st.integers(1, 4))
    row = st.lists(st.integers(-3, 3), min_size=tags, max_size=tags)
    rows = np.array(draw(st.lists(row, min_size=words + tags, max_size=words + tags)), float)
    return rows[:words], rows[words:]


def every_cost(word, pair):
    return {
        path: word[range(len(word)), path].sum() + pair[path[:-1], path[1:]].sum()
        for path in product(range(len(pair)), repeat=len(word))
    }


def last_beam(word, pair, width, merge=False):
    return list(beams(word, pair, width, merge=merge))[-1]


def taught_beam(word, pair, width):
    beam = sorted((cost, [tag]) for tag, cost in enumerate(word[0]))[:width]
    for costs in word[1:]:
        beam = beam_step(beam, costs, pair, width)
    return beam


EXACT = {
    "viterbi": viterbi,
    "full beam": lambda w, p: last_beam(w, p, len(p) ** (len(w) - 1)).paths[0],
    "merged beam": lambda w, p: last_beam(w, p, len(p), merge=True).paths[0],
    "taught viterbi": lambda w, p: taught_viterbi(w.tolist(), p.tolist()),
    "taught brute force": lambda w, p: brute_force(w.tolist(), p.tolist()),
    "taught full beam": lambda w, p: taught_beam(w, p, len(p) ** (len(w) - 1))[0][1],
}


@pytest.mark.parametrize("search", EXACT)
@given(lattices())
def test_exact_searches_find_a_cheapest_path(search, lattice):
    costs = every_cost(*lattice)
    assert costs[tuple(EXACT[search](*lattice))] == min(costs.values())


@given(lattices())
def test_each_node_holds_the_cheapest_total_that_reaches_it(lattice):
    word, pair = lattice
    for (position, tag), total in np.ndenumerate(fill_lattice(word, pair)[0]):
        prefixes = every_cost(word[: position + 1], pair)
        assert total == min(cost for path, cost in prefixes.items() if path[-1] == tag)


@given(lattices())
def test_a_beam_of_one_is_greedy_search(lattice):
    assert last_beam(*lattice, 1).paths.tolist() == [greedy(*lattice)]


@given(lattices(), st.integers(1, 5), st.booleans())
def test_a_beam_holds_different_paths_at_their_true_costs_cheapest_first(lattice, width, merge):
    beam, costs = last_beam(*lattice, width, merge), every_cost(*lattice)
    paths = [*map(tuple, beam.paths)]
    assert len(set(paths)) == len(paths) <= width
    assert [costs[path] for path in paths] == sorted(beam.costs) == beam.costs.tolist()
