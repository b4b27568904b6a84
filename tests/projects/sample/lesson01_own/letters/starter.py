def train(text):
    return list(zip(text, text, strict=True))


def probabilities(model, letter):
    counts = [1 + model.count((letter, following)) for following in "abc"]
    return [count / sum(counts) for count in counts]
