"""Reading the index in a card's corner, with the network that `make camera-model` trains."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np
from cv2.typing import MatLike

from dealer_console.engine.cards import RANKS, SUITS
from dealer_console.paths import bundled

CORNER_WIDTH, CORNER_HEIGHT = 32, 64
"""The part of a straightened card, 112 by 160, that the network sees."""

MODEL = bundled("resources", "camera", "corners.onnx")


class CornerOdds(NamedTuple):
    """The chance of each of `RANKS`, and of each of `SUITS`. What they lack is that of no card."""

    ranks: MatLike
    suits: MatLike


def network_input(corners: Sequence[MatLike]) -> MatLike:
    """Corners as the network takes them: the paper is 0 in any light, and black ink is −1."""
    pixels = np.asarray(corners, np.float32).transpose(0, 3, 1, 2)
    paper = np.percentile(pixels[:, :, ::2, ::2], 80, axis=(2, 3), keepdims=True)
    levelled: MatLike = np.minimum(pixels / (paper + 1) - 1, 0.5).astype(np.float32)
    return levelled


class CornerNetwork:
    """The trained network. Only one thread may use it at a time."""

    def __init__(self) -> None:
        self._network = cv2.dnn.readNetFromONNX(np.frombuffer(MODEL.read_bytes(), np.uint8))

    def read(self, corners: Sequence[MatLike]) -> list[CornerOdds]:
        scores = np.concatenate([self._scores(one) for one in network_input(corners)])
        ranks, suits = map(_chances, np.split(scores, [len(RANKS) + 1], axis=1))
        return list(map(CornerOdds, ranks[:, : len(RANKS)], suits[:, : len(SUITS)]))

    def _scores(self, corner: MatLike) -> MatLike:
        # One at a time, which is as quick: OpenCV for Windows can abort when a batch grows.
        self._network.setInput(np.ascontiguousarray(corner[np.newaxis]))
        return self._network.forward()


def _chances(scores: MatLike) -> MatLike:
    raised = np.exp(scores - scores.max(axis=1, keepdims=True))
    chances: MatLike = raised / raised.sum(axis=1, keepdims=True)
    return chances
