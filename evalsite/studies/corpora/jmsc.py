"""Japanese Multi-Session Chat's tables. The agent is B.

A table of dialogues takes its personas from the table beside it that has `persona` for `dialogue` in its name.
"""

from collections.abc import Iterator
from dataclasses import replace

from evalsite.studies.corpora.source import Source, fold, sentences
from evalsite.studies.scenarios import Scenario

_SPEAKERS = {"a": "participant", "b": "agent"}


def read(source: Source) -> Iterator[Scenario]:
    rows = source.table("pair_id", "sid", "speaker", "utt")
    if rows is None:
        yield from _personas(source).values()
        return
    beside = replace(source, path=source.path.with_name(source.path.name.replace("dialogue", "persona")))
    if beside.path == source.path:
        raise source.error(None, "keep `dialogue` in its name, so that the table of personas beside it can be found.")
    personas = _personas(beside)
    pairs: dict[str, dict[str, list[dict[str, str]]]] = {}
    for line, row in rows:
        pair, speaker = fold(row["pairid"]), fold(row["speaker"]).rpartition("-")[2]
        if pair not in personas:
            raise source.error(line, f"the pair `{row['pairid']}` is not in {beside.path.name}.")
        if speaker not in _SPEAKERS or not row["utt"] or not row["sid"]:
            raise source.error(line, "a row needs a session, a speaker that ends in -A or -B, and an utterance.")
        pairs.setdefault(pair, {}).setdefault(fold(row["sid"]), []).append({_SPEAKERS[speaker]: row["utt"]})
    for pair, sessions in pairs.items():
        yield source.scenario(None, **dict(personas[pair]) | {"sessions": list(sessions.values())})


def _personas(source: Source) -> dict[str, Scenario]:
    rows = source.table("PersonaID", "A", "B")
    if rows is None:
        raise source.error(1, "there is no header with pair_id, sid, speaker and utt, or with PersonaID, A and B.")
    found: dict[str, Scenario] = {}
    for line, row in rows:
        if fold(key := row["personaid"]) in found:
            raise source.error(line, f"`{key}` is there twice. Remove one.")
        if not (row["a"] and row["b"]):
            raise source.error(line, "a row needs a persona under both A and B.")
        found[fold(key)] = source.scenario(line, id=key, role=sentences(row["a"]), persona=sentences(row["b"]))
    return found
