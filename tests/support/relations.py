"""A second implementation of the relation tasks, which shares only their wording with the first."""

import json
import re
from functools import cache

import networkx as nx

from evalsite.experiments.relations.texts import texts_in

# Appendix A of the paper, typed again so that nothing below relies on the code's own table.
SYMMETRIC = ["friend", "acquaintance", "colleague", "sibling", "cousin", "partner", "spouse"]
PAIRS = {"senior": "junior", "boss": "subordinate", "parent": "child", "grandparent": "grandchild"}
OPPOSITE = {each: each for each in SYMMETRIC} | PAIRS | {second: first for first, second in PAIRS.items()}
PROMPTS = []


@cache
def _pattern(template, language):
    terms = "|".join(texts_in(language).terms.values())
    pattern = re.escape(template)
    for field in re.findall(r"{(\w+)}", template):
        words = ".+?" if field in ("name", "A", "B") else terms
        pattern = pattern.replace(re.escape(f"{{{field}}}"), f"(?P<{field}>{words})")
    return re.compile(pattern, re.IGNORECASE)


class Oracle:
    """Answers an item from its words and the lists that a model is shown, with networkx."""

    def __init__(self, shown, language):
        self.texts, self.graph = texts_in(language), nx.MultiDiGraph()
        for person, relation, other in re.findall(r"^([^\s-]+)-(\w+)-(\w+)$", shown, re.MULTILINE):
            self.graph.add_edge(person, other, key=relation)
        lists = re.findall(r"^([\w ]+): (.+)$", shown, re.MULTILINE)
        self.groups = {group: set(names.split(", ")) for group, names in lists}

    def step(self, people, relation):
        return {other for _person, other, key in self.graph.out_edges(people, keys=True) if key == relation}

    def described(self, group, relation):
        return self.step([self.texts.me], relation) & self.groups[group]

    def match(self, template, text):
        found = _pattern(template, self.texts.language).fullmatch(text)
        return found and found.groupdict()

    def answer(self, text):
        matches = (self.match(self.texts.queries[category], text) for category in ("c3", "c2", "c1"))
        asked = next(filter(None, matches))
        if "group" in asked:
            (only,) = self.described(asked["group"], asked["first"])
            return self.step([only], asked["second"])
        people = self.step([asked["name"]], asked["first"])
        return self.step(people, asked["second"]) if "second" in asked else people

    def update(self, text):
        outcome, said = next(
            (outcome, said)
            for who in ("self", "third")
            for outcome, wordings in self.texts.events.items()
            for template in wordings[who]
            if (said := self.match(template, text)) and all(map(self.people, said.values()))
        )
        first, second = self.people(said["A"]), self.people(said.get("B", self.texts.me))
        if outcome == "keep" or len(first) > 1:
            return None
        couples = {each for each in ("partner", "spouse") if second <= self.step(first, self.texts.term(each))}
        before, after = {
            "dating": (set(), "partner"),
            "wedding": ({"partner"}, "spouse"),
            "breakup": ({"partner"}, "NONE"),
            "divorce": ({"spouse"}, "NONE"),
        }[outcome]
        assert couples == before
        return first | second, after

    def people(self, words):
        parts = self.match(self.texts.described, words)
        return self.described(parts["group"], parts["relation"]) if parts else {words} & set(self.graph)


def careful_reader(turn):
    """A model that does what the prompt says, on the paper's kind of items."""
    PROMPTS.append(turn.messages)
    oracle, text = Oracle(turn.messages[0]["content"], turn.language), turn.message.rpartition(": ")[2]
    try:
        if "\n" not in turn.message:
            return json.dumps(sorted(oracle.answer(text)))
        people, relation = oracle.update(text) or ((), None)
        return json.dumps([*people, oracle.texts.term(relation)] if relation else [])
    except StopIteration:
        return "I cannot tell."


def parser_of_one_question(turn):
    return '{"start": "me", "relations": ["sibling"], "group": ""}'
