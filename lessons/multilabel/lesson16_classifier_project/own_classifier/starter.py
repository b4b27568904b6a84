from collections.abc import Iterator

import torch

from tutor.kit import solution

encode = solution(__name__, "encode").encode
pad = solution(__name__, "pad").pad
build_vocabulary = solution(__name__, "vocabulary").build_vocabulary
Classifier = solution(__name__, "forward").Classifier
predict = solution(__name__, "evaluate").predict
train = solution(__name__, "training_loop").train


def classify(
    train_texts: list[str], train_targets: list[list[int]], texts: list[str]
) -> Iterator[list[torch.Tensor]]:
    vocabulary = build_vocabulary(train_texts)
    train_ids = [encode(text, vocabulary) for text in train_texts]
    new_ids = torch.tensor(pad([encode(text, vocabulary) for text in texts]))
    slices = torch.split(new_ids, 64)  # to spare memory
    model = Classifier(len(vocabulary) + 2, 32, 12)
    epochs, batch_size, rate = 8, 64, 0.03
    threshold = 0.5
    for loss in train(model, train_ids, train_targets, epochs, batch_size, rate):
        print(f"loss {loss:.3f}")
        yield [row for ids in slices for row in predict(model, ids, threshold)]
