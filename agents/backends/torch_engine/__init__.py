"""Running transformers models. Only workers import these modules."""

import threading
from contextlib import AbstractContextManager, nullcontext

# transformers imports its parts when they are first used, and another thread can find it half made meanwhile.
loading = threading.RLock()


def importing(module: str) -> AbstractContextManager[object]:
    """Around the import of one of these modules. Once it is there, nobody waits for a model that is being loaded."""
    return nullcontext() if module in globals() else loading
