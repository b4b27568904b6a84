from collections.abc import Iterator

from tutor.kit import Drawable, Lab, LabContext, Scene, Settings, Update

from ..models.character_labs import learning_curves, summary, table_of_runs, train_network, writing
from ..models.characters import CORPUS


def settings(scene: Scene) -> Settings:
    return {
        "window": scene.scale("window", (1, 2, 4, 8, 16), start=8),
        "hidden": scene.scale("hidden", (32, 64, 128, 256), start=256),
        "steps": scene.scale("steps", (500, 2000, 5000, 10_000, 20_000), start=10_000),
        "seed": scene.stepper("seed", 9),
    }


def train(context: LabContext, chosen: Settings) -> Iterator[Update]:
    return train_network(context, "train_window", (), chosen)


def learning(scene: Scene) -> list[Drawable]:
    settings(scene)
    return learning_curves(scene)


def runs(scene: Scene) -> list[Drawable]:
    return table_of_runs(scene, list(settings(scene)))


window = Lab(settings, train, [learning, writing, runs], summary, ("numpy",), CORPUS)
