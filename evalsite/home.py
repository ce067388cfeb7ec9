"""The folder that holds the database, the secret key and the broker's files."""

import os
import secrets
from pathlib import Path

import platformdirs
from filelock import FileLock

HOME = Path(os.environ.get("EVALSITE_HOME") or platformdirs.user_data_dir("evalsite")).expanduser().resolve()
DATABASE = HOME / "evalsite.sqlite3"
SECRET_KEY = HOME / "secret-key"
BROKER = HOME / "broker"
BACKUPS = HOME / "backups"


def lock() -> FileLock:
    return FileLock(HOME / "lock")


def is_needed() -> bool:
    return not all(os.environ.get(name) for name in ("DATABASE_URL", "REDIS_URL", "EVALSITE_SECRET_KEY"))


def prepare() -> None:
    """Create the folder, readable by its owner alone, and draw the secret key once."""
    HOME.mkdir(mode=0o700, parents=True, exist_ok=True)
    BROKER.mkdir(exist_ok=True)
    with lock():
        if not SECRET_KEY.exists():
            draft = SECRET_KEY.with_suffix(".draft")
            draft.touch(mode=0o600)
            draft.write_text(secrets.token_urlsafe(50))
            draft.rename(SECRET_KEY)
