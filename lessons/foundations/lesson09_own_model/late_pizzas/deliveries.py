"""A simulated table of pizza deliveries, and whether each one took more than half an hour."""

import numpy as np

PROMISE = 30  # minutes


def deliveries(count: int, seed: int) -> tuple[list[list[float]], list[int]]:
    """Rows of km, pizzas, waiting, riders, hour, rain, price and ticket; 1 means late."""
    random = np.random.default_rng(seed)
    km = random.uniform(0.3, 6, count).round(1)
    pizzas, waiting = random.integers(1, 6, count), random.integers(0, 13, count)
    riders, hour = random.integers(1, 7, count), random.integers(11, 23, count)
    rain = random.random(count) < 0.3
    price = (pizzas * random.uniform(8, 15, count)).round(1)
    ticket = random.integers(1000, 10_000, count)
    rush = (hour == 12) | (hour == 18) | (hour == 19)
    minutes = 7 + pizzas + 3 * waiting / riders + km * (2 + rain + 3 * rush)
    late = minutes + random.normal(0, 1.5, count) > PROMISE
    rows = np.column_stack([km, pizzas, waiting, riders, hour, rain, price, ticket])
    return rows.tolist(), late.astype(int).tolist()


def training() -> tuple[list[list[float]], list[int]]:
    return deliveries(400, seed=1)
