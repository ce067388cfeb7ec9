"""Items from a researcher's table. Its columns say what kind they are; docs/rating.md lists them."""

import json
from collections import defaultdict
from itertools import combinations

from annotations.items.drafts import Content, Draft, Kind, Passage, shared_details
from annotations.items.rows import NEEDS, ItemRow
from annotations.tables import MAX_ROWS, UserFile, fold, respelled


def _kind_of(header: set[str]) -> Kind | None:
    return next((kind for kind, needs in NEEDS.items() if set(map(fold, needs)) <= header), None)


def read_items(file: UserFile, wanted: Kind | None = None, notes: list[str] | None = None) -> list[Draft]:
    """All of the file, or an error. Asking for pairs from a table of replies pairs those with the same context.

    What is allowed but probably not meant goes into `notes`.
    """
    # A title may well be the one word "Dialogue".
    rows = file.table(lambda header: len(header - {""}) > 1 and _kind_of(header) is not None)
    if rows is None:
        cure = "a header, or one JSON object on each line, with `response` (or another kind's columns) and one more"
        raise file.error(None, f"this is no table of items. It needs {cure}, such as `item`.")
    if not rows:
        raise file.error(None, "there is no item in it.")
    columns = dict.fromkeys(column for _line, cells in rows for column in cells if column)
    kind = _kind_of(set(rows[0][1]))
    assert kind
    if wanted not in (None, kind) and (kind, wanted) != ("reply", "reply_pair"):
        raise file.error(None, f"by its columns, its items are of the kind `{kind}`, not `{wanted}`.")
    used: set[str] = set()
    drafts = [
        ItemRow(file, line, columns | cells, used).draft(kind, number)
        for number, (line, cells) in enumerate(rows, start=1)
    ]
    lines: dict[tuple[str, str], int] = {}
    for draft in drafts:
        if (first := lines.setdefault((draft.name, draft.stratum), draft.line)) != draft.line:
            raise file.error(draft.line, f"the item `{draft.name}` is also at {first}. Remove or rename one.")
    _check_spellings(file, drafts)
    if notes is not None and (ignored := [column for column in columns if column not in used]):
        notes.append(f"{file.path.name}: these columns are not used: {', '.join(ignored)[:200]}.")
    if notes is not None and (flagged := [draft for draft in drafts if draft.details.get("flags")]):
        notes.append(str(file.error(flagged[0].line, f"raters will read the agent's name, in {len(flagged):,} items.")))
    return _paired(file, drafts) if wanted and wanted != kind else drafts


def _check_spellings(file: UserFile, drafts: list[Draft]) -> None:
    if twice := respelled(name for draft in drafts for name in draft.agents):
        line = next(draft.line for draft in drafts if twice[0] in draft.agents)
        raise file.error(line, "is the agent `{}` the same as `{}`? Spell it one way.".format(*twice))


def _paired(file: UserFile, replies: list[Draft]) -> list[Draft]:
    groups = defaultdict(list)
    for reply in replies:
        groups[json.dumps(reply.content | {"response": ""})].append(reply)
    if sum(len(group) * (len(group) - 1) // 2 for group in groups.values()) > MAX_ROWS:
        raise file.error(None, f"its replies make more than {MAX_ROWS:,} pairs. Cut it down.")
    pairs = [
        Draft(
            a.name if a.name == b.name else f"{a.name}|{b.name}",
            "reply_pair",
            Content(
                persona=a.content["persona"],
                earlier=a.content.get("earlier", []),
                turns=a.content["turns"],
                sides=[Passage(response=each.content["response"]) for each in (a, b)],
            ),
            shared_details(a.details, b.details),
            (*a.authors, *b.authors),
        )
        for group in groups.values()
        for a, b in combinations(group, 2)
        if a.stratum != b.stratum
    ]
    if not pairs:
        raise file.error(None, "no two replies by different agents have the same context, so there are no pairs.")
    return pairs
