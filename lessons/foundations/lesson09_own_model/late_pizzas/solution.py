from typing import Any

from sklearn.ensemble import GradientBoostingClassifier


def predict(train_rows: list[list[float]], train_labels: list[int], rows: list[list[float]]) -> Any:
    return GradientBoostingClassifier().fit(train_rows, train_labels).predict(rows)
