"""Visits every screen of a lesson, in every state that changes its size."""


async def tour(driver, lesson, values=None, kinds=()):
    """Stop at each screen and yield its name."""
    for step in lesson.steps:
        if kinds and step.kind not in kinds:
            continue
        if values:
            driver.session.progress.keep_controls(step.key, values)
        await driver.open(step)
        async for state in _STATES.get(step.kind, _as_it_opens)(driver):
            yield f"{step.key} {state}".strip()
        if step.formal:
            await driver.press("f2")
            yield f"{step.key} formal"
            await driver.press("f2")


async def _as_it_opens(driver):
    yield ""


async def _question(driver):
    for index, _option in enumerate(driver.view.step.options):
        await driver.press("abcdefgh"[index])
        yield f"option {index + 1}"


async def _figure(driver):
    if driver.view.history:
        await driver.trained()
    yield ""


async def _lab(driver):
    yield "before training"
    await driver.press("ctrl+r")
    for title in driver.view.titles:
        await driver.trained()
        yield title
        await driver.press("tab")


async def _number(driver):
    yield ""
    await driver.press("f4")
    yield "solution"


_STATES = {"question": _question, "number": _number, "figure": _figure, "lab": _lab}
