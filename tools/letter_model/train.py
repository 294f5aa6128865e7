"""Train the model that reads one cell of a grid. See docs/architecture.md."""

import argparse
import time
from itertools import islice
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import nn

from tools.letter_model.glyphs import NOT_A_LETTER, load_fonts
from tools.letter_model.samples import SIDE, cells

BATCH = 96


def network() -> nn.Sequential:
    def layer(inputs: int, outputs: int, size: int = 3, stride: int = 1) -> list[nn.Module]:
        convolution = nn.Conv2d(inputs, outputs, size, stride, size // 2, bias=False)
        return [convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]

    return nn.Sequential(
        # Light and contrast are evened out here, so that the page need not do it the same way.
        nn.InstanceNorm2d(1, eps=1e-4),
        *layer(1, 24, size=5, stride=2),
        *layer(24, 32),
        nn.MaxPool2d(2),
        *layer(32, 64),
        *layer(64, 64),
        nn.MaxPool2d(2),
        *layer(64, 64),
        nn.Flatten(),
        nn.Linear(64 * (SIDE // 8) ** 2, 128, bias=False),
        nn.BatchNorm1d(128),
        nn.ReLU(inplace=True),
        nn.Linear(128, NOT_A_LETTER + 1),
    )


def train(fonts: Path, steps: int) -> nn.Sequential:
    torch.manual_seed(0)
    model = network()
    model.to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, steps, pct_start=0.1)
    source = cells(load_fonts(fonts), seed=0)
    losses = []
    for step in range(1, steps + 1):
        images, labels = zip(*islice(source, BATCH), strict=True)
        scores = model(torch.from_numpy(np.stack(images))[:, None])
        loss = nn.functional.cross_entropy(scores, torch.tensor(labels), label_smoothing=0.01)
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if step % 100 == 0:
            print(f"{step} steps, {time.process_time():.0f} s: loss {np.mean(losses[-100:]):.3f}")
    return model


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", type=Path, help="a folder with a folder for each font package")
    parser.add_argument("model", type=Path, help="the ONNX file to write")
    parser.add_argument("--steps", type=int, default=9500)
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(1)
    model = nn.Sequential(train(options.fonts, options.steps), nn.Softmax(1)).eval()
    torch.onnx.export(
        model,
        (torch.zeros(1, 1, SIDE, SIDE),),
        options.model,
        input_names=["cells"],
        output_names=["chances"],
        dynamic_axes={"cells": {0: "count"}, "chances": {0: "count"}},
        dynamo=False,
    )


if __name__ == "__main__":
    main()
