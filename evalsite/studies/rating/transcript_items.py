"""Items for third parties, copied from a study's transcripts."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, zip_longest

from django.db.models import QuerySet

from agents.chat.transcripts import shown_at
from agents.memory.log import CREATING
from agents.models import MemoryChange, Reply
from agents.prompts.wording import to_dialogue
from agents.turn.tells import mentioned
from annotations.items.drafts import Content, Draft, Kind, Passage, Turn, shared_details, texts_in
from evalsite.studies.models import Chat, Participant, Study


@dataclass(frozen=True)
class Talk:
    chat: Chat
    replies: list[Reply]
    messages: list[str]  # what each reply answered, with any message before it whose own reply had failed
    earlier: list[list[Turn]]
    opening: Reply | None  # it answers nothing, so it is context and never an item

    @property
    def turns(self) -> list[Turn]:
        turns = [Turn(speaker="agent", text=self.opening.text)] if self.opening else []
        if self.opening and self.chat.conversation.opening:
            turns[0]["plain"] = True
        for message, reply in zip(self.messages, self.replies, strict=True):
            turns += [Turn(speaker="participant", text=message), Turn(speaker="agent", text=reply.text)]
        return turns

    def place(self, turn: int) -> int:
        """Which of its replies, from 1, answers that turn. A turn that was given up has none of its own."""
        return sum(reply.message.turn < turn for reply in self.replies) + 1 if turn else 0

    def end(self, place: int) -> int:
        """How many of `turns` there are, up to and with the reply in that place."""
        return bool(self.opening) + 2 * place

    def version(self, reply: Reply) -> int:
        return (reply.served_version or self.chat.conversation.version).number

    @property
    def agent(self) -> str:
        return self.chat.conversation.version.agent.name

    @property
    def author(self) -> str:
        return self.chat.step.session.participant.rater.public_id

    @property
    def details(self) -> dict[str, object]:
        step = self.chat.step
        return {
            "participant": self.author,
            "session": step.session.number,
            "conversation": self.chat.conversation.public_id,
            "agent": self.agent,
            "agent_version": self.version(self.replies[-1]),
            "persona_id": self.chat.persona_id,
            "scenario": self.chat.partner.scenario,
            "pilot": int(step.session.participant.pilot),
        }

    @property
    def authors(self) -> tuple[str, ...]:
        return tuple(self.chat.step.session.participant.ids)

    def passage(self, place: int | None = None) -> Content:
        """All of it, or up to the reply in that place."""
        persona = self.chat.partner.persona
        if place is None:
            return Content(persona=persona, earlier=self.earlier, turns=self.turns)
        *before, reply = self.turns[: self.end(place)]
        return Content(persona=persona, earlier=self.earlier, turns=before, response=reply["text"])


def drafts_from(study: Study, kind: Kind, include_pilot: bool, seed: int) -> list[Draft]:
    """Each is flagged for all that it shows, since a reply gives its agent away as the context of a later one too."""
    talks = list(_talks(study, include_pilot))
    flagged: dict[str, set[str]] = defaultdict(set)
    for talk in talks:
        said = [*filter(None, [talk.opening]), *talk.replies]
        flagged[talk.author].update(word for reply in said for word in reply.flags.split("|") if word)
    drafts = _drafts(talks, kind, seed)
    for draft in drafts:
        words = sorted({word for author in draft.authors for word in flagged[author]})
        draft.details["flags"] = "|".join(mentioned("\n".join(texts_in(draft.content)), words)) if words else ""
    return drafts


def _drafts(talks: list[Talk], kind: Kind, seed: int) -> list[Draft]:
    chats = [talk for talk in talks if talk.chat.role == Chat.Role.PARTNER]
    sides = [talk for talk in talks if talk.chat.role == Chat.Role.SIDE]
    if kind == "reply":
        return [_reply(talk, reply) for talk in chats + sides for reply in talk.replies]
    if kind == "conversation":
        return [Draft(str(t.chat.conversation), kind, t.passage(), t.details, t.authors) for t in chats + sides]
    if kind == "fact":
        return [draft for talk in chats for draft in _facts(talk)]
    if kind == "match":
        return list(_matches(talks))
    opponents = [*_opponents(chats, random.Random(seed)), *_in_one_round(sides)]
    return [draft for a, b in opponents for draft in _pairs(a, b, kind)]


def consenting(study: Study, include_pilot: bool) -> QuerySet[Participant]:
    """Those who agreed that others may read their chats, and are not excluded."""
    protocols = [protocol for protocol in study.protocols.all() if protocol.spec.show_to_raters]
    return study.participants.filter(protocol__in=protocols, rater__excluded_for="", pilot__in=[False, include_pilot])


def _talks(study: Study, include_pilot: bool) -> Iterator[Talk]:
    chats = Chat.objects.filter(step__session__participant__in=consenting(study, include_pilot))
    replies, messages, unanswered = defaultdict[int, list[Reply]](list), defaultdict(list), defaultdict(list)
    given = Reply.objects.filter(message__conversation__chat__in=chats, message__dropped=False)
    given = given.annotate(at=shown_at()).select_related("message", "served_version").defer("reasoning")
    openings = {}
    for reply in given.order_by("message"):
        conversation = reply.message.conversation_id
        if reply.message.is_cue:
            openings[conversation] = reply if reply.at else None
            continue
        unanswered[conversation].append(reply.message.text)
        if reply.at:
            replies[conversation].append(reply)
            messages[conversation].append("\n\n".join(unanswered.pop(conversation)))
    so_far: dict[int, list[list[Turn]]] = {}
    related = ("conversation__version__agent", "partner", "step__session__participant__rater")
    for chat in chats.select_related(*related).order_by("pk"):
        partner, conversation = chat.partner, chat.conversation_id
        if replies[conversation]:
            backstory = [[Turn(speaker=u.speaker, text=u.text) for u in to_dialogue(one)] for one in partner.backstory]
            earlier = so_far.get(partner.pk, backstory)
            talk = Talk(chat, replies[conversation], messages[conversation], earlier, openings.get(conversation))
            if chat.role == Chat.Role.PARTNER:
                so_far[partner.pk] = [*talk.earlier, talk.turns]
            yield talk


def _reply(talk: Talk, reply: Reply) -> Draft:
    details = talk.details | {"turn": reply.message.turn, "agent_version": talk.version(reply)}
    return Draft(reply.public_id, "reply", talk.passage(talk.place(reply.message.turn)), details, talk.authors)


def _facts(talk: Talk) -> Iterator[Draft]:
    conversation = talk.chat.conversation
    changes = MemoryChange.objects.filter(memory=conversation.memory_id, source__conversation=conversation)
    for change in changes.filter(operation__in=CREATING).select_related("source").order_by("position"):
        assert change.source
        end = talk.end(talk.place(change.source.turn)) - (change.source_speaker == "participant")
        content = Content(turns=talk.turns[max(0, end - 2) : end], fact=change.text)
        details = talk.details | {"turn": change.source.turn}
        yield Draft(f"{conversation}-{change.position + 1}", "fact", content, details, talk.authors)


def _matches(talks: list[Talk]) -> Iterator[Draft]:
    """Each line-up in which everyone spoke, beside the partner's last chat before it."""
    lineups = defaultdict(list)
    for talk in talks:
        if talk.chat.role in (Chat.Role.TARGET, Chat.Role.DECOY):
            lineups[talk.chat.step].append(talk)
    for step, seats in lineups.items():
        if len(seats) == step.chats.count():
            target = next(talk for talk in seats if talk.chat.role == Chat.Role.TARGET)
            if target.earlier:
                content = Content(turns=target.earlier[-1], sides=[Passage(turns=talk.turns) for talk in seats])
                details = target.details | {"agents": [talk.agent for talk in seats], "target": seats.index(target)}
                yield Draft(step.public_id, "match", content, details, target.authors)


