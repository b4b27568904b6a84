"""The lab that trains the first model."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from tutor.kit import Lab, LabContext, Scene, Settings, Update
from tutor.kit.classifier import Hyperparameters
from tutor.kit.corpora import Dataset

from ..corpus import morfitt
from ..lab import history, predictions
from ..lab.recording import record
from . import own_code, tuning

if TYPE_CHECKING:
    from tutor.kit.first_model import Encoded


@lru_cache(maxsize=1)
def _encode(dataset: Dataset) -> "Encoded":
    from tutor.kit.first_model import Encoded

    return Encoded.of(dataset)


def _settings(scene: Scene) -> Settings:
    extras = {"seeds": tuning.ask_seeds(scene), "trainer": own_code.ask_trainer(scene)}
    return tuning.ask_settings(scene) | extras


def _train(context: LabContext, chosen: Settings) -> Iterator[Update]:
    from tutor.kit import first_model

    encoded, seeds = _encode(morfitt.load()), chosen["seeds"]
    settings = Hyperparameters(**{name: chosen[name] for name in tuning.STOPS})
    if chosen["trainer"] == "exercises":
        reports = first_model.train(
            encoded, settings, partial(own_code.train_with_exercises, context)
        )
    else:
        reports = first_model.train(encoded, settings)
    for update in record(encoded.dataset, reports):
        yield replace(update, total=update.total * seeds)
    f1s: list[float] = []
    for later in range(1, seeds):
        for report in first_model.train(encoded, replace(settings, seed=settings.seed + later)):
            yield Update(later * report.total + report.done, seeds * report.total)
        assert report.kept
        f1s = [*f1s, report.kept.f1]
        yield Update((later + 1) * report.total, seeds * report.total, facts={"other_seeds": f1s})


def _summary(scene: Scene) -> str:
    run = scene.trained
    settings = tuning.describe(scene, run, list(tuning.STOPS))
    return scene.say("run-summary", model=settings, **run.facts["kept"])


train = Lab(
    _settings,
    _train,
    views=[
        history.curves,
        predictions.labels,
        predictions.try_it,
        history.epochs,
        tuning.settings,
        tuning.seeds,
        own_code.your_code,
    ],
    summary=_summary,
    needs=("tutor.kit.first_model",),
    corpus="morfitt",
)
