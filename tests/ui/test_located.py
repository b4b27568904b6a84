import pytest

from tests.tools.app import running

WRONG = """\
def accuracy(a, b):
    n = 0
    for x, y in zip(a, b):
        n += x == y
    return n % len(a)"""


async def test_the_line_follows_the_verdict_then_the_hint_narrows_then_comes_the_change():
    async with running("accuracy") as app:
        app.view.editor.rewrite(WRONG)
        await app.press("ctrl+r")
        assert "One change on line 5 makes this pass." in app.text
        await app.press("f4")
        assert "In n % len(a), on line 5, an operator has to change." in app.text
        while "Press F4 again" not in app.text:
            assert "n / len(a)" not in app.text
            await app.press("f4")
        await app.press("f4")
        assert "+     return n / len(a)" in app.text


@pytest.mark.parametrize("at_once", [True, False])
async def test_typing_drops_what_was_found_or_is_being_sought(at_once):
    async with running("accuracy") as app:
        app.view.editor.rewrite(WRONG)
        if at_once:
            app.send("ctrl+r")
        else:
            await app.press("ctrl+r")
        await app.press("enter")
        await app.press("f4")
        assert "Hint 1/3" in app.text
        assert "on line 5" not in app.text