def _teams(talks: list[Talk], rng: random.Random) -> dict[tuple[str, str], int]:
    """A number for each person with each agent. Equal numbers meet in every session, which keeps teams independent.

    They are drawn at random among those with as many chats, so that a drop-out leaves few chats without an opponent.
    """
    chats = Counter((talk.author, talk.agent) for talk in talks)
    teams, sizes = {}, Counter[str]()
    for author, agent in sorted(rng.sample(list(chats), len(chats)), key=lambda each: -chats[each]):
        teams[author, agent] = sizes[agent]
        sizes[agent] += 1
    return teams


def _opponents(talks: list[Talk], rng: random.Random) -> Iterator[tuple[Talk, Talk]]:
    """Chats with different agents from the same scenario; or else from the same session, and one person or team."""
    teams = _teams(talks, rng)
    groups: dict[object, dict[str, list[Talk]]] = defaultdict(lambda: defaultdict(list))
    for talk in sorted(talks, key=lambda talk: teams[talk.author, talk.agent]):
        session = talk.chat.step.session
        team = talk.author if len(session.order) > 1 else teams[talk.author, talk.agent]
        groups[talk.chat.partner.scenario or (session.number, team)][talk.agent].append(talk)
    for by_agent in groups.values():
        for row in zip_longest(*(by_agent[name] for name in sorted(by_agent))):
            yield from combinations(filter(None, row), 2)


def _in_one_round(sides: list[Talk]) -> Iterator[tuple[Talk, Talk]]:
    """The sides of a comparison have answered the same messages."""
    rounds = defaultdict(list)
    for talk in sorted(sides, key=lambda talk: talk.agent):
        rounds[talk.chat.step_id].append(talk)
    for step in sorted(rounds):
        yield from combinations(rounds[step], 2)


def _pairs(a: Talk, b: Talk, kind: Kind) -> Iterator[Draft]:
    details = shared_details(a.details, b.details)
    authors = tuple(dict.fromkeys([*a.authors, *b.authors]))
    if kind == "conversation_pair":
        content = Content(sides=[a.passage(), b.passage()])
        yield Draft(f"{a.chat.conversation}|{b.chat.conversation}", kind, content, details, authors)
        return
    for turn, replies in enumerate(zip(a.replies, b.replies, strict=False), start=1):
        content = Content(sides=[a.passage(turn), b.passage(turn)])
        yield Draft("|".join(map(str, replies)), kind, content, details | {"turn": turn}, authors)
