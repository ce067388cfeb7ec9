"""Which stored facts a new sentence ends, in whole or in part, and which it only repeats."""

from collections.abc import Sequence

from agents import languages
from agents.memory import reasons
from agents.memory.grounded import classifier, first, pairs
from agents.memory.grounded.clauses import as_case, clauses
from agents.memory.grounded.pairs import Side
from agents.memory.grounded.storing import Comparison, Heard
from agents.memory.log import Fact
from agents.memory.working import WorkingMemory

COMPARED = 30  # of the stored facts, the most similar
INFERRED = 4  # of their clauses, those likeliest to have changed; each costs two inferences
POSSIBLE = 0.1  # a change that is less likely is not put to the NLI model
ALIKE = 0.65  # from this similarity it is, since the sentence may be a repeat
NLI_WEIGHT = 0.6  # of its log-odds, beside those of the update classifier
CHANGED = 0.9
CHANGED_BY_DOUBTFUL = 0.95  # by a sentence that was not taken for a fact
CHANGED_BESIDES = 0.95  # for a second clause, which has no word in common with the likeliest
SAME = 0.9


def compare(memory: WorkingMemory, facts: list[Fact], heard: Heard) -> Comparison:
    (new,) = pairs.sides(memory.models, [heard.case])
    parts = {
        fact: pairs.sides(memory.models, clauses(as_case(fact.text, memory.language)))
        for _similarity, fact in memory.by_similarity(facts, heard.text)[:COMPARED]
    }
    verdicts = _verdicts(memory, [old for olds in parts.values() for old in olds], new, heard.text)
    ended = _ended({old: change for old, (change, _same) in verdicts.items()}, heard)
    # A sentence of several clauses may say more than the fact that it repeats.
    same = {old: same for old, (_change, same) in verdicts.items() if same >= SAME and len(clauses(heard.case)) == 1}
    changed, repeated = (
        {fact: max(found.get(old, 0) for old in olds) for fact, olds in parts.items() if found.keys() & olds}
        for found in (ended, same)
    )
    split = {
        fact: (_text([old for old in parts[fact] if old in ended]), _text(holding))
        for fact in changed
        if (holding := [old for old in parts[fact] if old not in ended])
    }
    return Comparison(changed, repeated, split, _signs(list(ended), new))


def _verdicts(memory: WorkingMemory, olds: Sequence[Side], new: Side, text: str) -> dict[Side, tuple[float, float]]:
    """For the clauses that are worth a closer look, the probabilities that `new` ends them and that it repeats them."""
    update = classifier.trained("update")
    chances = {old: update.chances(pairs.of_pair(old, new))["changed"] for old in olds}
    possible = [old for old in olds if chances[old] >= POSSIBLE or old.vector @ new.vector >= ALIKE]
    chosen = sorted(possible, key=lambda old: -chances[old])[:INFERRED]
    inferred = first.infer(memory, [(old.case.with_question, text) for old in chosen])
    return {
        old: (_pooled(chances[old], nli["changed"]), nli["same"]) for old, nli in zip(chosen, inferred, strict=True)
    }


def _ended(chances: dict[Side, float], heard: Heard) -> dict[Side, float]:
    """A sentence seldom ends two things, so all but the likeliest need more evidence."""
    needed = CHANGED if heard.is_fact else CHANGED_BY_DOUBTFUL
    likely = sorted((old for old in chances if chances[old] >= needed), key=lambda old: -chances[old])
    return {
        old: chances[old]
        for old in likely
        if old is likely[0] or old.content & likely[0].content or chances[old] >= CHANGED_BESIDES
    }


def _pooled(by_signs: float, by_nli: float) -> float:
    yes: float = by_signs * by_nli**NLI_WEIGHT
    no: float = (1 - by_signs) * (1 - by_nli) ** NLI_WEIGHT
    return yes / (yes + no)


def _text(parts: Sequence[Side]) -> str:
    space = languages.about(parts[0].case.language).space
    return f"{space}…{space}".join(part.case.with_question for part in parts)


def _signs(ended: Sequence[Side], new: Side) -> str:
    """For the inspector: what the two have in common, and the words that tell of a change."""
    found = [reasons.SAME_TOPIC.format(topic=new.topic)] if any(old.topic == new.topic for old in ended) else []
    if any(old.content & new.content for old in ended):
        found.append(reasons.SAME_WORD)
    if any(old.content & new.asked for old in ended):
        found.append(reasons.ASKED_ABOUT)
    found += [f"“{new.signs[sign]}”" for sign in ("ending", "replacing", "negation") if sign in new.signs]
    return reasons.BETWEEN_SIGNS.join(found)
