"""The network, and the ONNX file that the page loads."""

import io
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import Tensor, nn

from tools.letter_model.alphabet import MARK_COUNT, SHAPE_COUNT
from tools.letter_model.samples import HEIGHT, WIDTH


class Network(nn.Module):  # type: ignore[misc]
    """From cells to a score for each shape, followed by one for each mark."""

    def __init__(self) -> None:
        super().__init__()
        # Light and contrast are evened out here, so that the page need not do it the same way.
        self.level = nn.InstanceNorm2d(1, eps=1e-4)
        self.body = nn.Sequential(
            *_layer(1, 32, size=5, stride=2),
            *_layer(32, 32, pool=True),
            *_layer(32, 64),
            *_layer(64, 64, pool=True),
            *_layer(64, 96),
            *_layer(96, 96),
            nn.Flatten(),
            nn.Linear(96 * (HEIGHT // 8) * (WIDTH // 8), 256, bias=False),
            nn.BatchNorm1d(256),
            nn.ReLU(inplace=True),
        )
        self.head = nn.Linear(256, SHAPE_COUNT + MARK_COUNT)

    def forward(self, cells: Tensor) -> Tensor:
        scores: Tensor = self.head(self.body(self.level(cells)))
        return scores


def _layer(
    inputs: int, outputs: int, size: int = 3, stride: int = 1, pool: bool = False
) -> list[nn.Module]:
    convolution = nn.Conv2d(inputs, outputs, size, stride, size // 2, bias=False)
    pooling = [nn.MaxPool2d(2)] if pool else []
    return [convolution, *pooling, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]


def export(network: Network, path: Path) -> None:
    exported = io.BytesIO()
    torch.onnx.export(
        network.eval(),
        (torch.zeros(1, 1, HEIGHT, WIDTH),),
        exported,
        input_names=["cells"],
        output_names=["scores"],
        dynamic_axes={"cells": {0: "count"}, "scores": {0: "count"}},
        dynamo=False,
    )
    model = onnx.load_from_string(exported.getvalue())
    _store_as_bytes(model.graph)
    onnx.save(model, path)


def _store_as_bytes(graph: onnx.GraphProto) -> None:
    """A byte for each weight makes the file a quarter the size. The runtime widens them once."""
    for tensor in [tensor for tensor in graph.initializer if np.prod(tensor.dims) > 2000]:
        weights, name = numpy_helper.to_array(tensor), tensor.name
        step = np.abs(weights).max(tuple(range(1, weights.ndim)), keepdims=True) / 127
        rounded = np.round(weights / step).astype(np.int8)
        tensor.CopyFrom(numpy_helper.from_array(rounded, f"{name}.bytes"))
        graph.initializer.append(numpy_helper.from_array(step, f"{name}.step"))
        widen = helper.make_node("Cast", [tensor.name], [f"{name}.wide"], to=onnx.TensorProto.FLOAT)
        graph.node.insert(0, helper.make_node("Mul", [f"{name}.wide", f"{name}.step"], [name]))
        graph.node.insert(0, widen)
