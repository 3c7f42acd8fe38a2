"""Trains the networks that read chess diagrams.  Usage: train_chess.py OUTPUT_FOLDER [NETWORK...]"""

import os
import random
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import cv2
import numpy as np
import torch

import network
from chess_boards import NO_RANK, NO_SQUARE
from chess_samples import PIECE_SIDE, RANK_SIDE, piece_samples, rank_samples
from chess_sets import Material, Pixels, load_material

SEED = 1
POOL_BOARDS = 1500
PIECE_STEPS = 9000
RANK_STEPS = 14000


def batches(draw: Callable[[], tuple[Pixels, Pixels]], size: int, mirrors: bool) -> Iterator[network.Batch]:
    """Drawing is slower than training, so batches come from a pool in which each step replaces one board."""
    boards = [draw() for _ in range(POOL_BOARDS)]
    samples = np.stack([board[0] for board in boards])
    labels = np.stack([board[1] for board in boards])
    del boards
    while True:
        for oldest in range(POOL_BOARDS):
            samples[oldest], labels[oldest] = draw()
            chosen = np.random.randint(0, POOL_BOARDS, size), np.random.randint(0, labels.shape[1], size)
            batch = samples[chosen]
            if mirrors:
                batch[::3] = batch[::3, :, ::-1]
            yield torch.from_numpy(batch[..., None]), torch.from_numpy(labels[chosen])


def loss_of(logits: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
    return torch.nn.functional.cross_entropy(logits, labels, label_smoothing=0.01)


def train_pieces(material: Material, path: Path) -> None:
    layers = [(4, 2, 1, 32), (3, 1, 1, 32), (3, 2, 1, 64), (3, 1, 1, 64), (3, 2, 1, 96), (4, 1, 0, 128)]
    model = network.build(1, layers, NO_SQUARE + 1)
    network.train(model, batches(lambda: piece_samples(material), 128, True), loss_of, PIECE_STEPS)
    network.store(model, PIECE_SIDE, path)


def train_ranks(material: Material, path: Path) -> None:
    layers = [(4, 2, 1, 16), (3, 2, 1, 32), (3, 1, 1, 32), (3, 2, 1, 48), (3, 2, 1, 64), (3, 1, 0, 64)]
    model = network.build(1, layers, NO_RANK + 1)
    # A board gives few rank samples, so larger batches would repeat them and overfit.
    network.train(model, batches(lambda: rank_samples(material), 36, False), loss_of, RANK_STEPS)
    network.store(model, RANK_SIDE, path)


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    output = Path(sys.argv[1]).resolve()
    output.mkdir(parents=True, exist_ok=True)
    material = load_material(Path(os.environ.get("TRAINING_CACHE", output.parent / "training-cache")).resolve())
    trainers = {"chess.bin": train_pieces, "chess_ranks.bin": train_ranks}
    for name in sys.argv[2:] or trainers:
        random.seed(SEED)
        np.random.seed(SEED)
        torch.manual_seed(SEED)
        trainers[name](material, output / name)


if __name__ == "__main__":
    main()
