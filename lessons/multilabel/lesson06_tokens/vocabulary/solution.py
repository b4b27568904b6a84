import re

from tutor.kit import blank

FIRST_WORD = 2


def build_vocabulary(texts: list[str]) -> dict[str, int]:
    vocabulary: dict[str, int] = {}
    for text in texts:
        for token in re.findall(r"\w+", text.lower()):
            if blank(token not in vocabulary):
                vocabulary[token] = blank(FIRST_WORD + len(vocabulary))
    return vocabulary
