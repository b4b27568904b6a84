from collections import Counter  # a dict of counts: 0 if unseen

SIZE = 2  # characters of context


def count(text: str, n: int) -> Counter[str]:
    return Counter(text[i : i + n] for i in range(len(text) - n + 1))


def predict(text: str, contexts: list[str], alphabet: str) -> list[list[float]]:
    counts = count(text, SIZE + 1)
    rows = []
    for context in contexts:
        recent = context[len(context) - SIZE :]
        seen = [counts[recent + c] + 0.02 for c in alphabet]
        total = sum(seen)
        rows.append([each / total for each in seen])
    return rows
