"""8-bit weights for the CPU. Only workers import this, since it imports torch.

Weights are scaled for each output and activations for each token, so no text in a batch bears on another's rounding.
torchao's layers do the same, but are slower than float32 for one token unless they are compiled.
"""

from typing import Any

import torch

_LARGEST = 127


def _rounded(values: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """Each row as whole numbers, and what to multiply them by."""
    values = values.float()
    scales = values.abs().amax(-1, keepdim=True).clamp(min=1e-12) / _LARGEST
    return (values / scales).round(), scales


def has_instructions() -> bool:
    """Without them, torch multiplies 8-bit matrices in a plain loop, ten times slower than float32."""
    return bool(torch.backends.mkldnn.is_available() and torch.cpu.get_capabilities().get("avx512_vnni"))


class Linear(torch.nn.Module):  # type: ignore[misc]
    """On any other processor it multiplies the same whole numbers as floats: the same text, at float32's speed."""

    def __init__(self, plain: torch.nn.Linear) -> None:
        super().__init__()
        whole, scales = _rounded(plain.weight)
        self.whole = whole.to(torch.int8) if has_instructions() else whole
        # Some models convert their inputs to its dtype. One that multiplies by it fails, and writes no nonsense.
        self.weight = plain.weight.new_empty(0)
        self.scales, self.bias = scales.T, plain.bias

    def forward(self, given: torch.Tensor) -> torch.Tensor:
        whole, scales = _rounded(given.flatten(0, -2))
        if self.whole.dtype == torch.int8:
            sums = torch._int_mm(whole.to(torch.int8), self.whole.T)
        else:
            sums = whole @ self.whole.T
        found = (sums * scales).mul_(self.scales).to(given.dtype).unflatten(0, given.shape[:-1])
        return found if self.bias is None else found + self.bias


def quantize(model: Any) -> None:
    """An MLP's output projection stays as it is, since its inputs have outliers.

    So do an adapter, and the `dt_proj` of a state-space layer, whose weights the model uses without calling it.
    """
    width = model.config.get_text_config().hidden_size
    for name, layer in [*model.named_modules()]:
        stays = "lora_" in name or name.endswith("dt_proj")
        if type(layer) is torch.nn.Linear and layer.in_features <= width and not stays:
            model.set_submodule(name, Linear(layer))
