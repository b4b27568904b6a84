import numpy as np

from tutor.kit import Drawable, Note, Passage, Row, Scene, Span, figure

from ..models.digits import FULL_INK, SIDE, Array, accuracy, splits
from .pictures import opinion, picture

# As on a numeric keypad: rows down, columns right.
MOVES = {key: divmod(at, 3) - np.ones(2, int) for at, key in enumerate("789456123")}
LIFT, START, SMUDGE = "5", (0, 2), [0.4, 1.0, 0.4]


@figure()
def pixels(scene: Scene) -> list[Drawable]:
    images, labels = splits()["train"]
    at = scene.stepper("example", 40) - 1
    rows = (images[at] * FULL_INK).astype(int).reshape(SIDE, SIDE)
    numbers = "\n".join("".join(f"{ink:3}" for ink in row) for row in rows)
    return [
        Row(
            [
                picture(images[at], scene.say("labelled", digit=int(labels[at]))),
                Passage([Span(numbers)], scene.say("numbers")),
            ]
        )
    ]


def sketch(keys: str) -> tuple[Array, tuple[int, str]]:
    """The pixels that these keys draw, and the pen's place and look."""
    ink, place, down = np.zeros((SIDE, SIDE)), np.array(START), True
    for key in keys:
        down ^= key == LIFT
        step = np.clip(place + MOVES[key], 0, SIDE - 1)
        if down:
            ink[tuple(place)] = ink[tuple(step)] = 1
        place = step
    # The scanned strokes are wider than one pixel.
    smudged = np.array([np.convolve(row, SMUDGE, "same") for row in ink]).clip(0, 1)
    return smudged.ravel(), (int(place @ [SIDE, 1]), "<>" if down else "()")


@figure(lab="digits")
def draw(scene: Scene) -> list[Drawable]:
    image, pen = sketch(scene.keypad("pen", "123456789"))
    verdict = opinion(scene, image)
    drawing = picture(image, scene.say("drawing"), pen)
    return [Row([drawing, verdict if image.any() else Note(scene.say("keys"))], (1, 2))]


@figure(lab="digits")
def envelope(scene: Scene) -> list[Drawable]:
    opened, run = scene.toggle("reveal"), scene.trained
    if not opened:
        return [Note(scene.say("sealed"), "muted")]
    images, labels = splits()["test"]
    share = accuracy(images, labels, run.arrays)
    count = len(labels)
    # Wilson's 95 % interval, which stays below 100 %.
    middle = (share * count + 2) / (count + 4)
    half = 2 * (share * (1 - share) * count + 1) ** 0.5 / (count + 4)
    return [
        Note(scene.say("test-result", right=round(share * count), count=count, share=share)),
        Note(scene.say("test-interval", low=middle - half, high=middle + half)),
    ]
