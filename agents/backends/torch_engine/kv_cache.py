"""The contexts that a process keeps, so that its models need not read the same tokens twice."""

import os
import threading
from collections.abc import Hashable
from contextlib import suppress
from itertools import takewhile

from cachetools import TTLCache

from agents.backends.torch_engine.attention import Context
from agents.backends.torch_engine.sequence import Writing

DEFAULT_MB = 1024
LIFETIME = 30 * 60  # seconds


def common_start(first: list[int], second: list[int]) -> int:
    return sum(1 for _pair in takewhile(lambda pair: pair[0] == pair[1], zip(first, second, strict=False)))


class Contexts:
    """Everyone may use what was read of the study's wording and personas. The rest serves its conversation alone.

    When `budget` bytes are taken, the least recently used go.
    """

    def __init__(self, budget: int) -> None:
        self._kept: TTLCache[Hashable, Context] = TTLCache(budget, LIFETIME, getsizeof=Context.size)
        self._lock = threading.Lock()

    def take(self, model: Hashable, writing: Writing) -> Context:
        """As much as is known of its prompt, except the last token. Nobody else holds what this returns."""
        with self._lock:
            own = self._kept.pop((model, writing.owner), Context())
            del own.tokens[common_start(own.tokens, writing.prompt[:-1]) :]
            for end in reversed(writing.shared):
                if end > len(own.tokens) and (shared := self._renewed(model, writing.prompt[:end])):
                    return shared.copy()
            return own

    def renew(self, model: Hashable, tokens: list[int]) -> bool:
        """Whether this start of a prompt is kept for everyone. If so, it counts as used just now."""
        with self._lock:
            return bool(self._renewed(model, tokens))

    def _renewed(self, model: Hashable, tokens: list[int]) -> Context | None:
        if found := self._kept.get(key := (model, tuple(tokens))):
            self._kept[key] = found
        return found

    def offer(self, model: Hashable, writing: Writing, context: Context) -> None:
        """Keep `context` if it has just reached the end of a shared text, or of its owner's text."""
        with self._lock, suppress(ValueError):  # which says that it is larger than the whole budget
            if len(context.tokens) in writing.shared:
                self._kept[model, tuple(context.tokens)] = context.copy()
            elif writing.has_ended and writing.owner and not writing.error:
                self._kept[model, writing.owner] = context


def _budget() -> int:
    megabytes = os.environ.get("EVALSITE_MODEL_CACHE_MB", "").strip() or str(DEFAULT_MB)
    if not megabytes.isdecimal():
        raise ValueError(f"EVALSITE_MODEL_CACHE_MB must be a whole number, such as {DEFAULT_MB}, not {megabytes!r}.")
    return int(megabytes) * 2**20


kept = Contexts(_budget())
