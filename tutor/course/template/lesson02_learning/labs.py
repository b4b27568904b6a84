from collections.abc import Iterator

from tutor.kit import Drawable, Lab, LabContext, Plot, Scene, Series, Settings, Update

TRUTHS = (12, 15, 21)
STEPS = 40


def settings(scene: Scene) -> Settings:
    return {"stride": scene.scale("stride", (0.2, 0.5, 2.0), start=0.5)}


def train(context: LabContext, chosen: Settings) -> Iterator[Update]:
    guess = 0.0
    for step in range(1, STEPS + 1):
        warmer = sum(truth > guess for truth in TRUTHS)
        guess += chosen["stride"] * (1 if warmer > len(TRUTHS) / 2 else -1)
        error = sum(abs(guess - truth) for truth in TRUTHS) / len(TRUTHS)
        yield Update(step, STEPS, point={"step": step, "error": error}, facts={"guess": guess})


def curve(scene: Scene) -> list[Drawable]:
    settings(scene)  # shows the controls
    errors = Series("", scene.started.curve("step", "error"))
    return [Plot([errors], scene.say("step"), scene.say("metric"))]


def summary(scene: Scene) -> str:
    return scene.say("summary", guess=scene.trained.facts["guess"])


nudge = Lab(settings, train, [curve], summary)
