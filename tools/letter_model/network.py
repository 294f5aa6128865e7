"""The network that reads a cell."""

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
