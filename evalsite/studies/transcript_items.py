"""Items for third parties, copied from a study's transcripts."""

import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, zip_longest

from agents.memory.log import CREATING
from agents.models import MemoryChange, Reply
from agents.prompts.wording import to_dialogue
from annotations.items.drafts import Content, Draft, Kind, Passage, Turn, shared_details
from evalsite.studies.models import Chat, Study


@dataclass(frozen=True)
class Talk:
    chat: Chat
    replies: list[Reply]
    earlier: list[list[Turn]]

    @property
    def turns(self) -> list[Turn]:
        pairs = (
            (Turn(speaker="participant", text=r.message.text), Turn(speaker="agent", text=r.text)) for r in self.replies
        )
        return [turn for pair in pairs for turn in pair]

    @property
    def agent(self) -> str:
        return self.chat.conversation.version.agent.name

    @property
    def details(self) -> dict[str, object]:
        step = self.chat.step
        return {
            "participant": step.session.participant.rater.public_id,
            "session": step.session.number,
            "conversation": self.chat.conversation.public_id,
            "agent": self.agent,
            "agent_version": self.chat.conversation.version.number,
            "persona_id": self.chat.persona_id,
            "scenario": step.partner.scenario if step.partner else "",
            "flags": "|".join(reply.flags for reply in self.replies if reply.flags),
            "pilot": int(step.session.participant.pilot),
        }

    @property
    def authors(self) -> tuple[str, ...]:
        return tuple(self.chat.step.session.participant.ids)

    def passage(self, turn: int | None = None) -> Content:
        """All of it, or up to the reply in `turn`."""
        persona = self.chat.step.partner.persona if self.chat.step.partner else []
        if turn is None:
            return Content(persona=persona, earlier=self.earlier, turns=self.turns)
        *before, reply = self.turns[: 2 * turn]
        return Content(persona=persona, earlier=self.earlier, turns=before, response=reply["text"])


def drafts_from(study: Study, kind: Kind, include_pilot: bool, seed: int) -> list[Draft]:
    talks = list(_talks(study, include_pilot))
    chats = [talk for talk in talks if talk.chat.role == Chat.Role.PARTNER]
    if kind == "reply":
        return [_reply(talk, reply) for talk in chats for reply in talk.replies]
    if kind == "conversation":
        return [Draft(str(t.chat.conversation), kind, t.passage(), t.details, t.authors) for t in chats]
    if kind == "fact":
        return [draft for talk in chats for draft in _facts(talk)]
    if kind == "match":
        return list(_matches(talks))
    return [draft for a, b in _opponents(chats, random.Random(seed)) for draft in _pairs(a, b, kind)]


def _talks(study: Study, include_pilot: bool) -> Iterator[Talk]:
    """Of those who consented to it and are not excluded."""
    protocols = [protocol for protocol in study.protocols.all() if protocol.spec.show_to_raters]
    people = study.participants.filter(protocol__in=protocols, rater__exclusion="", pilot__in=[False, include_pilot])
    chats = Chat.objects.filter(step__session__participant__in=people)
    replies = defaultdict(list)
    done = Reply.objects.filter(message__conversation__chat__in=chats, status=Reply.Status.DONE)
    for reply in done.select_related("message").defer("prompt").order_by("message__turn"):
        replies[reply.message.conversation_id].append(reply)
    so_far: dict[int, list[list[Turn]]] = {}
    related = ("conversation__version__agent", "step__partner", "step__session__participant__rater")
    for chat in chats.select_related(*related).order_by("pk"):
        if (partner := chat.step.partner) and replies[chat.conversation_id]:
            backstory = [
                [Turn(speaker=u.speaker, text=u.text) for u in to_dialogue(lines)] for lines in partner.backstory
            ]
            talk = Talk(chat, replies[chat.conversation_id], so_far.get(partner.pk, backstory))
            if chat.role == Chat.Role.PARTNER:
                so_far[partner.pk] = [*talk.earlier, talk.turns]
            yield talk


def _reply(talk: Talk, reply: Reply) -> Draft:
    details = talk.details | {"turn": reply.message.turn, "flags": reply.flags}
    return Draft(reply.public_id, "reply", talk.passage(reply.message.turn), details, talk.authors)


def _facts(talk: Talk) -> Iterator[Draft]:
    conversation = talk.chat.conversation
    changes = MemoryChange.objects.filter(memory=conversation.memory_id, source__conversation=conversation)
    for change in changes.filter(operation__in=CREATING).select_related("source").order_by("position"):
        assert change.source
        end = 2 * change.source.turn - (change.source_speaker == "participant")
        content = Content(turns=talk.turns[max(0, end - 2) : end], fact=change.text)
        details = talk.details | {"turn": change.source.turn}
        yield Draft(f"{conversation}-{change.position + 1}", "fact", content, details, talk.authors)


def _matches(talks: list[Talk]) -> Iterator[Draft]:
    """Each line-up in which everyone spoke, beside the partner's last chat before it."""
    lineups = defaultdict(list)
    for talk in talks:
        if talk.chat.role != Chat.Role.PARTNER:
            lineups[talk.chat.step].append(talk)
    for step, seats in lineups.items():
        if len(seats) == step.chats.count():
            target = next(talk for talk in seats if talk.chat.role == Chat.Role.TARGET)
            if target.earlier:
                content = Content(turns=target.earlier[-1], sides=[Passage(turns=talk.turns) for talk in seats])
                details = target.details | {"agents": [talk.agent for talk in seats], "target": seats.index(target)}
                yield Draft(step.public_id, "match", content, details, target.authors)


def _opponents(talks: list[Talk], rng: random.Random) -> Iterator[tuple[Talk, Talk]]:
    """Chats with different agents from the same session and scenario: one person's if possible, else at random."""
    groups: dict[object, dict[str, list[Talk]]] = defaultdict(lambda: defaultdict(list))
    for talk in rng.sample(talks, len(talks)):
        details, is_within = talk.details, len(talk.chat.step.session.order) > 1
        group = details["scenario"] or (details["session"], details["participant"] if is_within else "")
        groups[group][talk.agent].append(talk)
    for by_agent in groups.values():
        for row in zip_longest(*(by_agent[name] for name in sorted(by_agent))):
            yield from combinations(filter(None, row), 2)


def _pairs(a: Talk, b: Talk, kind: Kind) -> Iterator[Draft]:
    details = shared_details(a.details, b.details)
    authors = tuple(dict.fromkeys([*a.authors, *b.authors]))
    if kind == "conversation_pair":
        yield Draft(
            f"{a.chat.conversation}|{b.chat.conversation}",
            kind,
            Content(sides=[a.passage(), b.passage()]),
            details,
            authors,
        )
        return
    for turn, replies in enumerate(zip(a.replies, b.replies, strict=False), start=1):
        content = Content(sides=[a.passage(turn), b.passage(turn)])
        yield Draft("|".join(map(str, replies)), kind, content, details | {"turn": turn}, authors)
