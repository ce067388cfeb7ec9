"""Recall over long conversations, after Maharana et al. (2024), Evaluating Very Long-Term Conversational Memory."""

from argparse import ArgumentParser, Namespace
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from statistics import mean
from typing import Any

import numpy as np

from agents.config import AgentConfig
from agents.dialogue import SPEAKERS, Utterance
from agents.lib import seeds
from agents.memory import METHODS, bm25
from agents.memory.base import Recall
from agents.memory.working import Models, WorkingMemory
from agents.prompts.wording import to_dialogue
from agents.turn import responding
from evalsite.arguments import encoding_name
from evalsite.experiments import inputs
from evalsite.experiments.base import Experiment, Setup
from evalsite.experiments.bootstrap import bootstrap
from evalsite.experiments.journal import Journal, Record, digest
from evalsite.experiments.recall import quizzes
from evalsite.experiments.recall.quizzes import Probe, Quiz
from evalsite.experiments.replay import memory_in, persona_log
from evalsite.experiments.report import Cell, Report, Table

_BM25 = f"{__name__}.baseline.PlainBM25"
_SCORES = {"evidence": "Evidence (%)", "answer": "Answer (%)", "f1": "F1 (%)"}


class Recalling(Experiment):
    """Ask about long conversations: whether the marked evidence reaches the prompt, and whether the answer is right."""

    default_agents = {
        **{f"bm25-{top}": {"memory": {"method": _BM25, "top": top}} for top in (5, 10)},
        **{f"retrieve-{top}": {"memory": {"method": "retrieve", "top": top, "neighbours": 0}} for top in (5, 10)},
        "retrieve": {"memory": "retrieve"},
    }
    other_agents = {
        "retrieve-words": {"memory": {"method": "retrieve", "embeddings": False}},
        **{name: {"memory": name} for name in METHODS if name != "retrieve"},
    }
    limit_help = "only N questions, from conversations drawn at random"

    @staticmethod
    def add_arguments(parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("--corpus", type=Path, metavar="PATH", help="LoCoMo's JSON or plain YAML; default: a small made-up sample")
        add("--format", choices=quizzes.FORMATS, help="default: by the file's ending")
        add("--encoding", type=encoding_name, help="if it is not recognized")
        add("--conversations", nargs="+", metavar="ID", help="only these")
        add("--answer", action="store_true", help="also let each agent's model reply, and score that")

    def __init__(self, setup: Setup, options: Namespace) -> None:
        super().__init__(setup, options)
        source, file_format = inputs.open_file(options.corpus, options, setup.language, "recall.yaml")
        found = {quiz.id: quiz for quiz in inputs.shuffled(quizzes.read(source, file_format), setup.seed)}
        if missing := [name for name in options.conversations or () if name not in found]:
            raise source.error(None, f"it has no conversation `{missing[0]}`, only {', '.join(sorted(found)[:20])}.")
        chosen = [quiz for quiz in found.values() if quiz.id in (options.conversations or found)]
        probes = [(f"{quiz.id}/{n}", (quiz.id, probe)) for quiz in chosen for n, probe in enumerate(quiz.questions, 1)]
        self.probes = dict(probes[: setup.limit])
        if not self.probes:
            raise source.error(None, "it has no `questions` with marked evidence.")
        self.quizzes = {name: found[name] for name, _probe in self.probes.values()}
        inputs.check_language(source, inputs.utterances(self.quizzes.values()), setup.language)
        self.answers: bool = options.answer

    def needs_extra(self) -> bool:
        return False  # a model that needs it says so

    def settings(self) -> dict[str, Any]:
        return {"corpus": digest([each.model_dump_json() for each in self.quizzes.values()]), "answer": self.answers}

    def run(self, journal: Journal) -> Report:
        records = {name: self._records(journal, name, config) for name, config in self.setup.agents.items()}
        agents = {name: self._figures(found) for name, found in records.items()}
        shown = [key for key in _SCORES if self.answers or key == "evidence"]
        header = ["Agent", *(_SCORES[key] for key in shown), "95% CI of the evidence", "Utterances", "Characters"]
        rows = [
            [name, *_percent(found[key]["value"] for key in shown), *_interval_and_sizes(found)]
            for name, found in agents.items()
        ]
        title = f"Questions: {len(self.probes):,}. Conversations: {len(self.quizzes):,}."
        tables = [Table(title, header, rows, digits=1)]
        if categories := list(next(iter(agents.values()))["categories"]):
            by_category = [[name, *_percent(found["categories"].values())] for name, found in agents.items()]
            tables.append(Table("Evidence (%) by category", ["Agent", *categories], by_category, digits=1))
        figures = {"questions": len(self.probes), "conversations": len(self.quizzes), "agents": agents}
        return Report(figures, tables, [*self._notes(agents), *inputs.notes_on_warm_up(self.setup)])

    def _notes(self, agents: dict[str, Any]) -> list[str]:
        notes = [] if self.answers else ["No model replied, so no prompt was cut to fit one. See --answer."]
        if untraced := [name for name, found in agents.items() if found["evidence"]["value"] is None]:
            notes.append(f"A summary cannot be traced to utterances, so only --answer scores {', '.join(untraced)}.")
        return notes

    def _records(self, journal: Journal, name: str, config: AgentConfig) -> list[Record]:
        @lru_cache(maxsize=1)
        def remembered(key: str) -> WorkingMemory:
            return _having_heard(self.quizzes[key], config, journal.models(config))

        def predict(asked: tuple[str, Probe]) -> Record:
            key, probe = asked
            before, seed = remembered(key), seeds.derive(self.setup.seed, key, probe.question)
            memory = WorkingMemory(before.log, before.models, before.language, before.episode + 1, before.day)
            dialogue, record = (Utterance("participant", probe.question),), {"conversation": key} | probe.model_dump()
            if not self.answers:
                prompt = responding.reply_prompt(config, memory, dialogue, seed)
                return record | _given(prompt.recall, memory, self.quizzes[key])
            reply = responding.respond(config, memory, dialogue, seed)
            assert reply.given
            return record | _given(reply.given.recall, memory, self.quizzes[key]) | {"reply": reply.text}

        return journal.each(name, self.probes, predict)

    def _figures(self, records: Sequence[Record]) -> dict[str, Any]:
        """Means over questions. The bootstrap draws whole conversations."""
        scored = [(record, _scores(record, self.setup.language)) for record in records]
        is_traced = not any(record["summary"] for record in records)
        figures: dict[str, Any] = {}
        for key in _SCORES:
            values = defaultdict(list)
            for record, scores in scored:
                if key in scores and (is_traced or key != "evidence"):
                    values[record["conversation"]].append(scores[key])
            figures[key] = bootstrap([(sum(each), len(each)) for each in values.values()], np.divide, self.setup.seed)
            del figures[key]["p"]
        figures["categories"] = {
            name: mean(scores["evidence"] for each, scores in scored if each["category"] == name) if is_traced else None
            for name in sorted({record["category"] for record in records} - {None})
        }
        figures["utterances"] = float(mean(len(record["given"]) for record in records))
        return figures | {"characters": float(mean(record["characters"] for record in records))}


def _percent(shares: Iterable[float | None]) -> list[float | None]:
    return [None if share is None else 100 * share for share in shares]


def _interval_and_sizes(figures: dict[str, Any]) -> list[Cell]:
    interval = f"[{100 * ci[0]:.1f}, {100 * ci[1]:.1f}]" if (ci := figures["evidence"]["ci"]) else None
    return [interval, figures["utterances"], round(figures["characters"])]


def _having_heard(quiz: Quiz, config: AgentConfig, models: Models) -> WorkingMemory:
    """Each utterance's `ref` is its number in the whole conversation."""
    memory = memory_in(0, persona_log(quiz.persona), models, config.language)
    numbers = iter(range(len(quiz.places())))
    for session, lines in enumerate(quiz.sessions, start=1):
        memory = memory_in(session, memory.log, models, config.language)
        memory.day = str(quiz.dates[session - 1]) if quiz.dates else memory.day
        dialogue = tuple(replace(said, ref=next(numbers)) for said in to_dialogue(lines))
        responding.overhear(config, memory, dialogue, SPEAKERS)
    return memory


def _given(recall: Recall, memory: WorkingMemory, quiz: Quiz) -> Record:
    """The utterances that reach the prompt: themselves, or through a fact that was learnt from them."""
    lines, earlier = [*recall.own_facts, *recall.participant_facts], [said for each in recall.earlier for said in each]
    facts = [fact for owner in SPEAKERS for fact in memory.facts(owner, past=True)]
    sources = [fact.source for fact in facts if fact.source and any(fact.text in line for line in lines)]
    places = quiz.places()
    return {
        "given": sorted({places[said.ref] for said in (*earlier, *sources) if said.ref is not None}),
        "summary": recall.summary,
        "characters": sum(map(len, [*lines, recall.summary, *(said.text for said in earlier)])),
    }


def _scores(record: Record, language: str) -> dict[str, float]:
    evidence, given = ({tuple(place) for place in record[key]} for key in ("evidence", "given"))
    scores = {"evidence": len(evidence & given) / len(evidence)}
    if "reply" in record:
        wanted, said = (Counter(bm25.terms(record[key], language)) for key in ("answer", "reply"))
        if wanted:
            shared = (wanted & said).total()
            scores |= {"answer": shared / wanted.total(), "f1": 2 * shared / (wanted.total() + said.total())}
    return scores
