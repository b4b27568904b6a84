"""However the app ends, the next launch has the learner's work, and no process is left."""

import os
import random
import signal
import time

import pytest

from tests.tools.terminal import TUTOR, Terminal, is_alive, processes_of, wait_until
from tutor.progress import Progress

KILLS = int(os.environ.get("TUTOR_TEST_KILLS", 4))
ENDINGS = {
    "SIGHUP": lambda terminal: terminal.process.send_signal(signal.SIGHUP),
    "SIGTERM": lambda terminal: terminal.process.terminate(),
    "SIGKILL": lambda terminal: terminal.process.kill(),
    "dropped": lambda terminal: terminal.hang_up(),
}
pytestmark = pytest.mark.skipif(not os.path.isdir("/proc"), reason="needs /proc")  # noqa: PTH112


def end(terminal, ending, home):
    processes = processes_of(home)
    ENDINGS[ending](terminal)
    terminal.exit_code()
    wait_until(lambda: not any(map(is_alive, processes | processes_of(home))), lambda: processes)


def test_kills_at_random_moments_lose_nothing(home):
    chance, key = random.Random(0), "multilabel/parameters"
    with Terminal(TUTOR, "open", "parameters") as terminal:
        terminal.expect("___")
        terminal.type("1\t2\t3\x12 #")
        terminal.expect("expected")
        terminal.press("ctrl+q")
        terminal.exit_code()
    for kill in range(KILLS):
        tries, owed, verdicts = Progress().record(key).tries, "", 0
        with Terminal(TUTOR) as terminal:
            terminal.expect("def count_parameters", "expected")
            terminal.type("\x1b[F\x15#")  # End, then clear the line
            if chance.random() < 0.5:
                terminal.paste(f"\nraise OSError('{kill}' + '!')#")
                terminal.press("ctrl+r")
                terminal.expect(f"OSError: {kill}!")
                terminal.type("\x15\x7f\x12")
                terminal.expect("expected")
                verdicts = 2
            typed, stop = [], time.monotonic() + chance.uniform(0, 1.6)
            while time.monotonic() < stop:
                typed.append((chance.choice("abcdefgh"), time.monotonic()))
                terminal.type(typed[-1][0])
                time.sleep(chance.uniform(0, 0.1))
            owed = "".join(letter for letter, when in typed if when < time.monotonic() - 1)
            end(terminal, chance.choice([*ENDINGS, "SIGKILL", "SIGKILL"]), home)
        progress = Progress()
        assert progress.store.notices == []
        assert progress.record(key).tries == tries + verdicts
        assert f"#{owed}" in progress.record(key).draft


def test_a_terminal_lost_without_a_signal_ends_the_app(home):
    with Terminal(TUTOR, "open", "sigmoid", controlling=False) as terminal:
        terminal.expect("___")
        terminal.type("last words")
        terminal.expect("last words")
        end(terminal, "dropped", home)
    assert "last words" in Progress().record("multilabel/sigmoid").draft


@pytest.mark.parametrize("ending", ENDINGS)
def test_an_endless_attempt_does_not_outlive_the_app(home, ending):
    with Terminal(TUTOR, "open", "parameters") as terminal:
        terminal.expect("___")
        terminal.type("sum(iter(int, 1))\t2\t3\x12")
        terminal.expect("Running…")
        assert len(processes_of(home)) > 2
        end(terminal, ending, home)


def test_an_interrupted_lab_reopens_with_its_settings_and_runs(home):
    with Terminal(TUTOR, "open", "train") as terminal:
        terminal.expect("Not trained")
        terminal.press("ctrl+r")
        terminal.expect("Trained")
        terminal.press(*["tab"] * 4)
        terminal.expect("Learning rate", "Epochs")
        terminal.press("down")
        terminal.type("\x1b[F")  # End: the most epochs, which retrains at once
        terminal.expect("Training")
        wait_until(lambda: "epochs" in Progress().controls("multilabel/train"))
        end(terminal, "SIGKILL", home)
    [run] = Progress().runs("multilabel/train")
    epochs = Progress().controls("multilabel/train")["epochs"]
    assert epochs > run.settings["epochs"]
    with Terminal(TUTOR) as terminal:
        terminal.expect(
            "Learning rate",
            f" {epochs} ",
            "Earlier run",
            f"{run.facts['kept']['validation_f1']:.3f}",
        )


def test_two_instances_never_undo_each_other(home):
    with Terminal(TUTOR, "open", "sigmoid") as one, Terminal(TUTOR, "open", "sigmoid") as other:
        one.expect("___")
        other.expect("___")
        one.type("-z\tthreshold\x12")
        one.expect("Right on all")
        other.type("z\t0\x12")
        other.expect("downhill")
        for terminal in (one, other):
            terminal.press("ctrl+q")
            assert terminal.exit_code() == 0
    record = Progress().record("multilabel/sigmoid")
    assert (record.solved, record.tries, len(record.versions)) == (True, 2, 2)
