"""What every process does first."""

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError
from django.db import DatabaseError

from evalsite import home
from evalsite.db import outages
from evalsite.operations import Failed

SETTINGS = "evalsite.settings"


def start(*, storage: bool = True, check_schema: bool = True) -> None:
    """Prepare EVALSITE_HOME, set Django up and see to the schema, or exit with the reason.

    Without `storage`, neither the folder nor the database is touched.
    """
    os.environ["DJANGO_SETTINGS_MODULE"] = SETTINGS
    try:
        if storage:
            prepare_home()
        with explained(), _loading():
            django.setup()
        if storage and check_schema:
            open_database()
    except Failed as error:
        sys.exit(str(error))


def prepare_home() -> None:
    try:
        if home.is_needed():
            home.prepare()
    except OSError as error:
        cure = outages.cure(error) or "Set EVALSITE_HOME to a folder that you can write to."
        raise Failed(f"Cannot use {home.HOME}: {error.strerror or error}. {cure}") from None


def open_database() -> None:
    from evalsite.runtime.migrate import ensure_schema  # which imports models

    with explained():
        ensure_schema()


@contextmanager
def explained() -> Iterator[None]:
    """Bad settings and a database that does not open become `Failed`, with a cure."""
    try:
        yield
    except DatabaseError as error:
        place = "at DATABASE_URL" if os.environ.get("DATABASE_URL") else home.DATABASE
        raise Failed(outages.cure(error) or f"Cannot open the database {place}: {error}") from None
    except (CommandError, ImproperlyConfigured) as error:
        raise Failed(str(error)) from None


@contextmanager
def _loading() -> Iterator[None]:
    """What is imported stays until the end, so looking for garbage in it, now or later, only takes time."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
