from typing import Any

import torch
from torch import nn
from torch.nn.functional import cross_entropy


def predict(train_pixels: Any, train_labels: Any, new_pixels: Any) -> Any:
    pixels = torch.tensor(train_pixels)
    labels = torch.tensor(train_labels)
    model = nn.Sequential(
        nn.Dropout(0.3),
        nn.Linear(64, 256),
        nn.ReLU(),
        nn.Dropout(0.5),
        nn.Linear(256, 10),
    )
    optimizer = torch.optim.Adam(model.parameters(), lr=0.003)
    for epoch in range(40):
        order = torch.randperm(len(labels))  # shuffled row numbers
        for start in range(0, len(labels), 32):
            scores = model(pixels[order[start : start + 32]])
            targets = labels[start : start + 32]
            loss = cross_entropy(scores, targets)
            optimizer.zero_grad()
            loss.backward()  # type: ignore[no-untyped-call]
            optimizer.step()
        if epoch % 10 == 9:
            print(f"epoch {epoch + 1}: loss {loss.item():.2f}")
    return model(torch.tensor(new_pixels)).argmax(dim=1)
