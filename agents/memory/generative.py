"""Generative update: Kawamoto, Yamazaki, Sato, Funakoshi and Okumura. docs/memory.md has our changes to Appendix A."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from agents.dialogue import Speaker, Utterance
from agents.lib.schema import gettext_noop as _
from agents.memory import reasons
from agents.memory.answers import gist, is_new, mentions, read_facts, says_none
from agents.memory.log import Fact
from agents.memory.merging import Extracted, Merging
from agents.memory.working import LABELS, Completion, WorkingMemory


@dataclass(frozen=True)
class Outcome:
    """What the model made of a stored fact and a new one."""

    operation: Literal["APPEND", "PASS", "REPLACE", "DELETE", "FUSION", "REWRITE", "UNUSABLE"]
    old: str | None = None  # the stored fact, reworded
    new: str | None = None  # the new fact, reworded or fused
    answer: str = ""


def infer_operation(old: str, new: str, completion: Completion, *, reasoned: bool) -> Outcome:
    """An answer such as "Keep both." has the shape of a fusion, so a new wording must mention what it stands for."""
    answer = completion.text.strip()
    unusable = Outcome("UNUSABLE", answer=answer)
    facts = read_facts(completion, after_reasoning=reasoned)
    if facts is None or len(facts) > 2:
        return unusable
    gists = [gist(fact) for fact in facts]
    if not facts:
        # DELETE loses facts, so it has to be said: an empty answer is not one.
        return Outcome("DELETE", answer=answer) if says_none(answer.rpartition("=>")[2]) else unusable
    if len(facts) == 1:
        if gists[0] in (gist(old), gist(new)):
            return Outcome("PASS" if gists[0] == gist(old) else "REPLACE", answer=answer)
        is_fusion = mentions(facts[0], old) and mentions(facts[0], new)
        return Outcome("FUSION", new=facts[0], answer=answer) if is_fusion else unusable
    first, second = facts[::-1] if gists[0] == gist(new) or gists[1] == gist(old) else facts
    if not (mentions(first, old) and mentions(second, new)):
        return unusable
    reworded = (None if gist(first) == gist(old) else first, None if gist(second) == gist(new) else second)
    return Outcome("REWRITE" if any(reworded) else "APPEND", *reworded, answer=answer)


class Generate(Merging):
    uses = ("memory", "embedding", "nli")

    chain_of_thought: bool = Field(
        True, title=_("Chain of thought"), description=_("The model reasons before it merges two facts.")
    )
    route_by_nli: bool = Field(
        True,
        title=_("A prompt for each NLI label"),
        description=_("The prompt depends on whether two facts agree, conflict or are unrelated."),
    )
    prefilter: float | None = Field(
        None,
        ge=-1,
        le=1,
        title=_("Similarity pre-filter"),
        description=_("Two facts that are less similar are both kept, without asking the model."),
    )
    depth: int = Field(2, ge=0, le=5, title=_("Depth"), description=_("How often a fused fact is merged again."))

    def tasks(self) -> tuple[str, ...]:
        return ("extract", *(self._task(label) for label in (LABELS if self.route_by_nli else ("any",))))

    def needs(self, model: str) -> bool:
        return self.route_by_nli if model == "nli" else super().needs(model) or self.prefilter is not None

    def _task(self, label: str) -> str:
        return f"merge_{label}" if self.chain_of_thought else f"merge_{label}:direct"

    def merge(self, memory: WorkingMemory, owner: Speaker, extracted: Extracted) -> None:
        for text, said in extracted:
            if is_new(memory, owner, text, said):
                self._merge(memory, text, said, parts=[], reserved=[], depth=self.depth, reason="")

    def decide(self, memory: WorkingMemory, pairs: Sequence[tuple[str, str]]) -> list[Outcome]:
        """One generation for each pair, in one batch for each prompt."""
        labels = [found.label for found in memory.models.infer(pairs)] if self.route_by_nli else ["any"] * len(pairs)
        outcomes = {}
        for label in dict.fromkeys(labels):
            asked = [pair for pair, its in zip(pairs, labels, strict=True) if its == label]
            answers = memory.models.complete(self._task(label), [{"old": old, "new": new} for old, new in asked])
            for pair, answer in zip(asked, answers, strict=True):
                outcomes[pair] = infer_operation(*pair, answer, reasoned=self.chain_of_thought)
        return [outcomes[pair] for pair in pairs]

    def _merge(
        self,
        memory: WorkingMemory,
        new: str,
        said: Utterance,
        *,
        parts: list[Fact],
        reserved: list[Fact],
        depth: int,
        reason: str,
    ) -> None:
        """Merge `new`, which is fused from `parts` if there are any. `reserved` facts wait for fusions of their own."""
        owner = said.speaker
        others = [fact for fact in memory.facts(owner) if fact not in (*parts, *reserved)] if depth >= 0 else []
        if self.prefilter is not None:
            similar = [fact for similarity, fact in memory.by_similarity(others, new) if similarity >= self.prefilter]
            others = [fact for fact in others if fact in similar]
        wording, survives = new, True
        replaced: list[Fact] = []
        fusions: list[tuple[Fact, Outcome]] = []
        for old, outcome in zip(others, self.decide(memory, [(old.text, new) for old in others]), strict=True):
            operation, why = outcome.operation, f"{outcome.operation}: {outcome.answer}"
            # A fused fact is partly old, and its old part must not overrule what was learnt after it.
            if operation in ("REPLACE", "DELETE", "REWRITE") and parts and old.age > min(part.age for part in parts):
                continue
            survives = survives and operation not in ("PASS", "DELETE", "FUSION")
            if operation == "UNUSABLE":
                memory.record("unusable", owner, outcome.answer, said, [old], reasons.MERGE)
            elif operation == "PASS":
                memory.record("keep", owner, new, said, [old], why)
            elif operation == "DELETE":
                memory.record("delete", owner, new, said, [old], why)
            elif operation == "REPLACE":
                replaced.append(old)
                reason = reason or why
            elif operation == "FUSION":
                fusions.append((old, outcome))
            elif operation == "REWRITE":
                if outcome.old:
                    memory.record("rewrite", owner, outcome.old, said, [old], why)
                if outcome.new and wording == new:
                    wording, reason = outcome.new, reason or why
        if survives:
            kind: Literal["fuse", "replace", "add"] = "fuse" if parts else "replace" if replaced else "add"
            memory.record(kind, owner, wording, said, [*parts, *replaced], reason or "APPEND")
            return
        # The first fusion stands in for this fact, so it is also the one that its parts go into.
        if gone := [*replaced, *([] if fusions else parts)]:
            memory.record("delete", owner, new, said, gone, reason)
        for index, (old, outcome) in enumerate(fusions):
            self._merge(
                memory,
                outcome.new or "",
                said,
                parts=[old] if index else [*parts, old],
                reserved=[*reserved, *(later for later, _outcome in fusions[index + 1 :])],
                depth=depth - 1,
                reason=f"FUSION: {outcome.answer}",
            )
