"""Trains the corner network from a seed, into `resources/camera/`: `make camera-model`."""

import numpy as np
import torch
from torch import nn

from dealer_console.camera.corner import MODEL, network_input
from dealer_console.engine.cards import RANKS, SUITS
from scripts.camera.corners import CornerArtist

SEED, DRAWN, HELD_OUT, ROUNDS, BATCH = 1, 64_000, 2_000, 5, 128
_HEADS = (len(RANKS) + 1, len(SUITS) + 1)


def network() -> nn.Module:
    def layer(wide: int, wider: int, stride: int = 1) -> list[nn.Module]:
        return [nn.Conv2d(wide, wider, 3, stride, 1, bias=False), nn.BatchNorm2d(wider), nn.ReLU()]

    return nn.Sequential(
        *layer(3, 16),
        nn.MaxPool2d(2),
        *layer(16, 32),
        nn.MaxPool2d(2),
        *layer(32, 64),
        *layer(64, 64, 2),
        *layer(64, 128),
        nn.MaxPool2d((8, 4)),
        nn.Flatten(),
        nn.Linear(128, sum(_HEADS)),
    )


def train() -> None:
    torch.manual_seed(SEED)
    torch.set_num_threads(1)
    artist = CornerArtist(SEED)
    pictures, *answers = zip(*(artist.draw() for _ in range(HELD_OUT + DRAWN)), strict=True)
    corners, labels = np.array(pictures), torch.tensor(answers)
    model = network().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05)
    steps = ROUNDS * (DRAWN // BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, total_steps=steps)

    def scores(chosen: torch.Tensor) -> list[tuple[torch.Tensor, torch.Tensor]]:
        given = torch.from_numpy(network_input(corners[chosen.numpy()]))
        return list(zip(model(given).split(_HEADS, 1), labels[:, chosen], strict=True))

    for number in range(1, ROUNDS + 1):
        model.train()
        for chosen in (HELD_OUT + torch.randperm(DRAWN)).split(BATCH):
            optimiser.zero_grad()
            sum(nn.functional.cross_entropy(*head) for head in scores(chosen)).backward()
            optimiser.step()
            schedule.step()
        model.eval()
        with torch.no_grad():
            heads = scores(torch.arange(HELD_OUT))
        ranks, suits = ((said.argmax(1) == right).float().mean() for said, right in heads)
        print(f"round {number}: {ranks:.1%} of unseen ranks, {suits:.1%} of suits", flush=True)
    example = torch.from_numpy(network_input(corners[:2]))
    names = {"input_names": ["corners"], "dynamic_axes": {"corners": {0: "count"}}}
    torch.onnx.export(model, (example,), MODEL, dynamo=False, **names)


if __name__ == "__main__":
    train()
