import conllu
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lessons.structured.corpus.words import split_words


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("L'aube d’été.", "L' aube d' été ."),
        ("Au bord du lac, aux halles", "À le bord de le lac , à les halles"),
        ("jusqu'au pont", "jusqu' à le pont"),
        ("des pommes", "des pommes"),
        ("aujourd'hui quelqu'un viendra peut-être", "aujourd'hui quelqu'un viendra peut-être"),
        ("Dort-il ? Mange-t-elle?", "Dort -il ? Mange -t-elle ?"),
        ("Qu'est-ce qu'on voit...", "Qu' est -ce qu' on voit ..."),
        ("un rendez-vous à 3,5 km", "un rendez-vous à 3,5 km"),
        ("un arc-en-ciel à Aix-les-Bains", "un arc-en-ciel à Aix-les-Bains"),
        ("donne-le-moi", "donne -le -moi"),
        ("«\u00a0e\u0301te\u0301\u00a0»", "« été »"),
        (" \t", ""),
    ],
)
def test_french_is_cut_as_the_treebank_cuts_it(text, words):
    assert split_words(text) == words.split()


@given(st.text("lqéeit-' .,1\n"))
def test_no_character_is_lost_or_added(text):
    assert "".join(split_words(text)) == "".join(text.split())


def test_it_agrees_with_the_makers_on_most_whole_sentences(real_data):
    text = (real_data / "ud-french-gsd" / "fr_gsd-ud-dev.conllu").read_text(encoding="utf-8")
    agreed = [
        split_words(tokens.metadata["text"])
        == [token["form"] for token in tokens if isinstance(token["id"], int)]
        for tokens in conllu.parse(text, fields=("id", "form"))
        if "des" not in tokens.metadata["text"].split()
    ]
    assert sum(agreed) > 0.9 * len(agreed)
