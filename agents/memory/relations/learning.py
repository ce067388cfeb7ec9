"""Applying what a participant says to their graph."""

from dataclasses import replace

from agents.memory.relations.events import Finding
from agents.memory.relations.graph import COUPLE, NONE, Tie
from agents.memory.relations.ledger import Ledger, is_unnamed
from agents.memory.relations.meanings import Reference, Statement, Step
from agents.memory.relations.resolving import matching


def identify(ledger: Ledger, reference: Reference) -> str | None:
    """The one person meant. A description that fits nobody brings in someone new, who has no name yet."""
    person = reference.start
    for step in reference.steps:
        found = {tie.other for tie in matching(ledger.graph, person, step)} or _as_a_couple(ledger, person, step)
        if len(found) > 1:
            return None
        person = found.pop() if found else ledger.add_unnamed(_tie(person, step, ""))
    return person


def _as_a_couple(ledger: Ledger, person: str, step: Step) -> set[str]:
    """People go on saying "my boyfriend" for a while after a wedding or a break-up."""
    couples = [tie for tie in ledger.graph.around(person, ended=True) if tie.relation in COUPLE]
    return (
        {max(reversed(couples), key=lambda tie: not tie.ended).other} if couples and step.relation in COUPLE else set()
    )


def _tie(person: str, step: Step, other: str) -> Tie:
    return Tie(person, step.relation, other, step.word, step.group)


def apply_statement(ledger: Ledger, statement: Statement) -> None:
    *path, step = statement.role.steps
    person = identify(ledger, Reference(statement.role.start, tuple(path)))
    if person is None or person == statement.name:
        return
    unnamed = [tie.other for tie in matching(ledger.graph, person, step) if is_unnamed(tie.other)]
    if len(unnamed) == 1 and not statement.ended:
        ledger.rename(unnamed[0], statement.name)
    ledger.add(replace(_tie(person, step, statement.name), ended=statement.ended))


def apply_event(ledger: Ledger, finding: Finding) -> str:
    """Returns why it could not be applied, if it could not."""
    event = finding.event
    first = identify(ledger, event.first)
    second = identify(ledger, event.second) if event.second else None
    if first is None or (event.second and second is None):
        return "more than one person fits"
    couple = ledger.graph.couple_of(first)
    second = second or (couple.other if couple and event.relation != "partner" else None)
    if second is None or second == first:
        return "the other person is not known"
    before = couple.relation if couple and couple.other == second else None
    # On the embedding's word alone, a couple may change, but a wedding or a parting makes none out of nothing.
    if not finding.is_explicit and before is None and event.relation != "partner":
        return "they are not known as a couple"
    ended = event.relation == NONE
    relation = before or "partner" if ended else event.relation
    ledger.add(Tie(first, relation, second, ended=ended), f"an event, p = {finding.probability:.2f}")
    return ""
