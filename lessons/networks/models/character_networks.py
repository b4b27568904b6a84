"""The window network and the transformer. They run in the sandbox, on the learner's exercises.

Both take ids of shape (batch, length), and score the character after each of the last few places.
"""

import math
from collections.abc import Callable, Iterator
from random import Random
from statistics import fmean
from typing import Any

import torch
from torch import Tensor, nn

Plan = dict[str, Any]
Report = dict[str, Any]

CONTEXT, WIDTH, HEADS = 16, 64, 4  # the transformer's
WRITTEN, CONTINUED = 80, 300  # characters in a sample, and after a prompt
TEMPERATURE = 0.7
TRANSFORMER_BATCH = 32
WARM_UP = 50  # steps
CHECKPOINTS = (0, 0.02, 0.2, 1)  # shares of the run
REPORTS = 100


class Window(nn.Sequential):
    def __init__(self, plan: Plan) -> None:
        dim, hidden = 16, plan["hidden"]
        super().__init__(
            nn.Embedding(plan["symbols"], dim),
            nn.Flatten(),
            nn.Linear(plan["window"] * dim, hidden),
            nn.ReLU(),
            nn.Linear(hidden, hidden),
            nn.ReLU(),
            nn.Linear(hidden, plan["symbols"]),
            nn.Unflatten(1, (1, -1)),
        )


class Norm(nn.Module):
    def __init__(self, layer_norm: Callable[..., Tensor]) -> None:
        super().__init__()
        self.layer_norm = layer_norm
        self.gain, self.bias = nn.Parameter(torch.ones(WIDTH)), nn.Parameter(torch.zeros(WIDTH))

    def forward(self, x: Tensor) -> Tensor:
        return self.layer_norm(x, self.gain, self.bias)


class Block(nn.Module):
    def __init__(self, own: dict[str, Any]) -> None:
        super().__init__()
        self.own = own
        self.project, self.mix = nn.Linear(WIDTH, 3 * WIDTH), nn.Linear(WIDTH, WIDTH)
        self.feed = nn.Sequential(
            nn.Linear(WIDTH, 4 * WIDTH), nn.ReLU(), nn.Linear(4 * WIDTH, WIDTH)
        )
        self.norm1, self.norm2 = Norm(own["layer_norm"]), Norm(own["layer_norm"])

    def attend(self, x: Tensor) -> Any:
        parts = (self.own["split_heads"](part, HEADS) for part in self.project(x).chunk(3, -1))
        allowed = torch.as_tensor(self.own["causal_mask"](x.shape[1])).bool()
        return self.mix(self.own["join_heads"](self.own["attention"](*parts, allowed)))

    def forward(self, x: Tensor) -> Any:
        return self.own["block"](x, self.attend, self.feed, self.norm1, self.norm2)


class Transformer(nn.Module):
    def __init__(self, own: dict[str, Any], plan: Plan) -> None:
        super().__init__()
        self.characters = nn.Parameter(0.3 * torch.randn(plan["symbols"], WIDTH))
        self.places = nn.Parameter(0.3 * torch.randn(CONTEXT, WIDTH))
        self.use_places = plan["positions"]
        self.layers = nn.Sequential(
            *(Block(own) for _ in range(plan["blocks"])),
            Norm(own["layer_norm"]),
            nn.Linear(WIDTH, plan["symbols"]),
        )

    def forward(self, ids: Tensor) -> Any:
        x = nn.functional.embedding(ids, self.characters)
        return self.layers(x + self.places[: ids.shape[1]] if self.use_places else x)


def train_window(bits: Any, sample: Any, plan: Plan) -> Iterator[Report]:
    torch.manual_seed(plan["seed"])
    model, window = Window(plan), plan["window"]

    def write() -> Any:
        ids, choose = [0] * window + plan["prompt"], _chooser(sample, TEMPERATURE, plan["seed"])
        for _ in range(WRITTEN):
            ids.append(choose(model(torch.tensor([ids[-window:]]))[0, -1].softmax(-1).tolist()))
        return ids[window:]

    yield from _fit(model, bits, write, plan, context=window, stride=1, batch=256, rate=0.004)


