"""The numbers in the lessons on characters, attention and the transformer, recomputed."""

import re
from math import log, log2, sqrt

import numpy as np
import pytest
import torch
from lessons.networks.exercises.attention.solution import attention
from lessons.networks.exercises.bits.solution import bits_per_character
from lessons.networks.exercises.causal_mask.solution import causal_mask
from lessons.networks.exercises.count_next.solution import count_next, smooth
from lessons.networks.exercises.heads.solution import split_heads
from lessons.networks.exercises.layer_norm.solution import layer_norm
from lessons.networks.exercises.merge_pair.solution import commonest_pair, merge
from lessons.networks.exercises.sample.solution import pick
from lessons.networks.next_character.figures import EXTRAS
from lessons.networks.small_transformer.figures import likeness

from lessons.networks.models import character_networks as networks
from lessons.networks.models import counting
from lessons.networks.models.characters import ALPHABET, LEAD, Text, decode, encode, load_text
from tests.tools.lessons import draw, find


def step(place):
    return find(f"networks/{place}")[1]


def prose(place):
    return f"{step(place).plain}\n{step(place).formal}"


def table(place):
    """The cells of the plain telling's table, without its header."""
    lines = [line for line in step(place).plain.splitlines() if line.startswith("|")]
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines[2:]]


def numbers(text):
    found = re.findall(r"(-?\d+(?:\.\d+)?)(?:/(\d+))?", text.replace("−", "-"))
    return [float(top) / float(bottom or 1) for top, bottom in found]


def test_the_alphabet():
    assert prose("next-character/problem").count(f"{len(set(ALPHABET))} symbols") == 2
    assert decode(encode("L’Été\tà 37 °C")) == "l'été à 37 #c"


def test_counting_and_smoothing_banana():
    for context, *counts in table("next-character/counting"):
        assert count_next("banana", context, "abn") == list(map(int, counts))
    counted, enlarged, shares = (numbers(" ".join(r)) for r in table("next-character/smoothing"))
    assert counted == [*count_next("banana", "a", "abn"), 2]
    assert enlarged == [*(count + 1 for count in counted[:3]), sum(enlarged[:3])]
    assert shares == pytest.approx([*smooth(counted[:3], 1), 1])
    assert "{}, {}, {}.".format(*shares) in step("next-character/smoothing").formal


def test_bits():
    header = re.search(r"probability given(.*)", prose("next-character/surprise"))[1]
    [[_, *costs]] = table("next-character/surprise")
    assert [bits_per_character([p]) for p in numbers(header)] == list(map(int, costs))
    assert f"64 symbols costs {log2(64):.0f} bits" in prose("next-character/surprise")
    assert f"3 bits has a perplexity of {2**3}" in prose("next-character/surprise")
    assert f"{log(2):.2f} times" in step("bits").mistakes["natural-log"]


def test_temperatures():
    header = re.search(r"\| temperature(.*)", prose("next-character/sampling"))[1]
    [[_, *shares]] = table("next-character/sampling")
    for temperature, said in zip(numbers(header), shares, strict=True):
        picks = [pick([0.2, 0.8], temperature, draw / 1000) for draw in range(1000)]
        assert np.bincount(picks) / 1000 == pytest.approx(numbers(said), abs=0.005)


def test_the_window_networks_shapes():
    lab = step("window").settings(None, {})
    x, shapes = torch.zeros(1, lab["window"], dtype=torch.long), []
    for layer in networks.Window(lab | {"symbols": len(ALPHABET)}):
        shapes.append(list(x.shape[1:]))
        x = layer(x)
    said = [numbers(shape) for _, shape in table("next-character/window-network")]
    assert said == [shapes[at] for at in (0, 1, 2, 6, 7)]


def test_the_merge():
    pair = commonest_pair(list("banana"))
    assert f"is {', '.join(pair)} " in prose("next-character/pieces")
    assert f"\n{' '.join(merge(list('banana'), *pair))}\n" in prose("next-character/pieces")


@pytest.mark.parametrize("context", range(4))
def test_the_fast_counts_agree_with_the_exercises(context):
    whole = load_text()
    text = Text(whole.train[:2000], whole.validation[: LEAD + 60], synthetic=True)
    train, unseen, given = decode(text.train), decode(text.validation), []
    for at in range(LEAD, len(unseen)):
        counts = count_next(train, unseen[at - context : at], ALPHABET)
        assert counting.followers(text, text.validation[at - context : at]).tolist() == counts
        given.append(smooth(counts, 0.1)[ALPHABET.index(unseen[at])])
    assert counting.counting_bits(text, context, 0.1) == pytest.approx(bits_per_character(given))


