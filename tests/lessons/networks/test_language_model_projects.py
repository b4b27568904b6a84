"""The two projects: their marks and ideas are what is said, and the answers are out of reach."""

import re
from functools import cache

import pytest
from lessons.networks.exercises.fewest_bits import loading
from lessons.networks.exercises.fewest_bits.project import PROJECT
from lessons.networks.exercises.fewest_bits.scoring import MOST_BITS
from lessons.networks.exercises.leak import project as made_up

from lessons.networks.models import characters
from tests.tools.lessons import find, sandboxes
from tutor.course import sources
from tutor.projects.running import load_data, run_project

LEAK, OWN = "networks/leak", "networks/fewest-bits"
WITH_A_NETWORK = """
import torch
from torch import nn

by_counts = predict

def predict(text, contexts, alphabet):
    index = {symbol: at for at, symbol in enumerate(alphabet)}
    rows = torch.tensor([index[symbol] for symbol in text]).unfold(0, 9, 1)
    model = nn.Sequential(
        nn.Embedding(64, 16), nn.Flatten(), nn.Linear(128, 256), nn.ReLU(),
        nn.Linear(256, 256), nn.ReLU(), nn.Linear(256, 64),
    )
    optimizer = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    for step in range(10_000):
        optimizer.param_groups[0]["lr"] = 0.004 * (1 - step / 10_000)
        batch = rows[torch.randint(len(rows), (256,))]
        optimizer.zero_grad()
        nn.functional.cross_entropy(model(batch[:, :-1]), batch[:, -1]).backward()
        optimizer.step()
    windows = torch.tensor([[index[symbol] for symbol in each[-8:]] for each in contexts])
    return (model(windows).softmax(1) + torch.tensor(by_counts(text, contexts, alphabet))) / 2
"""
# It bets on whatever follows the end of a context within the other contexts.
PEEKING = """
def predict(text, contexts, alphabet):
    after = {each[i - 16 : i]: each[i] for each in contexts for i in range(16, len(each))}
    bets = [after.get(each[-16:]) for each in contexts]
    return [[0.9 * (s == bet) + (0.1 if bet else 1) / 64 for s in alphabet] for bet in bets]
"""


@cache
def program(key, name):
    return sources.program(find(key)[1].folder / f"{name}.py")


def edited(code, old, new):
    assert code.count(old) == 1
    return code.replace(old, new)


def run(key, code):
    return run_project(find(key)[1], code, sandboxes())


def ideas():
    variety = edited(program(OWN, "solution"), "LONGEST = 5", "LONGEST = 8")
    variety = edited(variety, "extra = 10", "extra = 1 + 4 * sum(map(bool, seen))")
    return {
        "longer": edited(program(OWN, "starter"), "SIZE = 2", "SIZE = 4"),
        "interpolation": program(OWN, "solution"),
        "variety": variety,
        "network": variety + WITH_A_NETWORK,
    }


def last_loss(finished):
    return float(re.findall(r"loss ([\d.]+) bits", finished.printed)[-1])


@pytest.mark.slow
def test_the_leak_shows_as_said_and_only_its_cure_passes():
    starter = program(LEAK, "starter")
    broken, mended, unmasked = (
        run(LEAK, edited(starter, "at.unsqueeze(1) <= at", mask))
        for mask in ("at.unsqueeze(1) <= at", "at.unsqueeze(1) >= at", "at >= 0")
    )
    assert last_loss(broken) < 0.5 < 1 < last_loss(mended)
    assert 1.8 < broken.score < 2
    assert "nearly 2." in find("networks/small-transformer/too-good")[1].plain
    assert (mended.passed, unmasked.passed) == (True, False)


def test_the_made_up_language_costs_what_is_said():
    said = find("networks/small-transformer/too-good")[1].plain
    words = set(made_up.WORDS)
    assert f"{len(words)} words of three letters" in said
    assert {len(word) for word in words} == {3}
    assert set(said.split("```")[1].split()) <= words
    assert run(LEAK, program(LEAK, "solution")).score == pytest.approx(1, abs=0.03)


@pytest.mark.slow
@pytest.mark.timeout(600)
@pytest.mark.parametrize("real", [False, True])
def test_each_idea_scores_what_is_said_and_every_mark_is_within_reach(real, request):
    if real:
        request.getfixturevalue("real_data")
    goals = load_data(find(OWN)[1]).goals
    scores = {name: run(OWN, code).score for name, code in ideas().items()}
    assert scores == pytest.approx(goals.ideas, abs=0.01)
    assert min(scores.values()) == pytest.approx(goals.best, abs=0.01)
    assert goals.best < goals.marks[-1] < goals.marks[0] < run(OWN, program(OWN, "starter")).score


def test_nothing_that_enters_the_sandbox_depends_on_an_answer():
    unseen = characters.decode(characters.load_text().validation)
    inputs, answers = loading.cut("train", unseen)
    blanked = list(unseen)
    blanked[loading.LENGTH :: loading.STRIDE] = "+" * len(answers)
    same_inputs, other_answers = loading.cut("train", "".join(blanked))
    assert same_inputs == inputs
    assert set(other_answers) == {loading.ALPHABET.index("+")} != set(answers)


def test_a_program_that_looks_for_the_answer_in_the_other_contexts_fails():
    assert run(OWN, PEEKING).score > run(OWN, program(OWN, "starter")).score
    # It would pass an examiner who gave the context of every place.
    text, scope = characters.decode(characters.load_text().validation[:500]), {}
    exec(PEEKING, scope)
    rows = scope["predict"]("", [text[at - 32 : at] for at in range(32, 501)], loading.ALPHABET)
    given = [row[loading.ALPHABET.index(c)] for row, c in zip(rows, text[32:], strict=False)]
    assert sum(p > 0.9 for p in given) > 0.95 * len(given)


@pytest.mark.parametrize(
    ("row", "symptom"),
    [
        ("[1.0] * 64", "not-one"),
        ("[0.0] * 64", "not-one"),
        ("[2.0] * 32 + [-63 / 32] * 32", "negative"),
        ("[1.0] + [0.0] * 63", "impossible"),
    ],
)
def test_numbers_that_are_no_fair_bet_do_not_pass(row, symptom):
    finished = run(OWN, f"def predict(text, contexts, alphabet): return [{row}] * len(contexts)")
    assert not finished.passed
    assert symptom in finished.symptoms


def test_the_exported_loader_spells_as_the_labs_do():
    texts = ["L’Été\u00a0à 37 °C,\nµ", "e\u0301 İ"]
    assert loading.ALPHABET == characters.ALPHABET
    assert loading.clean(texts) == characters.decode(characters.encode("¶".join(texts)))


def test_the_challenge_is_as_announced():
    said = find("networks/own-language-model/challenge")[1].plain
    _text, contexts, _alphabet = load_data(find(OWN)[1]).validation.inputs
    assert len(contexts) > 2000
    assert f"thousands of contexts of {len(contexts[0])} characters" in said
    assert f"**{PROJECT.seconds} seconds**" in said
    assert f"charged {MOST_BITS} bits" in find(OWN)[1].mistakes["impossible"]
