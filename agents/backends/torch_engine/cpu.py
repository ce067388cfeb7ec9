"""Choosing a device, and making a model suit the CPU. Only workers import this, since it imports torch."""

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
    """Beside 8-bit weights the rest is float32, which is no slower there and the same on every processor."""
    model.requires_grad_(False)
    if dtype == "int8":
        int8.quantize(model)
    is_on_cpu = all(weights.device.type == "cpu" for weights in model.parameters())
    if not is_on_cpu or getattr(model, "is_quantized", False) or model.num_parameters() >= _SMALL:
        return
    abilities = {name for name, has in torch.cpu.get_capabilities().items() if has}
    runs_as_it_is = model.dtype == torch.bfloat16 and any("bf16" in name for name in abilities)
    if dtype == "int8" or (dtype == "auto" and not runs_as_it_is):
        with torch.inference_mode(False):  # weights that are made in that mode can be used in no other
            model.float()  # a processor with no 16-bit instructions emulates them slowly
