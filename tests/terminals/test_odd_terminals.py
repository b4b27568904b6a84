import re
import shutil
import subprocess
import time
from contextlib import suppress

import pytest

from tests.tools.terminal import TUTOR, Terminal

AZERTY = "[é]{^}"


def solve_sigmoid(terminal):
    terminal.expect("___")
    terminal.type("-z\tthreshold")
    terminal.press("f5")
    terminal.expect("Right on all")


def colour_codes(terminal):
    sequences = re.findall(rb"\x1b\[([\d;]*)m", terminal.output)
    return {int(code) for codes in sequences for code in codes.split(b";") if code} - set(range(30))


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"needs {program}")


@pytest.mark.parametrize(
    "env", [{"TERM": "xterm"}, {"LANG": "C"}, {"LC_ALL": "C"}, {"TERM": "screen"}]
)
def test_an_exercise_is_solved(env):
    with Terminal(TUTOR, "open", "sigmoid", env=env) as terminal:
        solve_sigmoid(terminal)
        terminal.press("ctrl+q")
        assert terminal.exit_code() == 0


def test_the_linux_console_gets_sixteen_colours_and_no_braille():
    with Terminal(TUTOR, "open", "sigmoid", env={"TERM": "linux"}) as terminal:
        terminal.expect("___")
        terminal.type("z\tthreshold\x12")
        terminal.expect("downhill", "yours")
        assert colour_codes(terminal) <= {*range(30, 38), *range(40, 48), *range(90, 98), 39, 49}
        assert not re.search("[\u2800-\u28ff]", terminal.output.decode())


def test_no_color_means_no_colour():
    with Terminal(TUTOR, "open", "sigmoid", env={"NO_COLOR": "1"}) as terminal:
        solve_sigmoid(terminal)
        assert colour_codes(terminal) <= {39, 49}


def test_a_light_background_gets_the_light_theme():
    with Terminal(TUTOR, env={"COLORFGBG": "0;15", "COLORTERM": "truecolor"}) as terminal:
        terminal.expect("Start")
        assert int(terminal.screen.buffer[1][0].bg, 16) > 0xF00000


@needs("localedef")
def test_a_latin_1_locale_gets_a_clear_message(tmp_path):
    locale = ["localedef", "-i", "en_GB", "-f", "ISO-8859-1", tmp_path / "en_GB.ISO-8859-1"]
    if subprocess.run(locale, capture_output=True).returncode:
        pytest.skip("needs the sources of the locales")
    with Terminal(TUTOR, env={"LOCPATH": str(tmp_path), "LC_ALL": "en_GB.ISO-8859-1"}) as terminal:
        assert terminal.exit_code() == 2
        terminal.expect("needs UTF-8")


def test_a_latin_1_key_gets_a_clear_message():
    with Terminal(TUTOR, "open", "sigmoid") as terminal:
        terminal.expect("___")
        terminal.type("é".encode("latin-1") + b"ok")
        terminal.expect("not sent as UTF-8", "exp(ok)")


def test_accents_brackets_the_mouse_and_a_resize():
    with Terminal(TUTOR, "open", "sigmoid") as terminal:
        terminal.expect("___")
        terminal.type(AZERTY)
        terminal.expect(AZERTY)
        terminal.resize(40, 12)
        terminal.type("!")
        terminal.expect(AZERTY + "!", "Ctrl+R Run", "Ctrl+Q Quit")
        terminal.click("Quit")
        assert terminal.exit_code() == 0


@needs("tmux")
def test_inside_tmux(tmp_path):
    tmux = ["tmux", "-S", "socket", "-f", "/dev/null", "-u"]
    try:
        with Terminal(
            *tmux, "new", f"{TUTOR} open sigmoid", size=(80, 25), cwd=tmp_path
        ) as terminal:
            solve_sigmoid(terminal)
    finally:
        subprocess.run([*tmux, "kill-server"], cwd=tmp_path, capture_output=True)


@needs("screen")
def test_inside_screen(tmp_path):
    tmp_path.chmod(0o700)
    command = ["screen", "-U", "-c", "/dev/null", "-S", "t", TUTOR, "open", "sigmoid"]
    with Terminal(*command, env={"SCREENDIR": "."}, cwd=tmp_path) as terminal:
        solve_sigmoid(terminal)
        terminal.press("ctrl+q")
        terminal.expect("screen is terminating")


def test_every_action_is_in_reach_without_the_keys_that_vs_code_takes():
    with Terminal(TUTOR, "open", "sigmoid", env={"TERM_PROGRAM": "vscode"}) as terminal:
        terminal.expect("___", "Ctrl+O Help", "Ctrl+B Back")
        assert "Ctrl+Q" not in terminal.text
        terminal.press("ctrl+o")
        terminal.expect("run the checks")
        terminal.press("end", "enter")
        assert terminal.exit_code() == 0


def test_the_learners_own_editor_gets_the_draft_and_its_result_is_checked():
    editor = "sed -i.old -e 's/exp(___)/exp(-z)/' -e 's/> ___/> threshold/'"
    with Terminal(TUTOR, "open", "sigmoid", env={"VISUAL": editor}) as terminal:
        terminal.expect("___")
        terminal.press("f12")
        terminal.expect("Right on all", "Write the sigmoid", "Ctrl+Q")
        terminal.press("ctrl+z")
        terminal.expect("exp(___)")


def test_undo_held_down_as_the_learners_editor_opens_does_not_stop_the_tutor():
    with Terminal(TUTOR, "open", "sigmoid", env={"VISUAL": "true"}) as terminal:
        terminal.expect("___")
        terminal.press("f12")
        for _key in range(1500):
            terminal.press("ctrl+z")
            time.sleep(0.0002)
        solve_sigmoid(terminal)


def test_undo_held_down_while_quitting_does_not_stop_the_tutor():
    with Terminal(TUTOR, "open", "sigmoid") as terminal:
        terminal.expect("___")
        terminal.press("ctrl+q")
        with suppress(OSError):
            for _key in range(1500):
                terminal.press("ctrl+z")
                time.sleep(0.0002)
        assert terminal.exit_code() == 0


def test_a_paste_ends_though_a_slow_link_cuts_its_end_mark_in_two():
    with Terminal(TUTOR, "open", "sigmoid") as terminal:
        terminal.expect("___")
        terminal.type("\x1b[200~-z * 1\x1b[2")
        time.sleep(0.5)
        terminal.type("01~ * 2")
        terminal.expect("exp(-z * 1 * 2)")
