"""What `retrieve` adds to a reply as the earlier turns grow, through the database and the real embedding model."""

from argparse import ArgumentParser
from importlib import import_module
from itertools import cycle, product
from statistics import median

from agents.dialogue import SPEAKERS, Utterance
from benchmarks.harness import own_database
from tests.support.life import script

LINES = [line["say"] for week in script("en") for line in week["lines"]]
PER_CHAT, REPLIES = 40, 9


def seconds(method: str, turns: int) -> float:
    """The median time from a message to its stored reply, with a model that takes none."""
    support, store, models = map(
        import_module, ("tests.support.long_chats", "agents.memory_log.store", "agents.models")
    )
    support.long_study(slug := f"{method}-{turns}", method, REPLIES)
    person = support.Talker(slug)
    conversation = models.Conversation.objects.get(public_id=person.screen().conversations[0].id)
    memory = store.open_memory(conversation.memory, conversation.version.config, 1, urgent=True)
    texts = [
        f"{first} {second} ({number})" for number, (first, second) in zip(range(turns), cycle(product(LINES, LINES)))
    ]
    for number, (text, speaker) in enumerate(zip(texts, cycle(SPEAKERS))):
        memory.episode = 1 + number // PER_CHAT
        memory.record("hear", speaker, text, Utterance(speaker, text))
    store.append(conversation.memory, memory.new_changes, after=len(memory.log) - turns)
    models.Conversation.objects.filter(pk=conversation.pk).update(episode=memory.episode + 1)
    if method == "retrieve":
        memory.models.embed(texts)
    person.talk(REPLIES)
    made = conversation.messages.filter(reply__status="done").values_list("sent_at", "reply__finished_at")
    if len(made) < REPLIES:
        raise RuntimeError("A reply failed.")
    return float(median((finished - sent).total_seconds() for sent, finished in made))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, nargs="+", default=[200, 2000])
    sizes = parser.parse_args().turns
    own_database.set_up()
    for turns in sizes:
        plain, searching = seconds("fixed", turns), seconds("retrieve", turns)
        print(f"{turns:,} turns: {searching * 1000:.0f} ms, {searching / plain:.1f} times `fixed`.", flush=True)


if __name__ == "__main__":
    main()
