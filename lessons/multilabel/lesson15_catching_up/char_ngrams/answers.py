from tutor.kit import alternative, mistake

from .solution import char_ngrams


@mistake("last-missing")
def one_short(word: str, n: int) -> list[str]:
    return char_ngrams(word, n)[:-1]


@mistake("short-tails")
def to_the_end(word: str, n: int) -> list[str]:
    return [f"_{word}_"[start : start + n] for start in range(len(word) + 2)]


@mistake("no-marks")
def bare(word: str, n: int) -> list[str]:
    return [word[start : start + n] for start in range(len(word) - n + 1)]


@mistake("slice-end")
def up_to_n(word: str, n: int) -> list[str]:
    return [f"_{word}_"[start:n] for start in range(len(word) + 3 - n)]


@alternative()
def zipped(word: str, n: int) -> list[str]:
    return ["".join(run) for run in zip(*(f"_{word}_"[shift:] for shift in range(n)))]
