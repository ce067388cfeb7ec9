"""8-bit weights for the CPU. Only workers import this, since it imports torch.

Weights are scaled for each output and activations for each token, so no text in a batch bears on another's rounding.
torchao's layers do the same, but are slower than float32 for one token unless they are compiled.
"""

from typing import Any

import torch

_LARGEST = 127


def _scaled(values: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """Each row brought into the range of 8 bits, and what to multiply it by to undo that."""
    values = values.float()
    scales = values.abs().amax(-1, keepdim=True).clamp_(min=1e-12).div_(_LARGEST)
    return values / scales, scales


def has_instructions() -> bool:
    """Without them, torch multiplies 8-bit matrices in a plain loop, ten times slower than float32."""
    return bool(torch.backends.mkldnn.is_available() and torch.cpu.get_capabilities().get("avx512_vnni"))


class Linear(torch.nn.Module):  # type: ignore[misc]
    """On any other processor it multiplies the same whole numbers as floats.

    Inputs that `have_outliers` would round to nothing beside those, so they get a second 8 bits for what is left over.
    """

    def __init__(self, plain: torch.nn.Linear, *, have_outliers: bool = False) -> None:
        super().__init__()
        scaled, scales = _scaled(plain.weight)
        self.whole = scaled.round_().to(torch.int8 if has_instructions() else torch.float32).T.contiguous()
        # Some models convert their inputs to its dtype. One that multiplies by it fails, and writes no nonsense.
        self.register_buffer("weight", plain.weight.new_empty(0))
        self.scales, self.bias, self.have_outliers = scales.T, plain.bias, have_outliers

    def forward(self, given: torch.Tensor) -> torch.Tensor:
        scaled, scales = _scaled(given.flatten(0, -2))
        whole = scaled.round()
        if self.have_outliers:
            rest = scaled.sub_(whole).mul_(2 * _LARGEST).round_()
            sums, finer = self._times_weights(torch.cat([whole, rest])).chunk(2)
            sums += finer.div_(2 * _LARGEST)
        else:
            sums = self._times_weights(whole)
        found = sums.mul_(scales).mul_(self.scales).to(given.dtype).unflatten(0, given.shape[:-1])
        return found if self.bias is None else found + self.bias

    def _times_weights(self, whole: torch.Tensor) -> torch.Tensor:
        if self.whole.dtype == torch.int8:
            return torch._int_mm(whole.to(torch.int8), self.whole).float()
        return whole @ self.whole


def quantize(model: Any) -> None:
    """A layer with more inputs than the model is wide is an MLP's output projection, which meets outliers.

    An adapter stays as it is. So does a state-space layer's `dt_proj`, whose weights the model uses without calling it.
    """
    width = model.config.get_text_config().hidden_size
    if hasattr(model.config, "rescale_every"):
        model.config.rescale_every = 0  # RWKV would divide its weights in place, which only float16 needs
    for name, layer in [*model.named_modules()]:
        stays = "lora_" in name or name.endswith("dt_proj")
        if type(layer) is torch.nn.Linear and layer.in_features > 1 and not stays:
            model.set_submodule(name, Linear(layer, have_outliers=layer.in_features > width))
