"""The agent really learns, the text follows the result, and the learner can play it."""

import re
from functools import cache
from random import Random

import pytest
from lessons.foundations.reinforcement.boards import learned_values

from lessons.foundations.models import noughts
from lessons.foundations.models.match import Match
from tests.tools import lessons

LAB, PLAY = "foundations/self-play", "foundations/reinforcement/play"
BLANK = dict.fromkeys(noughts.positions(), 0.0)


@cache
def trained(**values):
    return lessons.train(LAB, values)


def closing(run):
    return lessons.draw(LAB, run=run).drawables[-1].text


def notebook(run):
    return lessons.draw(LAB, view=1, run=run).drawables[0].items[1].items[1].text


@cache
def minimax(position):
    pick = max if noughts.turn(position) == "X" else min
    return pick(map(minimax, noughts.moves(position)), default=noughts.reward(position))


def test_a_blank_notebook_has_the_known_odds_of_random_play():
    x_wins, o_wins = 737 / 1260, 121 / 420
    assert noughts.odds(BLANK) == pytest.approx([(x_wins + o_wins) / 2] * 2)


def test_the_default_run_cannot_be_beaten_and_says_so():
    run = trained()
    values = learned_values(run)
    assert run.points[0]["losses"] > 0.4
    assert run.facts["losses"] == 0
    for side, sign in noughts.SIGNS.items():
        reached = {noughts.START}
        while reached:
            assert all(minimax(position) * sign >= 0 for position in reached)
            reached = {
                move
                for at in reached
                for move in (
                    noughts.best_moves(at, values)
                    if noughts.turn(at) == side
                    else noughts.moves(at)
                )
            }
    assert "no sequence of moves can beat it" in closing(run)
    assert "must take the centre" in notebook(run)


def test_only_the_centre_answers_a_corner():
    replies = noughts.moves(noughts.play(noughts.START, 0))
    assert [reply for reply in replies if minimax(reply) == 0] == ["X...O...."]


@pytest.mark.parametrize(
    ("values", "phrase"),
    [
        ({"games": 300}, "still loses"),
        ({"games": 30_000}, "about 1 game in"),
        ({"games": 300, "exploration": 0.0}, "replaying the same games"),
    ],
)
def test_a_weaker_run_gets_another_text(values, phrase):
    assert phrase in closing(trained(**values))


def test_what_the_lesson_says_of_exploration_and_the_rate():
    text = " ".join(lessons.find("foundations/reinforcement/settings")[1].plain.split())
    games, rate = re.search(r"after ([\d,]+) games, at a rate of ([\d.]+):", text).groups()

    def lost(exploration, rate):
        run = trained(
            games=int(games.replace(",", "")), exploration=float(exploration), rate=float(rate)
        )
        return f"{100 * run.facts['losses']:.1f}"

    explorations, losses = (
        re.findall(r"[\d.]+", row) for row in re.findall(r"(?:\| [\d.]+ )+", text)
    )
    assert [lost(exploration, rate) for exploration in explorations] == losses
    assert losses == sorted(losses, key=float, reverse=True)
    claim = r"exploration of ([\d.]+), rates of ([\d.]+) and ([\d.]+) both lose ([\d.]+) %"
    exploration, slow, fast, both = re.search(claim, text).groups()
    assert lost(exploration, slow) == lost(exploration, fast) == both


def test_a_short_run_is_not_credited_with_the_centre():
    assert "more to learn" in notebook(trained(games=300))


def test_the_learners_update_is_the_one_that_trains():
    idle = "def td_update(value, reward, next_value, rate):\n    return value\n"
    run = lessons.train(LAB, {"games": 300}, solutions={"td-update": idle})
    assert run.code == {"td-update": True}
    assert run.facts["known"] == 0 < trained(games=300).facts["known"]


@pytest.mark.parametrize("side", "XO")
def test_a_match_stays_legal_whatever_is_pressed(side):
    random = Random(0)
    strong, weak = Match(learned_values(trained()), side), Match(BLANK, side)
    for square in random.choices(range(9), k=600):
        for match in (strong, weak):
            match.press(square)
            assert match.position in BLANK
            assert match.over or noughts.turn(match.position) == side
    assert 1 not in strong.results
    assert set(weak.results) == {-1, 0, 1}


def test_the_board_follows_the_keypad():
    def shown(keys, run):
        keypad = lessons.draw(PLAY, run=trained()).controls[0]
        board, notes, _ = lessons.draw(PLAY, {keypad.name: keys}, run=run).drawables[0].items
        return "".join(span.text for row in board.cells for span in row), notes.items[0].text

    assert shown("1", trained()) == ("X234O6789", "Your turn.")
    assert shown("15", trained()) == ("X234O6789", "That square is taken.")
    assert shown("124", trained())[1].startswith("It wins.")
    assert shown("1245", trained()) == ("123456789", "Your turn.")
    assert shown("1", trained(games=300))[0] == "123456789"
