import re
from math import hypot

import numpy as np

from tutor.kit import Drawable, InputError, Note, Passage, Row, Scene, Span, Table, figure, number

from ..corpus.sentences import TAGS as REAL_TAGS
from ..corpus.words import split_words
from ..models.encoding import unpack
from ..models.example import TAGS, WORDS
from ..models.learner import learners_paths
from ..models.perceptron import Perceptron, costs
from ..models.search import greedy

PHRASES = (
    {"la": "DET", "porte": "NOUN"},
    {"le": "DET", "garde": "NOUN", "ferme": "VERB"},
    {"la": "DET", "ferme": "NOUN"},
)
STEPS = 9
FIRST_WORD = len(TAGS) + 1  # its row of the weights
FIRST_SENTENCE = "Le garde ferme la porte de la ferme."
MOST_WORDS = 60


@figure()
def one_at_a_time(scene: Scene) -> list[Drawable]:
    model = Perceptron(FIRST_WORD + len(WORDS), len(TAGS))
    streak = 0
    for step in range(scene.stepper("step", STEPS)):
        phrase, before = PHRASES[step % len(PHRASES)], model.weights.copy()
        clues = np.array([[FIRST_WORD + WORDS.index(word)] for word in phrase])
        path = model.learn_path(clues, np.array([*map(TAGS.index, phrase.values())]))
        guess = [TAGS[tag] for tag in path]
        streak = streak + 1 if guess == [*phrase.values()] else 0

    paths = Table(
        ["", *phrase],
        [[scene.say("expert"), *phrase.values()], [scene.say("model"), *guess]],
        tones={1: "good" if streak else "bad"},
    )
    if streak:
        said = Note(scene.say("settled" if streak >= len(PHRASES) else "no-change"), "good")
        return [Row([paths, said])]
    changes = [
        [_feature(scene, row, tag), number(before[row, tag]), number(model.weights[row, tag])]
        for row, tag in np.argwhere(model.weights != before)[::-1]
    ]
    return [Row([paths, Table([*map(scene.say, ("feature", "before", "after"))], changes)])]


def _feature(scene: Scene, row: int, tag: int) -> str:
    if row < len(TAGS):
        return scene.say("pair-feature", tag=TAGS[tag], previous=TAGS[row])
    return scene.say("word-feature", word=WORDS[row - FIRST_WORD], tag=TAGS[tag])


@figure(lab="tagging")
def your_sentence(scene: Scene) -> list[Drawable]:
    sentence = scene.text("sentence", start=FIRST_SENTENCE)
    words = split_words(sentence)
    run = scene.trained
    if not words:
        return [Note(scene.say("no-words"), "muted")]
    if len(words) > MOST_WORDS:
        raise InputError(scene.say("too-long", count=len(words), limit=MOST_WORDS))
    encoder, weights = unpack(run.arrays, run.settings["clues"])
    word, pair = costs(weights, encoder.clues(words))
    (path,) = learners_paths(scene, [(word.tolist(), pair.tolist())])
    differences = [
        scene.say("word-feature", word=text, tag=REAL_TAGS[hasty])
        for text, tag, hasty in zip(words, path, greedy(word, pair), strict=True)
        if hasty != tag
    ]
    verdict = "greedy-differs" if differences else "greedy-same"
    return [
        Passage([Span(text, gloss=REAL_TAGS[tag]) for text, tag in zip(words, path, strict=True)]),
        Note(
            _contraction(scene, sentence) + scene.say(verdict, tags=", ".join(differences)), "muted"
        ),
    ]


def _contraction(scene: Scene, sentence: str) -> str:
    """A line on the first word that is not shown as it was typed, if there is one."""
    for word in re.findall(r"\w+(?:-\w+)*", sentence):
        parts = split_words(word)
        if len(parts) > 1 and "".join(parts) != word:
            return scene.say("contraction", word=word, parts=" + ".join(parts)) + "\n"
    return ""


@figure(lab="tagging")
def envelope(scene: Scene) -> list[Drawable]:
    revealed = scene.toggle("reveal")
    facts = scene.trained.facts
    piles = ("held-out", "test") if revealed else ("held-out",)
    methods = ("baseline", "greedy", "viterbi")
    table = Table(
        ["", *map(scene.say, methods)],
        [
            [scene.say(pile), *(scene.say("percent", share=facts[pile][m]) for m in methods)]
            for pile in piles
        ],
    )
    if not revealed:
        return [table, Note(scene.say("sealed"), "muted")]
    test, held_out = facts["test"], facts["held-out"]
    gap = test["viterbi"] - held_out["viterbi"]
    by_chance = abs(gap) <= hypot(test["spread"], held_out["spread"])
    verdict = "as-expected" if by_chance else "test-lower" if gap < 0 else "test-higher"
    result = scene.say(
        "test-result", words=test["words"], accuracy=test["viterbi"], points=100 * test["spread"]
    )
    return [table, Note(f"{result} {scene.say(verdict)}")]
