import pytest

from tests.tools.app import running
from tutor.course.syntax import MAX_CHARACTERS


@pytest.fixture
def exercise(course):
    return lambda **options: running("mean-error", course=course.folder, **options)


async def test_typing_replaces_blanks_and_tab_goes_between_them(exercise):
    async with exercise() as app:
        await app.press("tab", "a", "shift+tab", "b")
        assert "[b for truth" in app.view.editor.text
        assert app.view.editor.text.endswith("/ a")


async def test_enter_indents_and_backspace_dedents(exercise):
    async with exercise() as app:
        app.view.editor.rewrite("")
        await app.type("def f(x):\nif x:\nreturn 1\ny\n")
        await app.press("backspace", "z")
        assert app.view.editor.text == "def f(x):\n    if x:\n        return 1\n    y\nz"


async def test_reset_can_be_undone_and_what_it_replaced_is_kept(exercise):
    async with exercise() as app:
        starter = app.view.editor.text
        await app.paste("mine\x1b[2J")
        mine = app.view.editor.text
        assert "mine\\x1b[2J" in mine
        await app.press("f8")
        assert app.view.editor.text == starter
        await app.press("ctrl+z")
        assert app.view.editor.text == mine
        await app.press("f8")
    async with exercise() as app:
        await app.press("f7", "enter")
        assert app.view.editor.text == mine


@pytest.mark.parametrize("size", [(80, 24), (160, 50)])
async def test_a_verdict_is_shown_with_the_code_and_its_output(exercise, size):
    async with exercise(size=size) as app:
        await app.type("print('[/x] y[b') or guess - truth")
        await app.press("tab")
        await app.type("len(errors)")
        await app.press("f5")
        for text in ("keep their sign", "mean_error(", "[/x] y[b\n", "sum(errors) / len(errors)"):
            assert text in app.text + "\n"


async def test_a_pass_shows_the_reference_and_is_there_at_the_next_launch(exercise):
    async with exercise() as app:
        await app.paste("abs(truth - guess)")
        await app.press("tab")
        await app.paste("len(truths)")
        await app.press("ctrl+r")
        assert "abs(guess - truth)" in app.text
    async with running(course=app.session.catalogue.courses[0].folder) as app:
        assert "abs(truth - guess)" in app.text
        assert "Right on all 21 cases" in app.text


async def test_three_hints_then_the_solution_on_request(exercise):
    async with exercise() as app:
        record = app.session.progress.record(app.view.step.key)
        await app.press("f4", "f4", "f4", "f4")
        assert (record.hints, record.revealed) == (3, False)
        await app.press("f4")
        assert record.revealed
        assert "abs(guess - truth)" in app.text


async def test_a_course_can_keep_its_solutions(exercise, course):
    (course.folder / "course.toml").write_text("show_solutions = false")
    async with exercise() as app:
        await app.press(*["f4"] * 6)
        assert "Hint 3/3" in app.text
        assert not app.session.progress.record(app.view.step.key).revealed


async def test_keys_stay_live_during_an_endless_loop(exercise):
    async with exercise() as app:
        app.view.editor.rewrite("while True: pass")
        await app.pilot.press("ctrl+r", "#")
        assert app.view.editor.text.endswith("#")
        assert "time limit" not in app.text
        await app.settle()
        assert "time limit" in app.text


async def test_a_tiny_terminal_keeps_the_text_run_and_quit(exercise):
    async with exercise() as app:
        await app.type("mine")
        await app.pilot.resize_terminal(40, 12)
        await app.press("!", "ctrl+r")
        for text in ("mine!", "Ctrl+R", "Ctrl+Q", "✗"):
            assert text in app.text


@pytest.mark.parametrize("keys", [["ctrl+a", "x"], ["ctrl+a", "backspace"], ["ctrl+z"]])
async def test_text_replaced_wholesale_comes_back_with_f7(exercise, keys):
    async with exercise() as app:
        await app.paste("a_long_answer_that_was_never_run")
        mine = app.view.editor.text
        await app.press(*keys)
    async with exercise() as app:
        await app.press("f7", "enter")
        assert app.view.editor.text == mine


async def test_every_version_that_was_run_is_in_the_backup(exercise, course, tutor, tmp_path):
    (tmp_path / "answer.py").write_text("from_my_editor")
    tutor("--course", course.folder, "check", "mean-error", tmp_path / "answer.py")
    async with exercise() as app:
        await app.press("1", "tab", "7", "ctrl+r")
        await app.press("8", "ctrl+r")
        await app.press("9")
    tutor("backup", tmp_path / "backup")
    for text in ('"from_my_editor"', '/ 7"', '/ 78"', '/ 789"'):
        assert text in (tmp_path / "backup").read_text()


async def test_undo_survives_leaving_the_screen(exercise):
    async with exercise() as app:
        starter = app.view.editor.text
        await app.press("ctrl+a", "x", "ctrl+n", "ctrl+p", "escape", "enter", "ctrl+l", "ctrl+z")
        assert app.view.editor.text == starter


async def test_a_verdict_says_when_the_code_is_no_longer_the_one_judged(exercise):
    async with exercise() as app:
        await app.paste("abs(truth - guess)")
        await app.press("tab")
        await app.paste("len(truths)")
        await app.press("ctrl+r")
        assert "earlier version" not in app.text
        await app.press("x")
        assert "earlier version" in app.text
    async with exercise() as app:
        assert "earlier version" in app.text
        await app.press("backspace")
        assert "earlier version" not in app.text
        assert "Right on all" in app.text


async def test_the_size_of_a_paste_allows_for_what_it_replaces(exercise):
    async with exercise() as app:
        for letter in "ab":
            await app.press("ctrl+a")
            await app.paste(f"{letter * 99}\n" * (MAX_CHARACTERS // 100))
            assert app.view.editor.text[0] == letter
        await app.paste("c")
        assert "Not pasted" in app.text


async def test_no_definition_stands_beside_an_exercise():
    async with running("sigmoid", size=(160, 50)) as app:
        glossary = app.session.catalogue.courses[0].glossary
        assert not any(meaning[:25] in app.text for meaning in glossary.values())


async def test_long_code_keeps_ten_rows_under_a_long_verdict_and_can_fill_the_screen(exercise):
    async with exercise() as app:
        await app.press("ctrl+a")
        await app.paste("\n" * 100 + "def mean_error(guess, truths): print('line\\n' * 30)")
        await app.press("ctrl+r")
        assert app.view.editor.size.height >= 10
        assert "F10 Task" in app.text
        await app.press("f10")
        assert app.view.telling.display
        await app.press("f10")
        assert app.view.editor.size.height == app.view.size.height


async def test_a_wrapped_line_is_whole_again_in_a_wider_terminal(exercise):
    line = "# " + "long " * 12 + "end"
    async with exercise(size=(56, 24)) as app:
        await app.press("ctrl+a")
        await app.paste(line)
        assert line not in app.text
        await app.pilot.resize_terminal(80, 24)
        await app.settle()
        assert line in app.text
