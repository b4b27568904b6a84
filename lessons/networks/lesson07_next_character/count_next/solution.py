from tutor.kit import blank


def count_next(text: str, context: str, alphabet: str) -> list[int]:
    counts = [0] * len(alphabet)
    for i in range(len(context), len(text)):
        before = blank(text[i - len(context) : i])
        if before == context:
            counts[alphabet.index(text[i])] += 1
    return counts


def smooth(counts: list[int], extra: float) -> list[float]:
    total = blank(sum(counts) + extra * len(counts))
    return [blank((count + extra) / total) for count in counts]
