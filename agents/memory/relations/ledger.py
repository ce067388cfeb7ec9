"""The graph in a memory's log. A tie is a fact in plain words, followed by an `annotate` entry with its parts."""

import json
import string
from collections.abc import Sequence
from dataclasses import asdict, replace

from agents.dialogue import Utterance
from agents.memory import log, reasons
from agents.memory.log import Change, Fact, Operation
from agents.memory.relations.graph import COUPLE, ME, Graph, Tie
from agents.memory.relations.lexicon import Lexicon
from agents.memory.working import WorkingMemory


def ties_in(changes: Sequence[Change]) -> dict[Fact, Tie]:
    """Each current fact that is a tie, oldest first."""
    parts = {change.targets[0]: change.text for change in changes if change.operation == "annotate"}
    facts = (fact for fact in log.standing(changes, "participant") if fact.id in parts and fact.past_since is None)
    return {fact: Tie(**json.loads(parts[fact.id])) for fact in facts}


def graph_of(ties: Sequence[Tie]) -> Graph:
    groups = dict.fromkeys(tie.group for tie in ties if tie.group)
    return Graph(tuple(ties), {group: tuple(tie.other for tie in ties if tie.group == group) for group in groups})


def is_unnamed(person: str) -> bool:
    """Someone whose name has not come up goes by a description in brackets, which no name can be."""
    return person.startswith("(")


class Ledger:
    """Changes to the graph that come from one utterance."""

    def __init__(self, memory: WorkingMemory, lexicon: Lexicon, said: Utterance) -> None:
        self.memory, self.lexicon, self.said = memory, lexicon, said
        self.ties = ties_in(memory.log)

    @property
    def graph(self) -> Graph:
        return graph_of(list(self.ties.values()))

    def add(self, tie: Tie, reason: str = "") -> None:
        tie = tie.seen_from(ME) if ME in tie.pair else tie
        for fact, old in self.ties.items():
            if old.pair == tie.pair and _covers(old.seen_from(tie.person), tie):
                self._refine(fact, old, tie)
                return
        outdated = [fact for fact, old in self.ties.items() if tie.displaces(old)]
        self._record("supersede" if outdated else "add", tie, outdated, reason)

    def add_unnamed(self, tie: Tie) -> str:
        """For a tie whose `other` is still empty. Returns what they will go by."""
        label = self._filled("label", tie)
        taken = self.graph.people
        names = (f"({label})" if number == 1 else f"({label} {number})" for number in range(1, len(taken) + 2))
        name = next(each for each in names if each not in taken)
        self.add(replace(tie, other=name))
        return name

    def rename(self, unnamed: str, name: str) -> None:
        for fact, old in list(self.ties.items()):
            if unnamed in old.pair:
                tie = replace(old, person=name) if old.person == unnamed else replace(old, other=name)
                is_known = name in old.pair or any(_is_same(tie, each) for each in self.ties.values())
                if is_known:
                    self.memory.record("delete", "participant", f"{unnamed} = {name}", self.said, [fact])
                    self.ties = ties_in(self.memory.log)
                else:
                    self._record("rewrite", tie, [fact], f"{unnamed} = {name}")

    def _refine(self, fact: Fact, old: Tie, new: Tie) -> None:
        """What is said again may come with a narrower word, or a group."""
        is_alike = (old.person, old.relation) == (new.person, new.relation)
        fuller = replace(old, word=new.word or old.word, group=new.group or old.group) if is_alike else old
        if fuller != old:
            self._record("rewrite", fuller, [fact], reasons.MORE_DETAIL)
        elif fact.source != self.said:
            self.memory.record("keep", "participant", self._sentence(new), self.said, [fact], reasons.ALREADY_STORED)

    def _record(self, operation: Operation, tie: Tie, targets: Sequence[Fact], reason: str) -> None:
        self.memory.record(operation, "participant", self._sentence(tie), self.said, targets, reason)
        newest = max(self.memory.facts("participant"), key=lambda fact: fact.id)
        self.memory.record("annotate", "participant", json.dumps(asdict(tie), ensure_ascii=False), self.said, [newest])
        self.ties = ties_in(self.memory.log)

    def _sentence(self, tie: Tie) -> str:
        if tie.ended:
            kind = f"ended {tie.relation}" if tie.relation in COUPLE else "ended"
        elif tie.other.startswith(f"({self._filled('label', tie)}"):
            kind = "unnamed"
        else:
            kind = tie.relation if tie.relation in COUPLE and not tie.word else "tie"
        text = self._filled(kind, tie)
        return text[0].upper() + text[1:]

    def _filled(self, kind: str, tie: Tie) -> str:
        wording, person = self.lexicon.wording, tie.person.strip("()")
        return string.Template(wording.facts[kind]).substitute(
            person=wording.i if person == ME else person,
            whose=wording.my if person == ME else string.Template(wording.whose).substitute(person=person),
            other=tie.other.strip("()"),
            word=tie.word or self.lexicon.word_for(tie.relation),
            group=string.Template(wording.in_group).substitute(group=tie.group) if tie.group else "",
        )


def _covers(old: Tie, new: Tie) -> bool:
    """A spouse is still called a partner, and a partner a friend."""
    if old.ended or new.ended:
        return old.ended and new.ended and (old.relation == new.relation or {old.relation, new.relation} <= {*COUPLE})
    return (
        old.relation == new.relation
        or (old.displaces(new) and not new.displaces(old))
        or ((old.relation, new.relation) == ("spouse", "partner"))
    )


def _is_same(first: Tie, second: Tie) -> bool:
    return first.pair == second.pair and second.seen_from(first.person).relation == first.relation
