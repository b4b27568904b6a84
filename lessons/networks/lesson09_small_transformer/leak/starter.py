import math
from typing import Any

import torch
from torch import nn
from torch.nn.functional import cross_entropy

LENGTH, WIDTH = 8, 32


class Model(nn.Module):
    def __init__(self, symbols: int) -> None:
        super().__init__()
        self.characters = nn.Embedding(symbols, WIDTH)
        self.places = nn.Embedding(LENGTH, WIDTH)
        self.project = nn.Linear(WIDTH, 3 * WIDTH)
        self.hidden = nn.Linear(WIDTH, 64)
        self.output = nn.Linear(64, symbols)

    def forward(self, ids: torch.Tensor) -> Any:
        at = torch.arange(LENGTH)
        x = self.characters(ids) + self.places(at)
        queries, keys, values = self.project(x).chunk(3, dim=-1)  # cut in 3
        scores = queries @ keys.mT / math.sqrt(WIDTH)
        allowed = at.unsqueeze(1) <= at
        scores = scores.masked_fill(~allowed, -math.inf)
        x = x + scores.softmax(dim=-1) @ values
        return self.output(self.hidden(x).relu())


def predict(text: list[int], contexts: list[list[int]], symbols: int) -> Any:
    model, ids = Model(symbols), torch.tensor(text)
    optimizer = torch.optim.Adam(model.parameters(), lr=0.003)
    for step in range(1, 801):
        starts = torch.randint(len(ids) - LENGTH, (64, 1))  # 64 places
        rows = ids[starts + torch.arange(LENGTH + 1)]  # (64, 9)
        inputs, targets = rows[:, :-1], rows[:, 1:]
        scores = model(inputs).flatten(0, 1)  # (64 * 8, symbols)
        loss: Any = cross_entropy(scores, targets.flatten())
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        if step % 200 == 0:
            bits = loss.item() / math.log(2)
            print(f"step {step}: training loss {bits:.2f} bits")
    return model(torch.tensor(contexts))[:, -1]
