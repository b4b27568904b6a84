from typing import Any

from sklearn.tree import DecisionTreeClassifier


def features(row: list[float]) -> list[float]:
    km, pizzas, waiting, riders, hour, rain, price, ticket = row
    return [km, pizzas, waiting, riders, hour, rain, price, ticket]


def predict(train_rows: list[list[float]], train_labels: list[int], rows: list[list[float]]) -> Any:
    model = DecisionTreeClassifier()
    model.fit([features(row) for row in train_rows], train_labels)
    return model.predict([features(row) for row in rows])
