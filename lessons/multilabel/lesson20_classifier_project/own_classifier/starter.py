import re
from collections.abc import Iterator

import torch
from torch import nn

from ...lesson06_tokens.encode.solution import encode
from ...lesson06_tokens.pad.solution import pad
from ...lesson07_classifier.forward.solution import Classifier
from ...lesson07_classifier.training_step.solution import training_step


def build_vocabulary(texts: list[str]) -> dict[str, int]:
    vocabulary = {"<pad>": 0, "<unk>": 1}
    for text in texts:
        for token in re.findall(r"\w+", text.lower()):
            vocabulary.setdefault(token, len(vocabulary))
    return vocabulary


def classify(
    train_texts: list[str], train_targets: list[list[int]], texts: list[str]
) -> Iterator[torch.Tensor]:
    vocabulary = build_vocabulary(train_texts)
    train_ids = [encode(text, vocabulary) for text in train_texts]
    targets = torch.tensor(train_targets).float()
    new_ids = torch.tensor(pad([encode(text, vocabulary) for text in texts]))

    model = Classifier(len(vocabulary), 32, 12)
    nn.init.normal_(model.embedding.weight, std=0.02)
    optimizer = torch.optim.Adam(model.parameters(), lr=0.03)
    loss_function = nn.BCEWithLogitsLoss()
    for epoch in range(1, 9):
        for rows in torch.split(torch.randperm(len(train_ids)), 64):
            ids = torch.tensor(pad([train_ids[row] for row in rows]))
            loss = training_step(model, optimizer, loss_function, ids, targets[rows])
        print(f"epoch {epoch}: last loss {loss:.3f}")
        with torch.no_grad():
            scores = [model(part) for part in torch.split(new_ids, 64)]
        probabilities = torch.cat(scores).sigmoid()
        yield probabilities > 0.5
