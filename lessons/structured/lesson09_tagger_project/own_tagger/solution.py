from sklearn.feature_extraction import FeatureHasher
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC


def clues(words: list[str]) -> list[dict[str, object]]:
    around = ["", *(word.lower() for word in words), ""]
    return [
        {"word": word.lower(), "end": word[-3:], "capital": word.istitle()}
        | {"before": around[at], "after": around[at + 2]}
        for at, word in enumerate(words)
    ]


def tag(
    train_sentences: list[list[str]], train_tags: list[list[str]], sentences: list[list[str]]
) -> list[list[str]]:
    model = make_pipeline(FeatureHasher(2**16), LinearSVC())
    rows = [row for words in train_sentences for row in clues(words)]
    model.fit(rows, [name for tags in train_tags for name in tags])
    return [model.predict(clues(words)).tolist() for words in sentences]
