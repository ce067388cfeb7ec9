"""A question as a query.

In the lexicon's `inversions`, the group `it` is a relation that is asked backwards: "Whose boss is Mia?". In its
`denials`, it is one that is not asked about.
"""

import string
from collections.abc import Sequence

from agents.memory.relations.graph import INVERSE, ME
from agents.memory.relations.lexicon import Lexicon
from agents.memory.relations.meanings import Reference, Step
from agents.memory.relations.reading import Reader, Reading, in_group, inverted
from agents.memory.relations.scanning import SOMEONE, Cast, Symbol
from agents.memory.working import Models


def parse_query(text: str, lexicon: Lexicon, cast: Cast, models: Models | None = None) -> Reference | None:
    """With `models`, a question that has no known word for a relation gets the relation that it is most like."""
    readings = Reader(lexicon, cast, for_questions=True).read(text)
    sentences = [_terms(reading, lexicon) for reading in readings]
    start = next((each.start for terms in sentences for each in terms if each.start not in ("", ME)), ME)
    steps = tuple(step for terms in sentences for term in _outwards(terms, start) for step in term.steps)
    if not steps and models and readings:
        steps = (Step(_most_like(" ".join(each.said(each.text) for each in readings), lexicon, models)),)
    groups = [symbol.group for reading in readings for symbol in reading.found("group")]
    if not steps:
        return None
    return Reference(start, in_group(steps, groups[0]) if groups else steps)


def _terms(reading: Reading, lexicon: Lexicon) -> list[Reference]:
    """The people and relations in the order said. A relation that hangs on nobody yet has no start."""
    backwards, denied = (
        {match["it"] for each in patterns for match in lexicon.pattern(each).finditer(reading.text)}
        for patterns in (lexicon.grammar.inversions, lexicon.grammar.denials)
    )

    def term(key: str, symbol: Symbol) -> Reference:
        steps = inverted(symbol.reference.steps) if key in backwards else symbol.reference.steps
        start = symbol.reference.start if symbol.kind in ("name", "me", "role") else ""
        return Reference(start, () if key in denied else steps)

    return [term(key, reading.symbols[key]) for key in reading.text if key in reading.symbols]


def _outwards(terms: Sequence[Reference], start: str) -> list[Reference]:
    """From the person asked about to the right, and then to the left: "the juniors of the people Mia works with"."""
    anchors = [index for index, term in enumerate(terms) if term.start == start]
    # "Remind me" and "I forget" are not where a question about the speaker starts.
    leading = [index for index in anchors if any(term.steps for term in terms[index : index + 2])]
    anchor = next((index for index in anchors if terms[index].steps), (leading or anchors or [0])[-1])
    return [*terms[anchor:], *reversed(terms[:anchor])]


def _most_like(question: str, lexicon: Lexicon, models: Models) -> str:
    name, template = lexicon.wording.stand_ins[0], string.Template(lexicon.wording.question)
    plain = [template.substitute(name=name, word=lexicon.word_for(relation)) for relation in INVERSE]
    asked, *vectors = models.embed([question.replace(SOMEONE, name), *plain])
    return max(zip(vectors, INVERSE, strict=True), key=lambda pair: float(asked @ pair[0]))[1]
