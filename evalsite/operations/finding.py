"""Finding a study or a study file, and saying why not."""

from pathlib import Path

from agents.lib.refusals import Invalid
from agents.lib.schema import unknown
from evalsite.studies import studyfile
from evalsite.studies.models import Study
from evalsite.studies.studyfile.attachments import Attachments


class NoSuchStudy(Invalid):
    def __init__(self, detail: str) -> None:
        super().__init__("no_study", detail[0].upper() + detail[1:])


def slugs() -> list[str]:
    return list(Study.objects.values_list("slug", flat=True))


def find_study(slug: str) -> Study:
    if not (known := slugs()):
        raise NoSuchStudy("no study is stored yet. Run `evalsite load FILE` first.")
    if slug not in known:
        raise NoSuchStudy(unknown("study", slug, known))
    return Study.objects.get(slug=slug)


def read_study_file(file: Path, encoding: str | None, cure: str = "") -> studyfile.StudyFile:
    try:
        with file.open("rb") as opened:
            return studyfile.read(opened, str(file), Attachments(file.parent), encoding)
    except OSError as error:
        raise Invalid("no_file", f"Cannot read {file}: {error.strerror}. {cure}".strip()) from None
    except studyfile.BadStudyFile as error:
        raise Invalid("invalid_study", str(error)) from None
