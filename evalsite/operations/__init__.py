"""A researcher's whole jobs, each as one function that `evalsite.api` calls and a worker can run.

None prints or starts a process. A user's mistake is a `Refusal`, and a long job reports to a `Progress`.
"""

from collections.abc import Callable

# Takes what is being done, how many are done, and of how many if that is known. It stops the job by raising.
Progress = Callable[[str, int, int | None], object]


class Failed(Exception):
    """The job was asked for rightly, and could not be done."""


def unwatched(stage: str, done: int, total: int | None) -> None:
    """The `Progress` of a job that nobody watches."""
