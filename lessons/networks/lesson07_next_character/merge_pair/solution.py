from tutor.kit import blank


def commonest_pair(tokens: list[str]) -> tuple[str, str]:
    pairs = [blank((tokens[i], tokens[i + 1])) for i in range(len(tokens) - 1)]
    return max(pairs, key=pairs.count)


def merge(tokens: list[str], first: str, second: str) -> list[str]:
    merged: list[str] = []
    for token in tokens:
        if len(merged) > 0 and (blank(merged[-1] == first and token == second)):
            merged[-1] = blank(first + second)
        else:
            merged.append(token)
    return merged
