from tutor.kit import blank


def char_ngrams(word: str, n: int) -> list[str]:
    marked = "_" + word + "_"
    ngrams = []
    for start in range(blank(len(marked) - n + 1)):
        ngrams.append(blank(marked[start : start + n]))
    return ngrams
