"""Holding a transformers model's answers to JSON schemas. Only workers import this, since it imports torch."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import llguidance
import llguidance.hf
import numpy as np
import torch

# One line, spaced as `json.dumps` spaces it. Free to choose, a small model can write white space for ever.
_SPACING: Any = {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": "}


@cache
def _vocabulary(tokenizer: Any) -> llguidance.LLTokenizer:
    return llguidance.hf.from_tokenizer(tokenizer)


class HeldToSchemas:
    """A logits processor for one call of `generate`, with a schema for each row."""

    def __init__(self, tokenizer: Any, schemas: Sequence[str]) -> None:
        grammars = (llguidance.LLMatcher.grammar_from_json_schema(schema, overrides=_SPACING) for schema in schemas)
        self.matchers = [llguidance.LLMatcher(_vocabulary(tokenizer), grammar) for grammar in grammars]
        self.has_begun = False

    def __call__(self, tokens: Any, scores: Any) -> Any:
        allowed = torch.zeros_like(scores, dtype=torch.bool)
        for row, matcher in enumerate(self.matchers):
            if self.has_begun and not matcher.is_stopped():
                matcher.consume_token(int(tokens[row, -1]))
            if matcher.is_error():
                raise ValueError(f"The model cannot be held to the schema: {matcher.get_error()}")
            mask = np.unpackbits(np.frombuffer(matcher.compute_bitmask(), np.uint8), bitorder="little")
            width = min(len(mask), scores.shape[1])  # a model may have more outputs than its tokenizer has tokens
            allowed[row, :width] = torch.from_numpy(mask[:width])
        self.has_begun = True
        return scores.masked_fill(~allowed, -torch.inf)
