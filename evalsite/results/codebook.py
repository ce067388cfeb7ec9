"""The codebook that goes with an export: what each column means, and what was asked of whom."""

import json
from collections.abc import Iterator

from agents.models import AgentVersion
from evalsite.markdown import plain, table
from evalsite.results.description.of_study import wordings
from evalsite.results.tables.base import Table
from evalsite.studies.blind_codes import Coding
from evalsite.studies.models import Protocol, Study

_READING = (
    "Times are ISO 8601 UTC. CSV is UTF-8 with a BOM, and a text cell that a spreadsheet would run as a formula has "
    "a leading apostrophe. JSONL and xlsx carry the exact text. In pandas, pass `keep_default_na=False, "
    'na_values=[""]`, or a reply such as "None" is read as missing.'
)
_BLIND = (
    "The analysis is blind. Agents have codes, ids of items and conversations are disguised, and text that names an "
    "agent is blacked out. Prompts, facts, seeds, errors, versions, personas, revisions and the rows of `memory` "
    "are left out. Export again after unblinding to get all of it."
)


def codebook(study: Study, tables: list[Table], coding: Coding) -> str:
    protocols = list(study.protocols.order_by("number"))
    spec = protocols[-1].spec
    facts = {"slug": spec.slug, "language": spec.language, "design": spec.design, "seed": spec.seed}
    parts = [f"# Codebook: {plain(spec.title)}", table(("Study", ""), facts.items()), _READING]
    for each in tables:
        columns = ((f"`{name}`", meaning) for name, meaning in each.columns_in(coding).items())
        parts += [f"## {each.name}", each.description, table(("Column", "Meaning"), columns)]
    parts += ["## Questions", table(("Name", "Protocols", "Type", "Wording", "Answers"), _questions(protocols))]
    agents = _BLIND if coding.is_blind else table(("Agent", "Version", "Setting", "Value"), _agents(study))
    parts += ["## Agents", agents]
    history = (
        (p.number, f"{p.created_at:%Y-%m-%d %H:%M} UTC", p.origin, "yes" if p.amendment else "no", p.sha256)
        for p in protocols
    )
    parts += ["## Protocols", table(("Protocol", "Stored", "From", "Amendment", "SHA-256"), history)]
    return "\n\n".join(parts) + "\n"


def _questions(protocols: list[Protocol]) -> Iterator[tuple[object, ...]]:
    for each in wordings(protocols):
        numbers = ", ".join(map(str, each.protocols))
        answers = [each.answers or ("any number" if each.type == "number" else "free text")]
        answers += [f"its score is the {each.score} of its items"] if each.score else []
        answers += ["in random order"] if each.shuffle else []
        answers += [f"only when {each.when}"] if each.when else []
        yield f"`{each.name}`", numbers, each.type, plain(each.text), plain("; ".join(answers))
        for item, text in each.items.items():
            note = "; exported as answered, and reversed in the score" if item in each.reverse else ""
            yield f"`{each.name}.{item}`", numbers, "item", plain(text), plain(each.answers + note)


def _agents(study: Study) -> Iterator[tuple[object, ...]]:
    versions = AgentVersion.objects.filter(agent__agent_set=study.agent_set, agent__decoy_of=None)
    for version in versions.select_related("agent").order_by("agent", "number"):
        for key, value in version.config.settings().items():
            if value not in (None, []):
                text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
                yield f"`{version.agent.name}`", version.number, f"`{key}`", plain(text)
