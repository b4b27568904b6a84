from tutor.kit import alternative, mistake


@mistake("no-overlap", of="count_next")
def by_str_count(text: str, context: str, alphabet: str) -> list[int]:
    return [text.count(context + symbol) for symbol in alphabet]


@mistake("context-itself", of="count_next")
def from_here_on(text: str, context: str, alphabet: str) -> list[int]:
    places = range(len(context), len(text))
    found = [text[i] for i in places if text[i : i + len(context)] == context]
    return [found.count(symbol) for symbol in alphabet]


@mistake("one-character", of="count_next")
def one_back(text: str, context: str, alphabet: str) -> list[int]:
    found = [text[i] for i in range(len(context), len(text)) if text[i - 1] == context]
    return [found.count(symbol) for symbol in alphabet]


@mistake("old-total", of="smooth")
def over_the_counts(counts: list[int], extra: float) -> list[float]:
    return [(count + extra) / sum(counts) for count in counts]


@mistake("extra-once", of="smooth")
def one_extra(counts: list[int], extra: float) -> list[float]:
    return [(count + extra) / (sum(counts) + extra) for count in counts]


@mistake("total-only", of="smooth")
def nothing_added(counts: list[int], extra: float) -> list[float]:
    return [count / (sum(counts) + extra * len(counts)) for count in counts]


@alternative(of="count_next")
def by_prefix(text: str, context: str, alphabet: str) -> list[int]:
    return [sum(text.startswith(context + s, i) for i in range(len(text))) for s in alphabet]
