"""UD French GSD, sentences tagged with parts of speech, or its synthetic stand-in."""

from functools import lru_cache
from pathlib import Path

from tutor.kit.corpora import corpus_files

from .practice import generate
from .sentences import Sentence, Treebank

NAME = "ud-french-gsd"


def load() -> Treebank:
    """The real corpus if it is there at this moment, else the practice corpus."""
    return _load(corpus_files(NAME))


@lru_cache(maxsize=1)
def _load(files: tuple[Path, ...]) -> Treebank:
    if not files:
        return generate()
    # The makers' dev file serves for training, which keeps the download small.
    learning, test = map(read_file, files)
    return Treebank.of(learning, test, synthetic=False)


def read_file(path: Path) -> list[Sentence]:
    """Read a CoNLL-U file that the store has verified."""
    import conllu

    sentences = []
    with path.open(encoding="utf-8") as stream:
        for tokens in conllu.parse_incr(stream, fields=("id", "form", "lemma", "upos")):
            # A range such as 3-4 only spells a contraction: its words follow on their own lines.
            words = [token for token in tokens if isinstance(token["id"], int)]
            sentences.append(
                Sentence(tuple(w["form"] for w in words), tuple(w["upos"] for w in words))
            )
    return sentences
