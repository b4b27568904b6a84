from collections import defaultdict

from lessons.structured.corpus import ud_french
from lessons.structured.corpus.practice import generate
from lessons.structured.corpus.sentences import TAGS, Sentence

CONTRACTED = """# text = Il va au parc
1\tIl\til\tPRON\t_\t_\t2\tnsubj\t_\t_
2\tva\taller\tVERB\t_\t_\t0\troot\t_\t_
3-4\tau\t_\t_\t_\t_\t_\t_\t_\t_
3\tà\tà\tADP\t_\t_\t5\tcase\t_\t_
4\tle\tle\tDET\t_\t_\t5\tdet\t_\t_
4.1\tva\taller\tVERB\t_\t_\t_\t_\t_\t_
5\tparc\tparc\tNOUN\t_\t_\t2\tobl\t_\t_

1\t10 000\t10 000\tNUM\t_\t_\t0\troot\t_\t_
"""


def count_words(sentences):
    return sum(len(sentence.words) for sentence in sentences)


def test_ranges_and_empty_nodes_are_not_words(tmp_path):
    path = tmp_path / "two.conllu"
    path.write_text(CONTRACTED, encoding="utf-8")
    assert ud_french.read_file(path) == [
        Sentence(("Il", "va", "à", "le", "parc"), ("PRON", "VERB", "ADP", "DET", "NOUN")),
        Sentence(("10 000",), ("NUM",)),
    ]


def test_the_real_corpus_has_its_published_sizes(real_data):
    treebank = ud_french.load()
    learning = treebank.train + treebank.held_out
    assert not treebank.synthetic
    assert (len(learning), count_words(learning)) == (1476, 35721)
    assert (len(treebank.test), count_words(treebank.test)) == (416, 10018)
    assert {tag for sentence in learning + treebank.test for tag in sentence.tags} == set(TAGS)


def test_the_practice_corpus_stands_in_until_the_real_one_arrives(real_data, monkeypatch):
    monkeypatch.delenv("TUTOR_DATA")
    assert ud_french.load().synthetic
    monkeypatch.setenv("TUTOR_DATA", str(real_data))
    assert not ud_french.load().synthetic


def test_the_practice_corpus_depends_on_its_seed_alone():
    assert generate().train == generate().train != generate(seed=1).train


def test_no_practice_sentence_is_in_two_parts():
    treebank = generate()
    texts = [sentence.words for sentence in treebank.train + treebank.held_out + treebank.test]
    assert len(set(texts)) == len(texts)


def test_the_practice_corpus_has_every_tag_ambiguous_words_and_unseen_ones():
    treebank = generate()
    tags_of = defaultdict(set)
    for sentence in treebank.train:
        for word, tag in zip(sentence.words, sentence.tags, strict=True):
            tags_of[word].add(tag)
    readings = [len(tags_of[word]) for sentence in treebank.test for word in sentence.words]
    assert set().union(*tags_of.values()) == set(TAGS)
    assert sum(count > 1 for count in readings) > 0.3 * len(readings)
    assert readings.count(0) > 0.05 * len(readings)
