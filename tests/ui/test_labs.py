import asyncio
import os
import re
import signal

from lessons.multilabel.corpus.specialties import LABELS
from tests.tools.app import running
from tests.tools.lessons import find
from tests.tools.makers import serving
from tutor.course.python import load_lab
from tutor.course.sources import reference
from tutor.kit import Scene

ABSTRACT = "Chirurgie du genou :\nrésultats [/x] à long terme."


async def until(app, text):
    async with asyncio.timeout(90):
        while text not in app.text:
            await asyncio.sleep(0.05)
    await app.settle()


async def test_train_then_paste_an_abstract_and_see_twelve_probabilities():
    async with running("train") as app:
        await app.press("ctrl+r")
        await app.trained()
        for text in ("Trained", "baseline 0.068", "F1 at 0.5", "Synthetic"):
            assert text in app.text
        await app.press("tab", "tab")
        await app.paste(ABSTRACT)
        assert "Your text Chirurgie du genou : résultats [/x] à long terme." in app.text
        assert all(re.search(rf"{label} .* [01]\.\d\d", app.text) for label in LABELS)


async def test_a_run_can_be_stopped_and_a_seed_gives_the_same_run_again():
    async with running("train") as app:
        history = app.view.history
        await app.press("ctrl+r", "ctrl+x")
        assert "Stopped" in app.text
        for _ in range(2):
            await app.press("ctrl+r")
            await app.trained()
        [earlier] = history.earlier
        assert history.run.points == earlier.points


async def test_a_changed_setting_retrains_at_once_and_both_runs_are_kept():
    async with running("train") as app:
        await app.press("ctrl+r")
        await app.trained()
        await app.press(*["tab"] * 4, "left")
        await app.trained()
    async with running("train") as app:
        history = app.view.history
        [earlier] = history.earlier
        assert history.run.settings["learning_rate"] < earlier.settings["learning_rate"]
        assert f"{earlier.facts['kept']['validation_f1']:.3f}" in app.text


async def test_a_worker_that_dies_is_reported_and_replaced():
    async with running("train") as app:
        await app.pilot.press("ctrl+r")
        os.kill(app.session.runtime._worker._process.pid, signal.SIGKILL)
        await until(app, "process died")
        await app.press("ctrl+r")
        await until(app, "Trained")


async def test_one_key_downloads_the_corpus_and_a_failure_names_its_cause(monkeypatch):
    with serving(monkeypatch) as makers:
        async with running("multilabel/abstracts/browse") as app:
            assert "Synthetic" in app.text
            assert makers.requests == []
            sound, makers.answers["dev.tsv"] = makers.answers["dev.tsv"], 404
            await app.press("ctrl+d")
            await until(app, "404")
            makers.answers["dev.tsv"] = sound
            await app.press("ctrl+d")
            await until(app, "Texte 0 de train.tsv")
            assert "Synthetic" not in app.text


async def test_a_run_says_when_the_settings_have_moved_on():
    async with running("self-play") as app:
        await app.press("ctrl+r")
        await app.trained()
        assert "other settings" not in app.text
        lab = load_lab(app.view.step)
        scene = Scene(app.view.step.words, None)
        lab.settings(scene)
        dial = scene.controls[0]
        app.session.progress.keep_controls("foundations/self-play", {dial.name: dial.moved(-1)})
    async with running("self-play") as app:
        assert "other settings" in app.text
        assert "Trained" not in app.text


async def test_a_run_says_which_version_of_the_learners_code_it_used():
    key = "foundations/td-update"
    code = reference(find(key)[1])
    async with running("self-play") as app:
        progress = app.session.progress

        async def reopened():
            await app.press("ctrl+p", "ctrl+n")
            return app.text

        progress.add_try(key, passed=True, code=code)
        await reopened()
        await app.press("ctrl+r")
        await app.trained()
        assert "Your code: td-update" in app.text
        progress.keep_draft(key, code + "# edited")
        assert "without your later edits: td-update" in await reopened()
        progress.add_try(key, passed=True, code=code + "# edited")
        assert "from before your latest td-update" in await reopened()
