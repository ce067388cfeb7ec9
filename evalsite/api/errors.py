"""Why a call did not do what it was asked."""

import re
from collections.abc import Iterator
from contextlib import contextmanager


class Error(Exception):
    """Its text gives the cause and, where there is one, the cure."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        # The commands and the functions share their messages.
        if options := dict.fromkeys(re.findall(r"(?<![\w-])--([a-z][a-z-]+)", text)):
            names = ", ".join(f"--{option} is `{option.replace('-', '_')}=`" for option in options)
            self.add_note(f"In Python, {names}.")


class BadInput(Error, ValueError):
    """A file, a table or an argument is wrong. Nothing was changed."""


class NotFound(Error, LookupError):
    """No study has this slug."""


class Conflict(Error):
    """The study's state forbids it, as when a study with participants is changed without `amend`."""


class Failed(Error, RuntimeError):
    """A model, the disk or the database did not do its part."""


@contextmanager
def as_errors() -> Iterator[None]:
    """Whatever else is raised is a bug, or comes from the caller's own callback."""
    from agents.backends.extra import NotInstalled
    from agents.lib import refusals
    from evalsite import operations
    from evalsite.db import outages

    try:
        yield
    except refusals.Refusal as refusal:
        kind = Conflict if isinstance(refusal, refusals.Conflict) else BadInput
        raise (NotFound if refusal.code == "no_study" else kind)(refusal.detail) from None
    except (operations.Failed, NotInstalled) as error:
        raise Failed(str(error)) from None
    except Exception as error:
        if cure := outages.cure(error):
            raise Failed(cure) from error
        raise
