import re
import shutil

import pytest

from tutor.checking.mutants import mutants
from tutor.course.catalogue import read_course
from tutor.errors import InputError
from tutor.labs.training import train
from tutor.verification.prose import guessable

SOLUTION, CASES, ANSWERS = (f"mean_error/{name}.py" for name in ("solution", "cases", "answers"))


def test_a_new_course_is_sound(tutor, course):
    assert tutor("verify", course.folder) == (0, "weather: sound\n", "")


def test_a_new_course_never_overwrites(tutor, course):
    course.edit("en.md", "Three days", "My days")
    assert tutor("new-course", course.folder)[0] == 2
    assert "My days" in (course.lesson / "en.md").read_text()


@pytest.mark.parametrize(
    ("file", "old", "new", "told"),
    [
        ("en.md", "{text weather}", "{txet weather}", "en.md:5: A step needs"),
        ("en.md", "- [x] 3", "- [ ] 3", "en.md:17: A question needs"),
        ("en.md", "### hint\n\nCan an error be negative?", "", "en.md:32: .* three hints"),
        ("en.md", "mistake total", "mistake sum", "answers.py:11: .*mistake total"),
        ("en.md", "- total: Total error", "", "“total” is missing"),
        ("en.md", "Three days", "$x^2$ days", r"en.md:\d+: .*LaTeX"),
        ("en.md", "Three days", r"\frac{1}{2} days", r"en.md:\d+: .*LaTeX"),
        ("en.md", "Three days", "![Days](days.png)", r"en.md:\d+: .*no image"),
        ("figures.py", "return [", "return [] and [", "en.md:28: .*nothing to show"),
        ("figures.py", "abs(guess - truth)", "1 / (guess - 25)", "figures.py:9: ZeroDivision"),
        ("figures.py", "@figure()", "@figure(corpus='x')", "en.md:28: There is no corpus “x”"),
        ("figures.py", "def errors", "def mistakes", "en.md:28: .*Figure named “errors”"),
        ("figures.py", "TRUTHS = (", "TRUTHS = ((", r"figures.py:\d+: "),
        (SOLUTION, "blank(", "(", "solution.py:1: The starter passes"),
        (SOLUTION, "len(errors)", "len(errors) + 0", "solution.py:6: Put brackets"),
        (SOLUTION, "sum(errors)", "sum(erors)", "solution.py:6: The solution fails"),
        (SOLUTION, "    return", "  return", "solution.py:6: "),
        (CASES, '"guess - truth -> truth - guess",', "", "cases.py:1: The mutant"),
        (CASES, "[12, 18]", "object()", "cases.py:1: "),
        (CASES, "range(20)", "range(x)", "cases.py:9: NameError"),
        (
            ANSWERS,
            "mean(guess - truth for",
            "mean(abs(guess - truth) for",
            "answers.py:6: .*passes",
        ),
        (ANSWERS, "mean((guess - truth) ** 2", "sum(abs(guess - truth)", "answers.py:16: .*total"),
        (ANSWERS, "mean(max(", "mean(min(", "answers.py:21: This alternative fails"),
        (ANSWERS, "** 2", "** two", "answers.py:16: This answer fails on a name"),
        (ANSWERS, "@alternative()", "@alternative", "answers.py:21: Expected"),
    ],
)
def test_an_authors_error_is_named_with_file_and_line(tutor, course, file, old, new, told):
    course.edit(file, old, new)
    code, output, _ = tutor("verify", course.folder)
    assert code == 1
    assert re.search(told, output), output


@pytest.fixture
def translated(course):
    """The course with a sound second language, made by writing its prose in capitals."""
    for page in (course.folder / "en.md", course.lesson / "en.md"):
        pieces = re.split(r"(`.*?`|\{.*?\}|^###.*|^- [\w-]+:)", page.read_text(), flags=re.M)
        pieces[::2] = [piece.upper() for piece in pieces[::2]]
        page.with_name("fr.md").write_text("".join(pieces))
    return course


