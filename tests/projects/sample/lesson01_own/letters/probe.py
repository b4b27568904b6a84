def predictions(learner, text, letters):
    model = learner.train(text)
    yield [learner.probabilities(model, letter) for letter in letters]
