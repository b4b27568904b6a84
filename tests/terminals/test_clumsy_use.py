"""Whatever is pressed, the app neither crashes, nor hangs, nor loses code."""

import os
import subprocess

import pytest

from tests.tools.random_user import faults
from tests.tools.terminal import KEYS, TUTOR, Terminal
from tutor.progress import Progress

EVENTS = int(os.environ.get("TUTOR_TEST_EVENTS", 400))


def quits_cleanly(terminal):
    terminal.press("ctrl+q", "ctrl+n")
    return terminal.exit_code() == 0 and b"Traceback" not in terminal.output


def test_a_random_user_finds_no_fault(tmp_path):
    assert list(faults(EVENTS, 1, tmp_path)) == []


def test_an_undo_that_takes_the_scrollbar_away():
    with Terminal(TUTOR, "open", "viterbi") as terminal:
        terminal.expect("___")
        terminal.press(*["down"] * 30, "end")
        terminal.paste("\n" * 40 + "far below")
        terminal.expect("far below")
        terminal.press("ctrl+z", "enter", "enter", "ctrl+z")
        terminal.type("#sound")
        terminal.expect("#sound")
        assert quits_cleanly(terminal)


def test_turning_the_page_under_a_moving_pointer():
    moves = "".join(f"\x1b[<35;{x};12M" for x in range(10, 30))
    with Terminal(TUTOR, "open", "sigmoid", env={"TERM": "linux"}) as terminal:
        terminal.expect("___")
        terminal.type((KEYS["ctrl+n"] + moves + KEYS["ctrl+p"] + moves) * 8 + "here")
        terminal.expect("exp(here)")
        assert quits_cleanly(terminal)


@pytest.mark.parametrize("run", ["\x1b[13;5u", "\x1b[27;5;13~"])
def test_ctrl_enter_runs_and_unknown_keys_type_nothing(run):
    with Terminal(TUTOR, "open", "sigmoid") as terminal:
        terminal.expect("___")
        terminal.type(f"-z\x1b[99;99~\x1b[9999999999u\tthreshold{run}")
        terminal.expect("Right on all")


def test_a_new_run_replaces_the_old_and_only_it_counts():
    with Terminal(TUTOR, "open", "parameters") as terminal:
        terminal.expect("___")
        terminal.press("ctrl+a")
        terminal.paste("import time; time.sleep(60)")
        terminal.press(*["ctrl+r"] * 8, "ctrl+a")
        terminal.paste("def count_parameters(n, d, k): return n * d + d * k + k")
        terminal.press("ctrl+r")
        terminal.expect("Right on all")
        terminal.press("ctrl+a")
        terminal.paste("import time; time.sleep(61)")
        terminal.press("ctrl+r")
        terminal.expect("Running…")
        assert quits_cleanly(terminal)
    record = Progress().record("multilabel/parameters")
    assert (record.tries, record.last_verdict("en").passed) == (1, True)


@pytest.mark.parametrize("where", ["a key", "a thread"])
def test_an_unforeseen_error_saves_the_work_and_is_told_in_a_sentence(home, where):
    broken = {"a key": "Session.switch_telling", "a thread": "Session.save"}[where]
    program = (
        f"from tutor.session import Session; {broken} = lambda self: 1 / 0\n"
        "from tutor.cli.main import main; main(['open', 'sigmoid'])"
    )
    python = TUTOR.removesuffix("tutor") + "python"
    with Terminal(python, "-c", program, size=(200, 24), env={"TERM": "linux"}) as terminal:
        terminal.expect("___")
        terminal.type("mine" + KEYS["f2" if where == "a key" else "ctrl+r"])
        assert terminal.exit_code() == 70
        terminal.expect("a fault of its own; the details are in")
        assert b"ZeroDivisionError" not in terminal.output
    [details] = (home / "errors").iterdir()
    assert "ZeroDivisionError" in details.read_text()
    assert "mine" in Progress().record("multilabel/sigmoid").draft


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")  # noqa: PTH110
@pytest.mark.parametrize("command", ["list", "show sigmoid", "read softmax", "export", "--help"])
def test_a_full_disk_behind_standard_output_is_named(command):
    line = f"{TUTOR} {command} > /dev/full"
    done = subprocess.run(line, shell=True, capture_output=True, text=True)
    assert done.stderr == "tutor: Cannot write the output: No space left on device.\n"
    assert done.returncode == 2
