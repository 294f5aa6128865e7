"""Train the model that reads one cell of a grid. See docs/architecture.md."""

import argparse
import time
from itertools import islice
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from tools.letter_model.alphabet import OTHER_SCRIPT, SHAPE_COUNT
from tools.letter_model.export import export
from tools.letter_model.glyphs import Font, load_fonts
from tools.letter_model.network import Network
from tools.letter_model.samples import batches

BATCH = 256


def train(network: Network, fonts: list[Font], steps: int) -> None:
    network.to(memory_format=torch.channels_last)
    # Muon needs fewer steps than Adam, but takes only matrices: these share the layers' memory.
    hidden = [weights for weights in network.body.parameters() if weights.ndim > 1][1:]
    matrices = [_as_matrix(weights.detach()) for weights in hidden]
    rest = [x for x in network.parameters() if not any(x is weights for weights in hidden)]
    optimisers = [
        torch.optim.Muon(matrices, 4e-3, 0.05, ns_steps=4, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(rest, 4e-3, weight_decay=0.01, fused=True),
    ]
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(each, lambda step: min((step + 1) / 60, 1 - step / steps))
        for each in optimisers
    ]
    seen = torch.zeros(SHAPE_COUNT)
    losses = []
    for step, (cells, labels) in enumerate(islice(batches(fonts, BATCH), steps), 1):
        shapes, marks = torch.from_numpy(labels).T
        with torch.autocast("cpu", torch.bfloat16):
            scores = network(torch.from_numpy(cells)[:, None]).float()
        shape_loss = cross_entropy(scores[:, :SHAPE_COUNT], shapes, label_smoothing=0.002)
        mark_loss = cross_entropy(scores[:, SHAPE_COUNT:], marks)
        network.zero_grad()
        torch.autograd.backward(shape_loss + mark_loss)
        for matrix, weights in zip(matrices, hidden, strict=True):
            assert weights.grad is not None
            matrix.grad = _as_matrix(weights.grad)
        for each in (*optimisers, *schedules):
            each.step()
        seen += shapes.bincount(minlength=SHAPE_COUNT)
        losses.append((shape_loss.item(), mark_loss.item()))
        if step % 100 == 0:
            recent = np.mean(losses[-100:], 0).round(3)
            print(f"{step} steps, {time.process_time():.0f} s: losses {recent}", flush=True)
    # A shape that three scripts share was drawn three times as often, but is no likelier in one.
    letters = seen[:OTHER_SCRIPT]
    network.head.bias.data[:OTHER_SCRIPT] -= (letters / letters.quantile(0.7)).clamp(min=1).log()


def _as_matrix(weights: Tensor) -> Tensor:
    return (weights.permute(0, 2, 3, 1) if weights.ndim == 4 else weights).view(len(weights), -1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", type=Path, help="a folder with a folder for each font package")
    parser.add_argument("model", type=Path, help="the ONNX file to write")
    parser.add_argument("--steps", type=int, default=24_000)
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(1)
    torch.manual_seed(0)
    network = Network()
    fonts = load_fonts(options.fonts)
    train(network, fonts, options.steps)
    export(network, next(batches(fonts, BATCH))[0], options.model)


if __name__ == "__main__":
    main()
