"""The part of a graph that a reply needs."""

from collections.abc import Iterator, Mapping, Sequence

from agents.memory.log import Fact
from agents.memory.relations.graph import COUPLE, ME, Graph, Tie
from agents.memory.relations.ledger import graph_of
from agents.memory.relations.meanings import Reference, Step
from agents.memory.relations.resolving import matching


def relevant(ties: Mapping[Fact, Tie], references: Sequence[Reference]) -> list[Fact]:
    """The ties that lead to the people spoken of, and then their other ties. With nobody spoken of, the latest."""
    graph, latest = graph_of(list(ties.values())), sorted(ties, key=lambda fact: -fact.id)
    walked = [tie for reference in references for tie in _walk(graph, reference)]
    people = [*(reference.start for reference in references), *(tie.other for tie in walked)]
    on_the_way = [fact for tie in walked for fact in latest if ties[fact].pair == tie.pair]
    # Who someone is to the participant comes before the rest of their ties.
    own = [fact for person in people for fact in latest if ties[fact].pair == {ME, person}]
    nearby = [fact for person in people if person != ME for fact in latest if person in ties[fact].pair]
    return list(dict.fromkeys([*on_the_way, *own, *nearby])) if references else latest


def _walk(graph: Graph, reference: Reference) -> Iterator[Tie]:
    """Broken ties too: the answer to "Am I seeing anyone?" may be a break-up, or a wedding."""
    people = [reference.start]
    for step in reference.steps:
        steps = [Step(each, word=step.word) for each in COUPLE] if step.relation in COUPLE else [step]
        found = [tie for person in people for each in steps for tie in matching(graph, person, each, ended=True)]
        yield from sorted(found, key=lambda tie: tie.ended)
        people = list(dict.fromkeys(tie.other for tie in found))
