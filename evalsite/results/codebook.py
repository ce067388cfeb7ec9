"""The codebook that goes with an export: what each column means, and what was asked of whom."""

import json
import re
from collections.abc import Iterable, Iterator

from agents.models import AgentVersion
from annotations.questions.base import Question
from evalsite.results.tables import TABLES
from evalsite.studies.models import Protocol, Study

_READING = (
    "Times are ISO 8601 UTC. CSV is UTF-8 with a BOM, and a text cell that a spreadsheet would run as a formula has "
    "a leading apostrophe. JSONL and xlsx carry the exact text. In pandas, pass `keep_default_na=False, "
    'na_values=[""]`, or a reply such as "None" is read as missing.'
)


def codebook(study: Study) -> str:
    protocols = list(study.protocols.order_by("number"))
    spec = protocols[-1].spec
    facts = {"slug": spec.slug, "language": spec.language, "design": spec.design, "seed": spec.seed}
    parts = [f"# Codebook: {_plain(spec.title)}", _table(("Study", ""), facts.items()), _READING]
    for table in TABLES.values():
        columns = ((f"`{name}`", meaning) for name, meaning in table.columns.items())
        parts += [f"## {table.name}", table.description, _table(("Column", "Meaning"), columns)]
    parts += ["## Questions", _table(("Name", "Protocols", "Type", "Wording", "Answers"), _questions(protocols))]
    parts += ["## Agents", _table(("Agent", "Version", "Setting", "Value"), _agents(study))]
    history = (
        (p.number, f"{p.created_at:%Y-%m-%d %H:%M} UTC", p.origin, "yes" if p.amendment else "no") for p in protocols
    )
    parts += ["## Protocols", _table(("Protocol", "Stored", "From", "Amendment"), history)]
    return "\n\n".join(parts) + "\n"


def _questions(protocols: list[Protocol]) -> Iterator[tuple[str, ...]]:
    asked: dict[tuple[str, ...], list[str]] = {}
    for protocol in protocols:
        for name, question in protocol.spec.questions.items():
            wording = (f"`{name}`", question.type, _plain(question.text), _plain(_answers(question)))
            asked.setdefault(wording, []).append(str(protocol.number))
    for (name, *rest), numbers in asked.items():
        yield name, ", ".join(numbers), *rest


def _answers(question: Question) -> str:
    options = question.choices()
    if options is None:
        return "free text"
    if isinstance(options[0].value, str):
        return "; ".join(option.label for option in options)
    labels = [f"{option.value} = {option.label}" for option in options if option.label]
    return "; ".join([f"{options[0].value} to {options[-1].value}", *labels])


def _agents(study: Study) -> Iterator[tuple[object, ...]]:
    versions = AgentVersion.objects.filter(agent__agent_set=study.agent_set, agent__decoy_of=None)
    for version in versions.select_related("agent").order_by("agent", "number"):
        for key, value in version.config.settings().items():
            if value not in (None, []):
                text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
                yield f"`{version.agent.name}`", version.number, f"`{key}`", _plain(text)


def _plain(text: str) -> str:
    """A researcher's text, so that Markdown shows it as it is."""
    return re.sub(r"[\\`*_\[\]<>&]", r"\\\g<0>", " ".join(text.splitlines()))


def _table(header: tuple[str, ...], rows: Iterable[Iterable[object]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join("| " + " | ".join(str(cell).replace("|", r"\|") for cell in line) + " |" for line in lines)
