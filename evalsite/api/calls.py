"""What happens around each call, so that it works in a script, in a notebook and in a command alike."""

import asyncio
import inspect
import os
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar, copy_context
from functools import cache, partial, wraps
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

from pydantic import ConfigDict, TypeAdapter, ValidationError

from evalsite.api.errors import BadInput, Conflict, as_errors
from evalsite.operations import Progress

P = ParamSpec("P")
T = TypeVar("T")

_interrupted = ContextVar[threading.Event | None]("interrupted", default=None)
_setting_up = threading.Lock()
_is_guest = False  # whether Django was set up here, and not by a command or a test


def use_home(folder: str | os.PathLike[str]) -> None:
    """Use the database in this folder, as a command's `--home` does. Call it before anything else."""
    wanted = Path(folder).expanduser().resolve()
    if (home := sys.modules.get("evalsite.home")) is None:
        os.environ["EVALSITE_HOME"] = str(wanted)
        for name in ("DATABASE_URL", "REDIS_URL"):
            os.environ.pop(name, None)
    elif wanted != home.HOME or os.environ.get("DATABASE_URL"):
        used = "at DATABASE_URL" if os.environ.get("DATABASE_URL") else f"in {home.HOME}"
        raise Conflict(f"This process uses the database {used} already. Restart it, and call use_home first.")


def call(function: Callable[P, T]) -> Callable[P, T]:
    """Check the arguments against their annotations, set Django up, and raise a user's mistake as an `Error`."""

    @wraps(function)
    def called(*args: P.args, **kwargs: P.kwargs) -> T:
        given = inspect.signature(function).bind(*args, **kwargs)
        for name, value in given.arguments.items():
            given.arguments[name] = _checked(name, value, function.__annotations__.get(name, "Self"))
        work = partial(_run, partial(function, *given.args, **given.kwargs))
        return _in_a_thread(work) if _is_loop_running() else work()

    return called


def _checked(name: str, value: object, annotation: Any) -> Any:
    if isinstance(annotation, str):  # a type that is not imported yet
        return value
    try:
        return TypeAdapter(annotation, config=ConfigDict(allow_inf_nan=False)).validate_python(value)
    except ValidationError as error:
        raise BadInput(f"`{name}`: {error.errors()[0]['msg'].removeprefix('Value error, ')}.") from None


def _run(work: Callable[[], T]) -> T:
    with as_errors():
        with _setting_up:
            _set_up()
        return work()


def _set_up() -> None:
    """Unlike a command, this is a guest in its process, whose logging and time zone it leaves alone."""
    global _is_guest
    import django
    from django.apps import apps
    from django.conf import settings

    if apps.ready:
        if not apps.is_installed("evalsite"):
            raise Conflict("This process has set Django up for another project. Use evalsite in one of its own.")
        return
    from evalsite.runtime import startup

    startup.prepare_home()
    os.environ["DJANGO_SETTINGS_MODULE"] = startup.SETTINGS
    sys.path.append(str(Path.cwd()))  # where a worker looks for a researcher's own agent
    with startup.explained(), _own_time_zone():
        settings.LOGGING_CONFIG = None
        django.setup()
    _is_guest = True


@contextmanager
def _own_time_zone() -> Iterator[None]:
    zone = os.environ.get("TZ")
    try:
        yield
    finally:
        os.environ.pop("TZ", None)
        os.environ.update({} if zone is None else {"TZ": zone})
        time.tzset()


@cache
def open_database() -> None:
    """Only for the calls that need it, so that analyzing a table never migrates anything."""
    from evalsite.runtime import startup

    if _is_guest:
        startup.open_database()


def _is_loop_running() -> bool:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return False
    return True


def _in_a_thread(work: Callable[[], T]) -> T:
    """Django refuses queries in a thread that runs an event loop, as a notebook's does, and this one has none.

    An interrupt reaches only the waiting thread. The work ends at its next report of progress.
    """
    interrupted = threading.Event()

    def run() -> T:
        from django.apps import apps
        from django.db import connections

        _interrupted.set(interrupted)
        try:
            return work()
        finally:
            if apps.ready:
                connections.close_all()

    with ThreadPoolExecutor(1, "evalsite") as thread:
        try:
            return thread.submit(copy_context().run, run).result()
        finally:
            interrupted.set()


@contextmanager
def watched(progress: Progress | None) -> Iterator[Progress]:
    """The caller's own callback, or else a bar on standard error for each stage that takes a while."""
    from tqdm import tqdm

    bars: dict[str, tqdm[Any]] = {}

    def report(stage: str, done: int, total: int | None) -> None:
        if (interrupted := _interrupted.get()) and interrupted.is_set():
            raise KeyboardInterrupt
        if progress:
            progress(stage, done, total)
            return
        if stage not in bars:
            shown.close()
            bars[stage] = shown.enter_context(
                tqdm(desc=stage, unit="", mininterval=1, miniters=0, delay=2, smoothing=0)
            )
        bars[stage].total = total
        bars[stage].update(done - bars[stage].n)

    with ExitStack() as shown:
        yield report
