from typing import Any

import numpy as np

from tutor.kit import alternative, mistake


@mistake("own-statistics")
def by_itself(table: Any, training: Any) -> Any:
    return (table - table.mean(axis=0)) / table.std(axis=0)


@mistake("whole-table")
def without_an_axis(table: Any, training: Any) -> Any:
    return (table - training.mean()) / training.std()


@mistake("along-rows")
def by_example(table: Any, training: Any) -> Any:
    return (table - training.mean(axis=1)) / training.std(axis=1)


@mistake("no-brackets")
def dividing_first(table: Any, training: Any) -> Any:
    return table - training.mean(axis=0) / training.std(axis=0)


@mistake("variance")
def by_the_variance(table: Any, training: Any) -> Any:
    return (table - training.mean(axis=0)) / training.var(axis=0)


@alternative()
def from_the_definition(table: Any, training: Any) -> Any:
    means = training.sum(axis=0) / len(training)
    return (table - means) / np.sqrt(((training - means) ** 2).mean(axis=0))
