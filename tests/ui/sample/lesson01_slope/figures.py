from tutor.kit import Bar, Bars, Note, Plot, Series, Table, figure


@figure()
def tilt(scene):
    slope = scene.slider("slope", 0.0, 4.0, step=0.5, start=1.0)
    line = Series("", [(km, slope * km + 3) for km in range(6)])
    return [Plot([line], scene.say("distance"), scene.say("fare"), y_span=(0, 25))]


@figure()
def desk(scene):
    distance, ticked = scene.ticked_slider("distance", 0, 9, step=1, start=4, ticked=True)
    chosen = {
        "night": scene.toggle("night"),
        "car": scene.choice("car", ("small", "large")),
        "stop": scene.stepper("stop", 3),
        "street": scene.text("street", start="High Street"),
        "tip": scene.keypad("tip", "125"),
    }
    return [
        Bars([Bar(scene.say("distance"), distance)], span=(0, 9)),
        Table(["", ""], [(scene.say(name), str(value)) for name, value in chosen.items()]),
        Note(f"ticked: {ticked}"),
    ]
