"""A graph of the people in the participant's life, after Yasuda and Ando's relation query and update tasks."""

from collections.abc import Iterable

from pydantic import Field

from agents import languages
from agents.dialogue import Dialogue
from agents.lib.schema import gettext_noop as _
from agents.memory.base import MemoryMethod, Recall, texts
from agents.memory.relations import learning
from agents.memory.relations.graph import ME, Tie
from agents.memory.relations.ledger import Ledger, is_unnamed, ties_in
from agents.memory.relations.lexicon import FILES, Lexicon, lexicon_of
from agents.memory.relations.meanings import Reference
from agents.memory.relations.parser.events import event_in
from agents.memory.relations.parser.passages import Passage, passages
from agents.memory.relations.parser.questions import parse_query
from agents.memory.relations.parser.reading import Reader
from agents.memory.relations.parser.scanning import Cast
from agents.memory.relations.parser.statements import descriptions_in, statements_in
from agents.memory.relations.selecting import relevant
from agents.memory.working import WorkingMemory

CONTEXT = 2  # earlier utterances in which a pronoun's person is looked for


class Relations(MemoryMethod):
    uses = ("embedding",)
    language_files = (languages.ANALYSER, *FILES)

    top: int = Field(
        6,
        ge=1,
        title=_("Ties in the prompt"),
        description=_("How many of the participant's ties that bear on the message go into the prompt."),
    )

    def hears_before_replying(self) -> bool:
        return True

    def hear(self, memory: WorkingMemory, dialogue: Dialogue) -> None:
        if dialogue[-1].speaker == "participant":
            ledger = Ledger(memory, lexicon_of(memory.language), dialogue[-1])
            reader = _reader_after(dialogue[:-1], ledger.lexicon, ledger.ties.values())
            for passage in passages(reader.read(dialogue[-1].text), ledger.lexicon):
                _learn(ledger, passage)

    def recall(self, memory: WorkingMemory, dialogue: Dialogue, seed: int) -> Recall:
        ties, lexicon = ties_in(memory.log), lexicon_of(memory.language)
        reader = _reader_after(dialogue[:-1], lexicon, ties.values())
        readings = reader.read(dialogue[-1].text)
        query = parse_query(dialogue[-1].text, lexicon, reader.cast)
        mentioned = [each.reference for reading in readings for each in reading.found("name", "role", "pronoun")]
        known = {name for tie in ties.values() for name in tie.pair}
        references: list[Reference] = [each for each in [*filter(None, [query]), *mentioned] if each.start in known]
        earlier = [each.reference for each in reader.recent if each.reference.start in known]
        return Recall(texts(memory.facts("agent")), texts(relevant(ties, references or earlier)[: self.top]))


def _reader_after(dialogue: Dialogue, lexicon: Lexicon, ties: Iterable[Tie]) -> Reader:
    ties = list(ties)
    names = sorted({name for tie in ties for name in tie.pair if name != ME and not is_unnamed(name)})
    genders = {tie.other: gender for tie in ties if (gender := lexicon.gender_of(tie.word))}
    reader = Reader(lexicon, Cast(names, is_open=True, genders=genders))
    for said in dialogue[-CONTEXT:]:
        reader.read(said.text, by_agent=said.speaker == "agent")
    return reader


def _learn(ledger: Ledger, passage: Passage) -> None:
    """Who people are comes first, so that an event can be about someone who has only just been introduced."""
    for reading in passage:
        for statement in statements_in(reading, ledger.lexicon):
            learning.apply_statement(ledger, statement)
        for description in descriptions_in(reading, ledger.lexicon):
            learning.identify(ledger, description)
    finding = event_in(passage, ledger.lexicon, ledger.memory.models)
    if finding and (problem := learning.apply_event(ledger, finding)):
        ledger.memory.record("reject", "participant", ledger.said.text, ledger.said, reason=problem)
