"""The ladder, the final exam, and the learner's own texts."""

from collections.abc import Iterator

from tutor.kit import Lab, LabContext, Scene, Settings, Update

from ..corpus import morfitt
from ..lab import history, predictions
from . import exam, own_file, single_label
from .rungs import rungs

_BOTH_MODELS = ("tutor.kit.first_model", "tutor.kit.best_model")
_MODEL_VIEWS = (history.curves, predictions.labels, predictions.errors)
_SINGLE_LABEL_VIEWS = (single_label.curves, single_label.labels, single_label.errors)


def _no_settings(scene: Scene) -> Settings:
    return {}


def _climb(context: LabContext, settings: Settings) -> Iterator[Update]:
    from .climbing import climb

    return climb(morfitt.load())


def _top_rung(scene: Scene) -> str:
    return scene.say("run-summary", model=scene.say("model.best"), **scene.trained.facts["kept"])


ladder = Lab(
    _no_settings,
    _climb,
    [rungs, *_MODEL_VIEWS, predictions.try_it],
    _top_rung,
    _BOTH_MODELS,
    "morfitt",
)
final_exam = Lab(
    _no_settings, exam.sit, [exam.mark], exam.summary, ("tutor.kit.best_model",), "morfitt"
)
own_texts = Lab(
    own_file.ask_everything,
    own_file.train,
    [
        own_file.file,
        own_file.columns,
        own_file.file_format,
        *map(single_label.or_else, _MODEL_VIEWS, _SINGLE_LABEL_VIEWS),
        own_file.try_it,
    ],
    own_file.summary,
    _BOTH_MODELS,
)
