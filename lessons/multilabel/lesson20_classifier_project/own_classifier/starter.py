from collections.abc import Iterator

import torch

from ...lesson06_tokens.encode.solution import encode
from ...lesson06_tokens.pad.solution import pad
from ...lesson06_tokens.vocabulary.solution import build_vocabulary
from ...lesson09_modules.forward.solution import Classifier
from ...lesson11_loop.evaluate.solution import predict
from ...lesson11_loop.training_loop.solution import train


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
