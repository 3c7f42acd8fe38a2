"""Trains the two networks that read Go diagrams.  Usage: train_go.py OUTPUT_FOLDER [NETWORK...]

`go.bin` tells what is at a point of a board, and `go_symbols.bin` reads the number, mark or letter on it.
"""

import random
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import cv2
import numpy as np
import torch
from torch.nn import functional

import network
from go_drawing import draw_board, draw_other
from go_exports import export_board
from go_samples import POINT_SIDE, SYMBOL_SIDE, IGNORED, Sample, point_samples, symbol_samples, degraded
from go_scene import SYMBOLS, chance

PACKAGES = [
    "fonts-crosextra-carlito",
    "fonts-dejavu-core",
    "fonts-dejavu-extra",
    "fonts-freefont-ttf",
    "fonts-liberation2",
    "fonts-lmodern",
    "fonts-open-sans",
    "fonts-roboto-unhinted",
    "fonts-urw-base35",
]
SEED = 19
BATCH = 128
SYMBOL_HEADS = [len(SYMBOLS), 10, 11, 10, 3, 2, 2, 2, 2]


def collect(count: int, side: int, draw: Callable[[], Iterator[Sample]]) -> network.Batch:
    samples = np.empty((count, side, side, 3), np.uint8)
    labels: list[list[float]] = []
    while len(labels) < count:
        for index, (sample, label) in zip(range(len(labels), count), draw()):
            samples[index] = sample
            labels.append(label)
    print(f"drew {count} samples", flush=True)
    return torch.from_numpy(samples), torch.tensor(labels, dtype=torch.float32)


def normalize_contrast(samples: torch.Tensor) -> torch.Tensor:
    """Must match `normalizeContrast` in `network.cpp`."""
    flat = samples.flatten(1).float().mul_(1 / 255)
    mean = flat.mean(1, keepdim=True)
    deviation = flat.sub_(mean).square().mean(1, keepdim=True).sqrt()
    return flat.div_(deviation + 0.05).add_(2 * mean - 1).view(samples.shape)


def shuffled(data: network.Batch) -> Iterator[network.Batch]:
    samples, labels = data
    while True:
        for chosen in torch.randperm(len(samples)).split(BATCH)[:-1]:
            yield samples.index_select(0, chosen), labels[chosen]


def mirrored(samples: torch.Tensor, labels: torch.Tensor) -> network.Batch:
    """Samples of points under one of the eight symmetries of a square."""
    for axis, order in ((1, [0, 3, 2, 1, 4, 5, 6, 7, 8]), (2, [0, 1, 4, 3, 2, 5, 6, 7, 8])):
        if chance(0.5):
            samples, labels = samples.flip(axis), labels[:, order]
            labels[:, 9 - axis] *= -1
    if chance(0.5):
        samples, labels = samples.transpose(1, 2), labels[:, [0, 4, 3, 2, 1, 5, 6, 8, 7]]
    return samples, labels


def point_loss(outputs: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
    is_point = labels[:, 1] != IGNORED
    flags = functional.binary_cross_entropy_with_logits(outputs[is_point, 4:10], labels[is_point, 1:7])
    shift = functional.smooth_l1_loss(outputs[is_point, 10:], labels[is_point, 7:] * 4, beta=0.1)
    return functional.cross_entropy(outputs[:, :4], labels[:, 0].long(), label_smoothing=0.002) + 3 * flags + shift


def symbol_loss(outputs: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
    heads = zip(outputs.split(SYMBOL_HEADS, 1), labels.long().T)
    return sum(functional.cross_entropy(head, wanted, ignore_index=IGNORED, reduction="sum", label_smoothing=0.005)
               for head, wanted in heads) / len(labels)


def train_points(path: Path) -> None:
    def draw() -> Iterator[Sample]:
        if chance(0.07):
            return point_samples(degraded(draw_other(), 10))
        maker = export_board if chance(0.04) else draw_board
        return point_samples(degraded(maker(random.choice([0, 0.1, 0.3, 0.69])), 10))

    turned = (mirrored(*batch) for batch in shuffled(collect(700_000, POINT_SIDE, draw)))
    model = network.build(3, [(4, 2, 1, 16), (3, 2, 1, 32), (3, 1, 1, 32), (3, 2, 1, 64), (3, 1, 0, 128)], 12)
    network.train(model, ((normalize_contrast(samples), labels) for samples, labels in turned), point_loss, 30_000)
    network.store(model, POINT_SIDE, path)


def train_symbols(path: Path) -> None:
    def draw() -> Iterator[Sample]:
        return symbol_samples(degraded((export_board if chance(0.08) else draw_board)(0.8), 16))

    batches = shuffled(collect(550_000, SYMBOL_SIDE, draw))
    layers = [(4, 2, 1, 32), (3, 2, 1, 48), (3, 1, 1, 48), (3, 2, 1, 64), (4, 1, 0, 192)]
    model = network.build(3, layers, sum(SYMBOL_HEADS))
    network.train(model, ((normalize_contrast(samples), labels) for samples, labels in batches), symbol_loss, 19_000)
    network.store(model, SYMBOL_SIDE, path)


def main() -> None:
    trainers = {"go.bin": train_points, "go_symbols.bin": train_symbols}
    if len(sys.argv) < 2 or not trainers.keys() >= set(sys.argv[2:]):
        sys.exit(__doc__)
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    for name in sys.argv[2:] or trainers:
        # Each is seeded anew, so that it comes out the same when trained alone.
        random.seed(SEED)
        np.random.seed(SEED)
        torch.manual_seed(SEED)
        trainers[name](Path(sys.argv[1], name))


if __name__ == "__main__":
    main()
