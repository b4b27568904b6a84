"""What a run may ask of a machine that others use too."""

from tutor.classifier.texts import Dataset
from tutor.errors import InputError
from tutor.i18n import _

MAX_EPOCHS = 1_000
MAX_SEED = 2**32 - 1
MAX_PARAMETERS = 40_000_000  # with its gradient and Adam's two averages, each takes 16 bytes
MAX_UPDATES = 200_000_000_000  # parameters × steps
MAX_TARGETS = 25_000_000  # texts × labels
MAX_TERMS = 100_000
MAX_TERM_WEIGHTS = 10_000_000  # terms × labels: with many labels, the best model keeps fewer terms


def check_run(dataset: Dataset, epochs: int, seed: int) -> None:
    if not 1 <= epochs <= MAX_EPOCHS:
        raise InputError(_("The number of epochs must be from 1 to {most:,}.", most=MAX_EPOCHS))
    if not 0 <= seed <= MAX_SEED:
        raise InputError(_("The seed must be from 0 to {most:,}.", most=MAX_SEED))
    texts = len(dataset.train) + len(dataset.validation) + len(dataset.test)
    if texts * len(dataset.labels) > MAX_TARGETS:
        raise InputError(
            _(
                "{texts:,} texts × {labels} labels is over the limit of {most:,} answers. "
                "Keep fewer texts or fewer labels.",
                texts=texts,
                labels=len(dataset.labels),
                most=MAX_TARGETS,
            )
        )


def check_size(parameters: int, steps: int) -> None:
    if parameters > MAX_PARAMETERS:
        raise InputError(
            _(
                "This model would have {count:,} parameters, and the limit is {most:,}. "
                "Choose a smaller dimension, or texts with fewer different words.",
                count=parameters,
                most=MAX_PARAMETERS,
            )
        )
    if parameters * steps > MAX_UPDATES:
        raise InputError(
            _(
                "This run would take {steps:,} steps, and the limit for a model of this size is "
                "{most:,}. Choose fewer epochs or larger batches.",
                steps=steps,
                most=MAX_UPDATES // parameters,
            )
        )
