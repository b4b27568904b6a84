import json
import os
import subprocess

import pytest

from tests.tools.terminal import TUTOR

RIGHT = "def count_parameters(n, d, k):\n    print('hi')\n    return n * d + d * k + k\n"


def solved(tutor):
    return {row["id"] for row in json.loads(tutor("list", "--json")[1]) if row["solved"]}


def test_the_starter_fails_and_an_answer_is_recorded(tutor, tmp_path):
    file = tmp_path / "answer.py"
    file.write_text(tutor("show", "parameters")[1])
    assert "___" in file.read_text()
    assert tutor("check", "parameters", file)[0] == 1
    assert solved(tutor) == set()

    file.write_text(RIGHT.replace(" + k\n", "\n"))
    code, output, _ = tutor("check", "parameters", file, "--json")
    verdict = json.loads(output)
    assert (code, verdict["passed"], verdict["output"]) == (1, False, "hi\n")
    assert verdict["mistake"]
    assert "count_parameters(5, 4, 1)" in verdict["message"]

    file.write_bytes(b"\xef\xbb\xbf" + RIGHT.replace("\n", "\r\n").encode())
    code, output, _ = tutor("check", "parameters", file, "--json")
    assert (code, json.loads(output)["mistake"]) == (0, None)
    assert solved(tutor) == {"parameters"}


@pytest.mark.parametrize(
    ("contents", "told"),
    [(None, "No such file"), ("# é".encode("latin-1"), "UTF-8"), (b"#" * 60_000, "50,000")],
    ids=["missing", "latin-1", "huge"],
)
def test_a_bad_file_is_refused_with_its_cause(tutor, tmp_path, contents, told):
    file = tmp_path / "answer.py"
    if contents:
        file.write_bytes(contents)
    code, _, error = tutor("check", "parameters", file)
    assert code == 2
    assert told in error


@pytest.mark.parametrize("command", ["show", "open"])
def test_an_unknown_id_gets_a_suggestion(tutor, command):
    code, _, error = tutor(command, "sigmod")
    assert code == 2
    assert "“sigmoid”" in error


def test_a_verdict_is_given_even_if_it_cannot_be_saved(tutor, tmp_path, home):
    home.write_text("a file where the folder should be")
    (tmp_path / "answer.py").write_text(RIGHT)
    code, _, error = tutor("check", "parameters", tmp_path / "answer.py")
    assert code == 0
    assert "cannot be saved" in error


def test_without_a_terminal_the_plain_commands_are_named():
    result = subprocess.run([TUTOR], capture_output=True, text=True, stdin=subprocess.DEVNULL)
    assert result.returncode == 2
    assert "tutor read LESSON" in result.stderr


def test_a_lesson_reads_as_plain_text_in_any_encoding():
    env = {**os.environ, "PYTHONIOENCODING": "latin-1"}
    text = subprocess.check_output([TUTOR, "read", "softmax"], env=env).decode("latin-1")
    assert "def sigmoid(z):" in text
    assert "veterinary" in text
    assert "**" not in text
    assert "\x1b" not in text


def test_json_waits_for_the_line_and_the_cause(tutor, tmp_path):
    file = tmp_path / "answer.py"
    for code, expected in {
        RIGHT: (None, None),
        RIGHT.replace("n * d", "n % d"): (3, "line"),
        RIGHT.replace("n * d + d * k", "n + k * d"): (3, "cause"),
        "def count_parameters(n, d, k):\n    raise OSError\n": (2, None),
    }.items():
        file.write_text(code)
        verdict = json.loads(tutor("check", "parameters", file, "--json")[1])
        assert (verdict["line"], verdict["diagnosis"]) == expected
