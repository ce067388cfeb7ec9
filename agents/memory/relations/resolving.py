"""Finding the people that a query or an event is about. It never guesses between two of them."""

from agents.memory.relations.graph import ME, NONE, Graph, Tie
from agents.memory.relations.meanings import Event, Reference, Step


def matching(graph: Graph, person: str, step: Step, *, ended: bool = False) -> list[Tie]:
    """The ties that `step` could mean. One whose word or group was never said counts only if no other fits."""
    ties = [tie for tie in graph.around(person, ended=ended) if tie.relation == step.relation]
    if step.word:
        ties = [tie for tie in ties if tie.word == step.word] or [tie for tie in ties if not tie.word]
    if step.group:
        placed = {ME}.union(*graph.groups.values())
        members = graph.groups.get(step.group, ())
        ties = [tie for tie in ties if tie.other in members] or [tie for tie in ties if tie.other not in placed]
    return ties


def answer(graph: Graph, query: Reference) -> list[str]:
    """Everyone at the end of the walk. Nobody, if a person on the way is given by a group and is not unique."""
    people = [query.start]
    for number, step in enumerate(query.steps, start=1):
        people = sorted({tie.other for person in people for tie in matching(graph, person, step)})
        if step.group and number < len(query.steps) and len(people) > 1:
            return []
    return people


def the_one(graph: Graph, reference: Reference) -> str | None:
    found = answer(graph, reference)
    return found[0] if len(found) == 1 else None


def update(graph: Graph, event: Event) -> list[str]:
    """`[person, person, relation]`, or `[]` if a person is not unique or the graph says so already."""
    first = the_one(graph, event.first)
    if first is None:
        return []
    couple = graph.couple_of(first)
    second = the_one(graph, event.second) if event.second else couple.other if couple else None
    if second is None or second == first:
        return []
    before = couple.relation if couple and couple.other == second else NONE
    is_news = event.relation != before and (before, event.relation) != ("spouse", "partner")
    return [first, second, event.relation] if is_news else []
