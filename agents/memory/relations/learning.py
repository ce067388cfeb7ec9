"""Applying what a participant says to their graph."""

from dataclasses import replace

from agents.memory import reasons
from agents.memory.relations.graph import CLOSE_KIN, COUPLE, ME, NONE, Tie
from agents.memory.relations.ledger import Ledger, is_unnamed
from agents.memory.relations.meanings import Event, Reference, Statement, Step
from agents.memory.relations.parser.events import Finding
from agents.memory.relations.resolving import matching, update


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
    """Returns why it could not be applied, if the lexicon found it and it could not."""
    event = finding.event
    # A false event undoes a true tie. So one that the classifier has guessed may bring in nobody new.
    if finding.probability and not _fits_the_graph(ledger, event):
        return ""
    first = identify(ledger, event.first)
    second = identify(ledger, event.second) if event.second else None
    if first is None or (event.second and second is None):
        return reasons.SEVERAL_FIT
    if second and any(tie.other == second and tie.relation in CLOSE_KIN for tie in ledger.graph.around(first)):
        if ME not in (first, second):
            return reasons.CLOSE_RELATIVES
        first, second = second if first == ME else first, None  # "We celebrated Mia's wedding"
    couple = ledger.graph.couple_of(first)
    second = second or (couple.other if couple and event.relation != "partner" else None)
    if second is None or second == first:
        return reasons.OTHER_UNKNOWN
    ended, before = event.relation == NONE, couple.relation if couple and couple.other == second else "partner"
    tie = Tie(first, before if ended else event.relation, second, ended=ended)
    chance = finding.probability
    ledger.add(tie, reasons.A_GUESSED_EVENT.format(chance=f"{chance:.2f}") if chance else reasons.AN_EVENT)
    return ""


def _fits_the_graph(ledger: Ledger, event: Event) -> bool:
    """Both are known already and, unless they have started dating, known as a couple."""
    pair = set(update(ledger.graph, event)[:2])
    is_couple = any(tie.pair == pair and tie.relation in COUPLE for tie in ledger.graph.edges())
    return is_couple or (event.relation == "partner" and len(pair & set(ledger.graph.people)) == 2)