def train_transformer(bits: Any, sample: Any, *parts: Any) -> Iterator[Report]:
    """`parts` are the modules of the transformer's exercises, then the plan."""
    own, plan = functions_of(parts[:-1]), parts[-1]
    torch.manual_seed(plan["seed"])
    model = Transformer(own, plan)

    def write() -> Any:
        choose = _chooser(sample, TEMPERATURE, plan["seed"])
        return own["generate"](model, list(plan["prompt"]), WRITTEN, CONTEXT, choose)

    yield from _fit(
        model,
        bits,
        write,
        plan,
        context=CONTEXT,
        stride=CONTEXT // 2,
        batch=TRANSFORMER_BATCH,
        rate=0.004,
    )


def continue_text(sample: Any, *parts: Any) -> Iterator[list[int]]:
    own, plan = functions_of(parts[:-1]), parts[-1]
    model = Transformer(own, plan)
    nn.utils.vector_to_parameters(torch.tensor(plan["weights"]), model.parameters())
    choose = _chooser(sample, plan["temperature"], plan["draw"])
    with torch.no_grad():
        yield own["generate"](model, plan["prompt"], CONTINUED, CONTEXT, choose)


def functions_of(modules: tuple[Any, ...]) -> dict[str, Any]:
    """Each function from its own exercise, whatever else the learner has defined there."""
    attention, mask, heads, norm, block, generate = modules
    return {
        "attention": attention.attention,
        "causal_mask": mask.causal_mask,
        "split_heads": heads.split_heads,
        "join_heads": heads.join_heads,
        "layer_norm": norm.layer_norm,
        "block": block.block,
        "generate": generate.generate,
    }


def _chooser(sample: Any, temperature: float, seed: int) -> Callable[[list[float]], int]:
    random = Random(seed)
    return lambda probabilities: int(sample.pick(probabilities, temperature, random.random()))


def _costs(model: nn.Module, rows: Tensor) -> Tensor:
    """−ln p of each character that the model predicts in these rows of text."""
    scores = model(rows[:, :-1])
    targets = rows[:, -scores.shape[1] :]
    costs = nn.functional.cross_entropy(scores.flatten(0, 1), targets.flatten(), reduction="none")
    return costs.view_as(targets)


def _fit(
    model: nn.Module,
    bits: Any,
    write: Callable[[], list[int]],
    plan: Plan,
    *,
    context: int,
    stride: int,
    batch: int,
    rate: float,
) -> Iterator[Report]:
    """On validation only a row's last `stride` characters count: they have the most context."""
    steps, start = plan["steps"], plan["lead"] + stride - 1 - context
    train = torch.tensor(plan["train"]).long().unfold(0, context + 1, 1)
    validation = torch.tensor(plan["validation"][start:]).long().unfold(0, context + 1, stride)
    optimizer = torch.optim.AdamW(model.parameters(), rate, weight_decay=0.05, fused=True)
    checkpoints, losses = {round(share * steps) for share in CHECKPOINTS}, []
    for step in range(steps + 1):
        report: Report = {}
        if step:
            optimizer.param_groups[0]["lr"] = rate * min(step / WARM_UP, 1 - (step - 1) / steps)
            loss = _costs(model, train[torch.randint(len(train), (batch,))]).mean()
            optimizer.zero_grad()
            loss.backward()  # type: ignore[no-untyped-call]
            optimizer.step()
            losses.append(loss.item())
        if len(losses) == steps // REPORTS:
            report["training"], losses = fmean(losses) / math.log(2), []
        if step in checkpoints:
            with torch.no_grad():
                costs = [_costs(model, rows)[:, -stride:] for rows in validation.chunk(60)]
                probabilities = (-torch.cat(costs).double()).exp().flatten().tolist()
                report["validation"] = float(bits.bits_per_character(probabilities))
                report["written"] = write()
        if step == steps:
            report["weights"] = nn.utils.parameters_to_vector(model.parameters())
        if report:
            yield {"step": step, **report}
