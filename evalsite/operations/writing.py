"""Writing a researcher's files."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.utils.text import slugify

from agents.lib.refusals import Conflict, Invalid
from agents.lib.schema import unknown
from evalsite import private
from evalsite.db import outages
from evalsite.operations import Failed
from evalsite.studies import starters
from evalsite.studies.editing.keys import json_schema


@contextmanager
def writing_to(place: Path, cure: str = "Choose another place.") -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Failed(f"Cannot write to {place}: {error.strerror or error}. {outages.cure(error) or cure}") from None


def write_text(file: Path, text: str) -> None:
    with writing_to(file):
        private.make_folder(file.parent)
        private.write_text(file, text)


def new_study_file(name: str, template: str, language: str) -> list[Path]:
    """Returns the files that it wrote, the study file first."""
    if template not in starters.names():
        raise Invalid("no_template", unknown("template", template, starters.names()))
    if language not in (written := starters.languages(template)):
        cure = f"Choose {' or '.join(written)}, and translate the file."
        raise Invalid("no_template", f"The template {template} is not written in {language}. {cure}")
    path = Path(name if name.endswith((".yaml", ".yml")) else f"{name}.yaml")
    with writing_to(path):
        if path.exists():
            raise Conflict("exists", f"{path} exists already. Choose another name, or remove it.")
        text = starters.study_file(template, language, slug=slugify(path.stem)[:50] or "my-study")
        files = {path: f"# yaml-language-server: $schema={json_schema.FILE_NAME}\n{text}"}
        # A file that comes with the template may be another study's too, and the researcher's own by now.
        extras = {path.with_name(name): text for name, text in starters.other_files(template, language).items()}
        extras[path.with_name(json_schema.FILE_NAME)] = json_schema.as_text() + "\n"
        files |= {target: text for target, text in extras.items() if not target.exists()}
        for target, text in files.items():
            with target.open("x", encoding="utf-8") as file:
                file.write(text)
    return list(files)
