"""Choosing a device, and making a model suit the CPU. Only workers import this, since it imports torch."""

from functools import partial
from typing import Any

import torch

from agents.backends.torch_engine import int8

_SMALL = 2e9  # parameters; a larger model could not afford twice the memory


def device(name: str) -> str:
    if name == "auto":
        return str(torch.accelerator.current_accelerator(check_available=True) or "cpu")
    kind, _colon, number = name.partition(":")
    if getattr(torch, kind).device_count() <= int(number or 0):
        raise ValueError(f"The worker's torch finds no device {name}. Write `device: auto`, or another device.")
    return name


def tensor(model: Any, values: list[Any]) -> torch.Tensor:
    """Whole numbers for `model`. If its first weights are offloaded they are on no device, and it moves its inputs."""
    return torch.tensor(values, dtype=torch.long, device="cpu" if model.device.type == "meta" else model.device)


def suit(model: Any, dtype: str) -> None:
    model.requires_grad_(False)
    if dtype == "int8":
        int8.quantize(model)
    if any(weights.device.type != "cpu" for weights in model.parameters()) or getattr(model, "is_quantized", False):
        return
    if model.num_parameters() < _SMALL and _is_better_in_float32(model, dtype):
        with torch.inference_mode(False):  # weights that are made in that mode can be used in no other
            model.float()
    if "AMD" in torch.cpu.get_capabilities().get("cpu_name", "") and torch.backends.mkldnn.is_available():
        for layer in model.modules():
            if type(layer) is torch.nn.Linear and layer.weight.dtype == torch.float32:
                layer.forward = partial(_through_onednn, layer)


def _is_better_in_float32(model: Any, dtype: str) -> bool:
    """A processor with no 16-bit instructions emulates them slowly, and beside 8-bit weights they gain nothing."""
    has_bfloat16 = any(has and "bf16" in name for name, has in torch.cpu.get_capabilities().items())
    return dtype == "int8" or (dtype == "auto" and not (model.dtype == torch.bfloat16 and has_bfloat16))


def _through_onednn(layer: torch.nn.Linear, given: torch.Tensor) -> torch.Tensor:
    """torch leaves float32 to Intel's MKL, which takes up to twice as long on AMD's processors."""
    return torch.nn.functional.linear(given.to_mkldnn(), layer.weight, layer.bias).to_dense()
