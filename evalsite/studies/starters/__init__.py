"""The templates of `evalsite new`: a folder each, with a study file for each language and any files that it needs."""

import re
from pathlib import Path

FOLDER = Path(__file__).parent


def names() -> list[str]:
    return sorted(path.parent.name for path in FOLDER.glob("*/en.yaml"))


def study_file(template: str, language: str, slug: str) -> str:
    source = (FOLDER / template / f"{language}.yaml").read_text(encoding="utf-8")
    return re.sub(r"(?m)^slug: \S+", f"slug: {slug}", source, count=1)


def other_files(template: str) -> dict[str, str]:
    paths = [path for path in (FOLDER / template).iterdir() if path.is_file() and path.suffix != ".yaml"]
    return {path.name: path.read_text(encoding="utf-8") for path in paths}
