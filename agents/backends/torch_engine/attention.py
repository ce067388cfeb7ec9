"""One pass of a transformers model over pieces of several texts, laid end to end with no padding.

Reading the weights is most of a pass's cost, and that is shared. Attention is not: each piece is given the keys and
values of its own text, so no mask stands between one participant's words and another's.
"""

import inspect
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any

import torch
import transformers
from torch.nn.functional import scaled_dot_product_attention
from transformers.cache_utils import DynamicLayer, DynamicSlidingWindowLayer
from transformers.integrations.sdpa_attention import sdpa_attention_forward
from transformers.masking_utils import sdpa_mask

from agents.backends.torch_engine import cpu

_NAME = "evalsite_packed"
_BLOCK = 128  # room for keys and values grows by this many tokens


@dataclass
class Context:
    """The tokens that a model has read of one text, and each layer's keys and values for them."""

    tokens: list[int] = field(default_factory=list)
    layers: dict[Any, list[torch.Tensor]] = field(default_factory=dict)

    def copy(self) -> "Context":
        end = len(self.tokens)  # past it may lie what is left of a longer text
        layers = {layer: [each[:, :, :end].clone() for each in pair] for layer, pair in self.layers.items()}
        return Context([*self.tokens], layers)

    def size(self) -> int:
        return sum(each.nbytes for pair in self.layers.values() for each in pair)

    def extended(self, layer: Any, *new: torch.Tensor) -> list[torch.Tensor]:
        """The layer's keys and values, once the `new` ones are put after those of `tokens`."""
        start = len(self.tokens)
        end = start + new[0].shape[2]
        stored = self.layers.get(layer) or [each[:, :, :0] for each in new]
        if end > stored[0].shape[2]:
            room = end + -end % _BLOCK - start
            stored = [torch.nn.functional.pad(each[:, :, :start], (0, 0, 0, room)) for each in stored]
            self.layers[layer] = stored
        for old, more in zip(stored, new, strict=True):
            old.narrow(2, start, end - start).copy_(more)
        return [each.narrow(2, 0, end) for each in stored]


@dataclass
class Piece:
    """The next tokens of one text."""

    context: Context
    tokens: list[int]
    has_window: bool = False  # some layer has said that it sees only the latest tokens
    _masks: dict[tuple[int, int, torch.device], torch.Tensor] = field(default_factory=dict)

    def attend(self, layer: Any, query: Any, key: Any, value: Any, scale: float | None, window: int | None) -> Any:
        key, value = self.context.extended(layer, key, value)
        self.has_window |= window is not None
        # Heads that share their keys are asked as one, so the keys are read once and not once for each head.
        grouped = query.reshape(1, key.shape[1], -1, query.shape[3])
        mask = self._mask(window or key.shape[2], grouped) if len(self.tokens) > 1 else None
        if window and mask is None:
            key, value = key[:, :, -window:], value[:, :, -window:]
        found = scaled_dot_product_attention(grouped, key, value, mask, scale=scale)
        return found.reshape(*query.shape[:3], -1)

    def _mask(self, window: int, queries: torch.Tensor) -> torch.Tensor:
        key = (window, queries.shape[2], queries.device)  # a large model's layers lie on several
        if key not in self._masks:
            start, count = len(self.context.tokens), len(self.tokens)
            seen = queries.new_ones(count, start + count).tril(start).triu(start - window + 1)
            self._masks[key] = seen.log().repeat(queries.shape[2] // count, 1)
        return self._masks[key]


def _attention(layer: Any, query: Any, key: Any, value: Any, mask: Any, **options: Any) -> Any:
    pieces: Sequence[Piece] | None = options.get("pieces")
    if pieces is None:
        return sdpa_attention_forward(layer, query, key, value, mask, **options)
    if any(options.get(name) is not None for name in ("position_bias", "softcap", "s_aux")):
        raise NotImplementedError("This is more than plain attention.")
    lengths = [len(piece.tokens) for piece in pieces]
    parts = zip(pieces, *(each.split(lengths, dim=2) for each in (query, key, value)), strict=True)
    scale, window = options.get("scaling"), options.get("sliding_window")
    found = torch.cat([piece.attend(layer, q, k, v, scale, window) for piece, q, k, v in parts], dim=2)
    return found.transpose(1, 2).contiguous(), None


transformers.AttentionInterface.register(_NAME, _attention)
transformers.AttentionMaskInterface.register(_NAME, sdpa_mask)


def read(model: Any, pieces: Sequence[Piece]) -> torch.Tensor:
    """Add each piece to its context. Returns, for each, the logits of the token that would follow it."""
    tokens = cpu.tensor(model, [[token for piece in pieces for token in piece.tokens]])
    places = [len(piece.context.tokens) + index for piece in pieces for index in range(len(piece.tokens))]
    output = model(
        input_ids=tokens,
        position_ids=cpu.tensor(model, [places]),
        attention_mask=torch.zeros(1, 1, 1, 1, device=tokens.device),  # of four dimensions, so that none is built
        logits_to_keep=torch.tensor(list(accumulate(len(piece.tokens) for piece in pieces))) - 1,
        use_cache=False,
        pieces=pieces,
    )
    for piece in pieces:
        piece.context.tokens += piece.tokens
    return output.logits[0].to("cpu", torch.float32)


def enable(model: Any) -> bool:
    """Prepare `model` for `read`, if all that it knows of earlier tokens comes through plain attention."""
    config = model.config.get_text_config()
    if config.is_encoder_decoder or not model.is_backend_compatible() or config._attn_implementation != "sdpa":
        return False
    layers = {type(layer) for layer in transformers.DynamicCache(config=config).layers}
    # These rotate every position according to the longest text in the pass.
    scales_by_length = any(kind in str(getattr(config, "rope_parameters", "")) for kind in ("dynamic", "longrope"))
    if (
        not layers <= {DynamicLayer, DynamicSlidingWindowLayer}
        or scales_by_length
        or getattr(config, "attention_chunk_size", None)
        or "logits_to_keep" not in inspect.signature(model.forward).parameters
    ):
        return False
    model.set_attn_implementation(_NAME)
    return _reads_as_usual(model, has_window=DynamicSlidingWindowLayer in layers)


def _reads_as_usual(model: Any, *, has_window: bool) -> bool:
    """A trial, since an architecture can be special in ways that its config does not show."""
    text, context = [11, 12, 13, 14, 15, 16], Context()
    usual = model(input_ids=cpu.tensor(model, [text])).logits[0, -1].to("cpu", torch.float32)
    try:
        read(model, [start := Piece(context, text[:-1])])
        packed = read(model, [Piece(Context(), [21, 22, 23]), Piece(context, text[-1:])])[1]
    except Exception:
        return False
    return bool(context.layers and start.has_window == has_window and (packed - usual).std() < 0.1 * usual.std())
