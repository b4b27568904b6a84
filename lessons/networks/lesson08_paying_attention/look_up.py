"""Two networks race on the look-up task, in the sandbox. One has the learner's attention."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

LETTERS, DIGITS, DIM, HIDDEN = 16, 10, 32, 128
BATCH, SCORED, SHOWN, REPORTS = 128, 2000, 9, 30


class Lists(NamedTuple):
    letters: Tensor  # (batch, pairs), all different within a list
    digits: Tensor  # (batch, pairs)
    asked: Tensor  # (batch, 1)
    answers: Tensor  # (batch,)


def draw_lists(count: int, pairs: int) -> Lists:
    letters = torch.rand(count, LETTERS).argsort()[:, :pairs]
    digits, place = torch.randint(DIGITS, (count, pairs)), torch.randint(pairs, (count, 1))
    return Lists(letters, digits, letters.gather(1, place), digits.gather(1, place)[:, 0])


class Reader(nn.Module):
    """Both networks start from one vector for each pair, and one for the letter asked."""

    def __init__(self) -> None:
        super().__init__()
        self.letter, self.digit = nn.Embedding(LETTERS, DIM), nn.Embedding(DIGITS, DIM)

    def read(self, lists: Lists) -> tuple[Tensor, Tensor]:
        return self.letter(lists.letters) + self.digit(lists.digits), self.letter(lists.asked)


class Attending(Reader):
    def __init__(self, attention: Any) -> None:
        super().__init__()
        self.attention = attention
        self.query, self.key, self.value = (nn.Linear(DIM, DIM) for _ in range(3))
        self.output = nn.Linear(DIM, DIGITS)

    def forward(self, lists: Lists) -> Any:
        return self.output(self.attend(lists, self.value(self.read(lists)[0])))

    def attend(self, lists: Lists, values: Tensor) -> Any:
        pairs, asked = self.read(lists)
        allowed = torch.ones(1, pairs.shape[1], dtype=torch.bool)
        return self.attention(self.query(asked), self.key(pairs), values, allowed)[:, 0]

    def weights(self, lists: Lists) -> Any:
        """With one-hot values, the weighted mean is the weights themselves."""
        count, pairs = lists.letters.shape
        return self.attend(lists, torch.eye(pairs).repeat(count, 1, 1)).tolist()


class Plain(Reader):
    def __init__(self, pairs: int) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            nn.Flatten(), nn.Linear((pairs + 1) * DIM, HIDDEN), nn.ReLU(), nn.Linear(HIDDEN, DIGITS)
        )

    def forward(self, lists: Lists) -> Any:
        return self.layers(torch.cat(self.read(lists), dim=1))


def race(learner: Any, pairs: int, steps: int, seed: int) -> Iterator[tuple[Any, Any]]:
    """Yields a point of the curves, and facts. The lists that score are drawn apart."""
    torch.manual_seed(seed)
    scored, shown = draw_lists(SCORED, pairs), draw_lists(SHOWN, pairs)
    attending = Attending(learner.attention)
    models = nn.ModuleDict({"with": attending, "without": Plain(pairs)})
    optimizer = torch.optim.Adam(models.parameters(), 0.003, fused=True)
    facts = {
        "lists": {name: each.tolist() for name, each in shown._asdict().items()},
        "sizes": {name: sum(map(torch.numel, each.parameters())) for name, each in models.items()},
        "before": attending.weights(shown),
    }
    for step in range(steps + 1):
        if step:
            lists = draw_lists(BATCH, pairs)
            optimizer.zero_grad()
            for model in models.values():
                nn.functional.cross_entropy(model(lists), lists.answers).backward()  # type: ignore[no-untyped-call]
            optimizer.step()
        if step % (steps // REPORTS) == 0:
            right = {
                name: (model(scored).argmax(1) == scored.answers).sum().item() / SCORED
                for name, model in models.items()
            }
            yield {"step": step, **right}, facts | {"after": attending.weights(shown)}