def test_a_faithful_translation_is_sound(tutor, translated):
    assert tutor("verify", translated.folder)[0] == 0


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("{figure errors}", "{text errors}", "The steps must be"),
        ("### formal", "", "one language only: formal"),
        ("15 AND 21", "15 AND 22", "one language only: 21, 22"),
        ("`mean_error`", "`erreur_moyenne`", "`erreur_moyenne`"),
        ("{truth}", "{vrai}", "original's fields"),
        ("- guess:", "- pari:", "one language only: guess, pari"),
    ],
)
def test_a_mismatched_translation_fails(tutor, translated, old, new, told):
    translated.edit("fr.md", old, new)
    code, output, _ = tutor("verify", translated.folder)
    assert code == 1
    assert told in output


def test_a_copied_or_missing_translation_fails(tutor, translated):
    shutil.copy(translated.lesson / "en.md", translated.lesson / "fr.md")
    assert "not translated" in tutor("verify", translated.folder)[1]
    (translated.lesson / "fr.md").unlink()
    assert "fr.md:1" in tutor("verify", translated.folder)[1]


def test_mutants_change_operators_signs_constants_and_the_order_of_arguments():
    assert {mutant.code for mutant in mutants("f(-a, b > 2)")} == {
        "f(b > 2, -a)",
        "f(a, b > 2)",
        "f(-a, b >= 2)",
        "f(-a, b < 2)",
        "f(-a, b > 3)",
    }


def test_prices_and_code_are_not_taken_for_latex(tutor, course):
    course.edit("en.md", "Three days", r"From $5 to $6, or `$x$ \frac`. Three days")
    assert tutor("verify", course.folder)[0] == 0


@pytest.mark.parametrize(
    ("failure", "told"),
    [
        ("yield from context.code.stream(['mean-error'], PROBE, 'loop')", "NameError"),
        ("raise InputError('no luck')", "no luck"),
        ("yield from ()", "without reporting"),
    ],
)
def test_a_lab_that_cannot_train_is_a_fault(tutor, course, failure, told):
    course.edit("en.md", "## Words", "## Fit {lab fit}\n\nTrain.\n\n## Words")
    (course.lesson / "loop.py").write_text("def loop(learner):\n    yield undefined\n")
    (course.lesson / "labs.py").write_text(
        "from pathlib import Path\nfrom tutor.kit import InputError, Lab\n"
        "PROBE = Path(__file__).with_name('loop.py')\n"
        f"def train(context, settings):\n    {failure}\n"
        "fit = Lab(lambda scene: {}, train, [], lambda scene: '')\n"
    )
    code, output, _ = tutor("verify", course.folder)
    assert (code, told in output) == (1, True), output


@pytest.mark.parametrize(
    ("rights", "told"),
    [("a bb ccc " * 4, ""), ("a " * 12, "the shortest in 12"), ("a ccc " * 6, "the second in 0")],
)
def test_answers_that_can_be_told_by_length_or_place_are_found(course, rights, told):
    questions = [
        f"## Q {{question q{number}}}\n\nWhich?\n\n"
        + "".join(f"- [{'x' if o == right else ' '}] {o}\n  > So.\n" for o in ("a", "bb", "ccc"))
        for number, right in enumerate(rights.split())
    ]
    (course.lesson / "en.md").write_text("\n".join(["# Quiz", *questions]))
    found = " ".join(map(str, guessable(read_course(course.folder, "en"))))
    assert told in found
    assert bool(told) == bool(found)


@pytest.mark.parametrize("install", ["import absent_part", "raise OSError('libtorch.so is cut')"])
def test_a_broken_library_is_not_the_authors_fault(course, tmp_path, monkeypatch, install):
    (tmp_path / "broken_library.py").write_text(install)
    monkeypatch.syspath_prepend(tmp_path)
    course.edit("en.md", "## Words", "## Fit {lab fit}\n\nTrain.\n\n## Words")
    (course.lesson / "labs.py").write_text(
        "from tutor.kit import Lab\nfit = Lab(dict, print, [], str, needs=('broken_library',))\n"
    )
    lab = read_course(course.folder, "en").tasks["fit"]
    with pytest.raises(InputError, match=r"^This lab needs a library .*(absent_part|libtorch)"):
        next(train(lab, None, {}))
