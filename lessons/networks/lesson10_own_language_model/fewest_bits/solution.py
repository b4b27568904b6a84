from collections import Counter

LONGEST = 5


def predict(text: str, contexts: list[str], alphabet: str) -> list[list[float]]:
    rows = [[1 / len(alphabet)] * len(alphabet) for _ in contexts]
    for size in range(LONGEST + 1):
        counts = Counter(text[i : i + size + 1] for i in range(len(text) - size))
        for row, context in zip(rows, contexts):
            recent = context[len(context) - size :]
            seen = [counts.get(recent + symbol, 0) for symbol in alphabet]
            extra = 10
            total = sum(seen) + extra
            row[:] = [(each + extra * p) / total for each, p in zip(seen, row)]
    return rows
