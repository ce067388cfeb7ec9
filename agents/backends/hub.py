"""Which files a local model's name stands for. The web process asks this too, so nothing here imports torch."""

import hashlib
import json
import logging
import re
from pathlib import Path

from pydantic import Field

from agents.lib.schema import Schema, Text
from agents.lib.schema import gettext_noop as _

logger = logging.getLogger(__name__)

ADAPTER_FILE = "adapter_config.json"
TIMEOUT = 5  # seconds


class Pin(Schema):
    """The commits that a name stood for when its study was stored."""

    revision: Text | None = Field(
        None, title=_("Commit"), description=_("The commit that the model's name stood for when the study was stored.")
    )
    base_revision: Text | None = Field(
        None, title=_("Base model's commit"), description=_("The same for the model under an adapter.")
    )


def split(reference: str) -> tuple[str, str | None]:
    """`org/model@commit` names a revision."""
    name, at, revision = reference.rpartition("@")
    return (name, revision) if at and not Path(reference).is_absolute() else (reference, None)


def join(name: str, revision: str | None) -> str:
    return f"{name}@{revision}" if revision and not Path(name).is_absolute() else name


def is_hub_name(name: str) -> bool:
    return bool(re.fullmatch(r"(\w[\w.-]*/)?\w[\w.-]*", name, re.ASCII))


def is_commit(revision: str | None) -> bool:
    return bool(re.fullmatch(r"[0-9a-f]{40}", revision or ""))


def is_folder(name: str, revision: str | None) -> bool:
    """transformers would take a folder in place of the hub's model of the same name, whatever revision is asked for."""
    found = Path(name).is_dir()
    if found and is_hub_name(name) and revision:
        raise ValueError(f"The folder {Path(name).resolve()} hides the hub's {name}. Rename it, or work elsewhere.")
    return found


def base_of(adapter_file: Path, *, is_from_hub: bool) -> tuple[str, str | None]:
    """The name and revision of the model that an adapter was trained on."""
    settings = json.loads(adapter_file.read_bytes())
    name = str(settings.get("base_model_name_or_path") or "")
    if not is_from_hub and name and (beside := adapter_file.parent / name).is_dir():
        return str(beside.resolve()), None
    if not is_hub_name(name) or (is_from_hub and Path(name).is_dir()):
        raise ValueError(f"The adapter's base model `{name}` is not found. Correct it in {ADAPTER_FILE}.")
    return name, settings.get("revision")


def is_adapter_folder(folder: Path) -> bool:
    return (folder / ADAPTER_FILE).is_file() and not (folder / "config.json").is_file()


def look_up(reference: str) -> Pin | None:
    """What the name stands for today, or None for a folder's own files and for a name that is not found."""
    name, revision = split(reference)
    try:
        if Path(name).is_dir():
            return _pin_folder(Path(name))
        return _pin_repository(name, revision) if is_hub_name(name) else None
    except Exception as error:
        # The hub's client raises its own errors, its HTTP library's and the file system's.
        logger.info("Could not pin %s: %s", reference, error)
        return None


def _pin_folder(folder: Path) -> Pin | None:
    if not is_adapter_folder(folder):
        return None
    base, revision = base_of(folder / ADAPTER_FILE, is_from_hub=False)
    return None if Path(base).is_dir() else Pin(base_revision=_repository(base, revision)[0])


def _pin_repository(name: str, revision: str | None) -> Pin:
    from huggingface_hub import hf_hub_download

    commit, files = _repository(name, revision)
    if ADAPTER_FILE not in files:
        return Pin(revision=commit)
    base = base_of(Path(hf_hub_download(name, ADAPTER_FILE, revision=commit)), is_from_hub=True)
    return Pin(revision=commit, base_revision=_repository(*base)[0])


def _repository(name: str, revision: str | None) -> tuple[str, list[str]]:
    """Its commit and its files. With no answer from the hub, those in this machine's cache, which a worker loads."""
    from huggingface_hub import model_info, try_to_load_from_cache

    try:
        found = model_info(name, revision=revision, timeout=TIMEOUT)
    except Exception:
        for file in (ADAPTER_FILE, "config.json"):
            if isinstance(path := try_to_load_from_cache(name, file, revision=revision), str):
                return Path(path).parent.name, [file]
        raise
    return str(found.sha), [file.rfilename for file in found.siblings or []]


def fingerprint(folder: Path) -> str:
    digest = hashlib.sha256()
    for path in sorted(folder.iterdir()):
        if path.suffix in (".json", ".jinja", ".safetensors", ".bin"):
            with path.open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
    return f"sha256:{digest.hexdigest()[:40]}"