def test_the_guesses_about_real_abstracts(real_data):
    text = load_text()
    after_q = counting.followers(text, encode("q"))
    assert after_q[ALPHABET.index("u")] / after_q.sum() > 0.9
    for extra in EXTRAS:
        bits = [counting.counting_bits(text, context, extra) for context in range(8)]
        assert 0 < np.argmin(bits) < 7
        assert bits[7] > bits[4] >= counting.rival_bits(text)


def test_weighted_means():
    items = numbers(re.search(r"the items (.*):", prose("paying-attention/weighted-mean"))[1])
    for weights, result, _ in table("paying-attention/weighted-mean"):
        assert sum(numbers(weights)) == pytest.approx(1)
        assert np.dot(numbers(weights), items) == pytest.approx(float(result))


def test_the_scale():
    queries, keys = np.random.default_rng(0).normal(size=(2, 5000, 64))
    spread = round((queries * keys).sum(axis=1).std())
    assert f"With 64 dimensions, scores are about {spread} times" in prose("paying-attention/scale")
    assert f"√d: {sqrt(64):.0f}, for d = 64" in prose("paying-attention/scale")


def test_the_mask_and_the_heads():
    drawn = re.findall("True|False", step("paying-attention/no-peeking").plain)
    assert drawn == list(map(str, causal_mask(3).flatten().tolist()))
    whole, _, split = (numbers(shape) for _, shape in table("paying-attention/several-heads"))
    assert whole == [networks.WIDTH]
    heads = split_heads(torch.zeros(1, 5, networks.WIDTH), networks.HEADS)
    assert split == [heads.shape[1], heads.shape[3]]


def test_attention_and_layer_norm_agree_with_torch():
    torch.manual_seed(0)
    queries, keys, values = torch.randn(3, 2, 4, 5, 8)
    theirs = torch.nn.functional.scaled_dot_product_attention(queries, keys, values, is_causal=True)
    torch.testing.assert_close(attention(queries, keys, values, causal_mask(5)), theirs)
    gain, bias = torch.randn(2, 8)
    theirs = torch.nn.functional.layer_norm(values, (8,), gain, bias)
    torch.testing.assert_close(layer_norm(values, gain, bias), theirs)


def test_the_transformers_sizes():
    assert f"Ours is {networks.CONTEXT} characters" in prose("small-transformer/positions")
    assert f"ours has {networks.CONTEXT}" in prose("small-transformer/positions")
    assert f"ours is {networks.WIDTH}" in prose("small-transformer/residual")
    feed = networks.Block({"layer_norm": layer_norm}).feed[0]
    assert f"from {feed.in_features} to {feed.out_features}" in prose(
        "small-transformer/whole-block"
    )


def test_the_normalised_vector():
    x = torch.tensor(numbers(re.search(r"Take (.*):", prose("small-transformer/normalising"))[1]))
    centred, variance, standard = (
        numbers(cell) for _, cell in table("small-transformer/normalising")
    )
    assert f"the mean, {x.mean():.0f}" in prose("small-transformer/normalising")
    assert (centred, variance) == ((x - x.mean()).tolist(), [x.var(correction=0)])
    assert layer_norm(x, 1, 0).tolist() == pytest.approx(standard, abs=1e-4)


def test_interpolation():
    said = prose("own-language-model/interpolation")
    shorter, extra, share = numbers(re.search(r"a probability of (.*)\.\n", said)[1])
    assert shorter * extra == share
    for seen, count, working in table("own-language-model/interpolation"):
        [seen], count = numbers(seen), int(count)
        assert numbers(working) == [count, share, seen, extra, (count + share) / (seen + extra)]


def test_the_figures_show_what_their_texts_point_at():
    assert (
        dict(likeness(0.2, residual=False))[12] < 0.1 < 0.8 < dict(likeness(0.2, residual=True))[12]
    )
    peeks = [
        repr(draw("networks/paying-attention/grid", {"causal": on})).count(" !")
        for on in (False, True)
    ]
    assert peeks == [3, 0]
    for drawn in range(1, 10):
        values = {"dim": 1024, "draw": drawn}
        sharp, soft = (
            max(
                bar.value
                for bar in draw("networks/paying-attention/long-vectors", values | on)
                .drawables[0]
                .bars
            )
            for on in ({}, {"scaled": True})
        )
        assert sharp > soft
