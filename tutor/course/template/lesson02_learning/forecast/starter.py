def predict(todays: list[float]) -> list[float]:
    return [15.0 for today in todays]
