from tutor.kit import Lab, Note, Plot, Series, Update


def ask(scene):
    return {"steps": scene.slider("steps", 2, 8, step=1, start=6)}


def train(context, settings):
    for step in range(1, settings["steps"] + 1):
        yield Update(step, settings["steps"], {"step": step, "error": 0.5**step})


def curve(scene):
    errors = Series("", scene.started.curve("step", "error"))
    return [Plot([errors], scene.say("steps"), scene.say("error"))]


def settings(scene):
    return [Note(f"{ask(scene)['steps']} steps")]


fit = Lab(ask, train, [curve, settings], lambda scene: "")
