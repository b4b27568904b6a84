"""What `tutor.drawing` draws, as rich's Text, which is easier to ask questions of."""

from rich.text import Text

from tutor.drawing import code, picture, prose


def _texts(lines, look):
    return [Text.assemble(*((look.spell(p.text), p.style) for p in line)) for line in lines]


def render(drawables, width, height, look):
    return _texts(picture.render(drawables, width, height, look), look)


def render_prose(markdown, width, look):
    return _texts(prose.render_prose(markdown, width, look), look)


def highlight(text, look):
    return _texts(code.highlight(text, look), look)


def fits(drawables, width, height):
    return not picture.shortfalls(drawables, width, height)
