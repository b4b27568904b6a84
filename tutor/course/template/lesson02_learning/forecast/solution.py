def predict(todays: list[float]) -> list[float]:
    return todays
