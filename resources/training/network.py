"""Builds, trains and stores the networks that `parsers/pictures/common/network.cpp` runs.

A stored network is little-endian 16-bit words: "BN", the version 1 and the side of a sample; then for each layer its
kernel, stride, padding, inputs and outputs, and for each output its bias and its weights as half-precision numbers,
row by row with the channels together.
"""

import time
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
import torch
from torch import nn

Batch = tuple[torch.Tensor, torch.Tensor]


def build(channels: int, layers: list[tuple[int, int, int, int]], outputs: int) -> nn.Sequential:
    """Each layer is a kernel, stride, padding and width. Together they must reduce a sample to 1x1."""
    modules: list[nn.Module] = []
    for kernel, stride, padding, width in layers:
        modules += [nn.Conv2d(channels, width, kernel, stride, padding, bias=False), nn.BatchNorm2d(width), nn.ReLU()]
        channels = width
    return nn.Sequential(*modules, nn.Conv2d(channels, outputs, 1), nn.Flatten()).to(memory_format=torch.channels_last)


def train(
    model: nn.Sequential,
    batches: Iterator[Batch],
    loss_of: Callable[[torch.Tensor, torch.Tensor], torch.Tensor],
    steps: int,
    rate: float = 4e-3,
) -> None:
    """The samples of a batch are laid out as the program has them: sample, row, column, channel."""
    optimiser = torch.optim.AdamW(model.parameters(), rate, weight_decay=0.03, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, total_steps=steps, pct_start=0.1)
    # Without hardware support, bfloat16 is slower than float32.
    uses_bfloat16 = bool(torch.cpu._is_avx512_bf16_supported())
    start, recent = time.monotonic(), 0.0
    model.train()
    for step in range(1, steps + 1):
        samples, labels = next(batches)
        with torch.autocast("cpu", torch.bfloat16, enabled=uses_bfloat16):
            logits = model(samples.permute(0, 3, 1, 2))
        loss = loss_of(logits.float(), labels)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        recent += loss.item()
        if step % 500 == 0:
            print(f"step {step} of {steps}: loss {recent / 500:.4f} after {time.monotonic() - start:.0f} s", flush=True)
            recent = 0.0
    model.eval()


def store(model: nn.Sequential, side: int, path: Path) -> None:
    parts = [b"BN", np.array([1, side], "<u2").tobytes()]
    for layer, following in zip(model, model[1:], strict=False):
        if not isinstance(layer, nn.Conv2d):
            continue
        conv = nn.utils.fuse_conv_bn_eval(layer, following) if isinstance(following, nn.BatchNorm2d) else layer
        shape = [conv.kernel_size[0], conv.stride[0], conv.padding[0], conv.in_channels, conv.out_channels]
        weights = torch.cat([conv.bias[:, None], conv.weight.permute(0, 2, 3, 1).flatten(1)], 1)
        parts += [np.array(shape, "<u2").tobytes(), weights.detach().numpy().astype("<f2").tobytes()]
    path.write_bytes(b"".join(parts))
