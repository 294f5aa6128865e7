"""Writes the ONNX file that the page loads."""

import tempfile
from pathlib import Path

import onnx
import torch
from onnxruntime import quantization

from tools.letter_model.network import Network
from tools.letter_model.pages import Shades
from tools.letter_model.samples import HEIGHT, WIDTH


def export(network: Network, cells: Shades, path: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        exact = Path(folder, "exact.onnx")
        torch.onnx.export(
            network.eval(),
            (torch.zeros(1, 1, HEIGHT, WIDTH),),
            exact,
            input_names=["cells"],
            output_names=["scores"],
            dynamic_axes={"cells": {0: "count"}, "scores": {0: "count"}},
            dynamo=False,
        )
        quantise(exact, cells, path)


def quantise(exact: Path, cells: Shades, path: Path) -> None:
    """In bytes the model is a third of the size and twice as fast. `cells` set the ranges."""
    quantization.quant_pre_process(exact, exact, skip_symbolic_shape=True)
    # The last layer stays exact, since doubt is told from small differences between scores.
    last = onnx.load(exact).graph.node[-1].name
    quantization.quantize_static(
        exact,
        path,
        _Calibration(cells),
        quant_format=quantization.QuantFormat.QOperator,
        op_types_to_quantize=["Conv", "Gemm", "MaxPool", "Relu"],
        nodes_to_exclude=[last],
        per_channel=True,
        activation_type=quantization.QuantType.QUInt8,
    )


class _Calibration:
    def __init__(self, cells: Shades) -> None:
        self._batches = iter([{"cells": cells[:, None]}])

    def get_next(self) -> dict[str, Shades] | None:
        return next(self._batches, None)
