from collections.abc import Iterator

from tutor.kit import Drawable, Lab, LabContext, Scene, Settings, Update

from ..models.character_labs import learning_curves, summary, table_of_runs, train_network, writing
from ..models.characters import CORPUS

PARTS = ("attention", "causal-mask", "heads", "layer-norm", "block", "generate")


def settings(scene: Scene) -> Settings:
    return {
        "blocks": scene.slider("blocks", 1, 3, step=1, start=2),
        "positions": scene.toggle("positions", start=True),
        "steps": scene.scale("steps", (300, 1000, 3000, 6000), start=3000),
        "seed": scene.stepper("seed", 9),
    }


def train(context: LabContext, chosen: Settings) -> Iterator[Update]:
    return train_network(context, "train_transformer", PARTS, chosen)


def learning(scene: Scene) -> list[Drawable]:
    settings(scene)
    return learning_curves(scene)


def runs(scene: Scene) -> list[Drawable]:
    return table_of_runs(scene, list(settings(scene)))


transformer = Lab(settings, train, [learning, writing, runs], summary, ("numpy",), CORPUS)
