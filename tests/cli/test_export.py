import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from tests.tools.course import DOUBLE, GUESS, LAB, RIGHT, write_course
from tutor.cli.main import main
from tutor.drawing import markdown
from tutor.kit.runs import Run
from tutor.progress import Progress
from tutor.text import inert

READER = MarkdownIt().enable(["table", "strikethrough"])
awkward = st.lists(st.sampled_from([*"`*_~[]()<>&#|!\\\n\r\x1b a", "```", "<b>", "&lt;"])).map(
    "".join
)


@pytest.fixture
def export(tmp_path, capsys):
    course = write_course(tmp_path)

    def run(progress, *file, code=0):
        progress.save()
        assert main(["export", "--course", str(course), *map(str, file)]) == code
        return capsys.readouterr().out

    return run


def test_notes_hold_the_learners_work_on_the_lessons_begun(export):
    progress = Progress()
    assert "Nothing here yet" in export(progress)
    for passed, mistake in ((False, "squared"), (False, "squared"), (False, "gone"), (True, None)):
        progress.add_try(DOUBLE, passed=passed, mistake=mistake, code=RIGHT)
    progress.add_try(GUESS, passed=False)
    assert "Six" not in export(progress)
    progress.add_try(GUESS, passed=True)
    facts = {"score": 0.75, "synthetic": True}
    progress.add_run(LAB, Run({"file": "<b>.csv"}, 0, total=1, facts=facts, code={"double": True}))
    progress.add_run(LAB, Run({"former_setting": 3}, 0, total=1))
    page = READER.render(export(progress))
    for expected in (
        "adding a number to <strong>itself</strong>",
        f'<code class="language-python">{RIGHT}</code>',
        "That is <code>x</code> times itself. (2 times)",
        "The answer: Six",
        "score 0.75 on &lt;b&gt;.csv · with your double · synthetic",
        "former_setting = 3",
    ):
        assert expected in page
    for absent in ("Halving", "Nothing happened", "gone"):
        assert absent not in page


def test_only_an_untouched_export_is_replaced(export, tmp_path):
    progress, notes = Progress(), tmp_path / "notes.md"
    export(progress, notes)
    progress.add_try(DOUBLE, passed=True, code=RIGHT)
    export(progress, notes)
    assert RIGHT in notes.read_text()
    for mine in (notes.read_text().replace("Twice", "Twice (ask!)"), "Shopping list"):
        notes.write_text(mine)
        export(progress, notes, code=2)
        assert notes.read_text() == mine


@given(awkward)
def test_code_cannot_leave_its_block(code):
    [block] = READER.parse(markdown.python(code))
    assert block.content == inert(code).rstrip() + "\n"


@given(awkward)
def test_text_stays_text(text):
    _open, line, _close = READER.parse(f"a {markdown.literal(text)} z")
    [only] = line.children
    assert only.content.split() == ["a", *inert(text).split(), "z"]


def test_a_lessons_prose_keeps_its_code_and_gains_no_html():
    page = READER.renderInline(markdown.prose("*Skip* <pad>, `a[0] < 1` and x[i](y)"))
    assert page == "<em>Skip</em> &lt;pad&gt;, <code>a[0] &lt; 1</code> and x[i](y)"
