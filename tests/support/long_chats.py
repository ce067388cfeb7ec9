"""One participant who chats for long, and what that stores."""

import random
import uuid

from django.apps import apps
from django.db import connection

from evalsite.studies.models import Participant
from evalsite.studies.participation import actions
from evalsite.studies.participation.screens import screen_for
from tests.support.person import Person
from tests.support.studies import load, rated, work

SYLLABLES = [first + second for first in "kstnhmrgb" for second in "aiueo"]
KANJI = "山川海空花鳥風月時計仕事週末散歩料理音楽旅行家族友達"


def words(seed, count):
    """Made-up words, a few of them Japanese. No two texts are alike, which leaves nothing to save but real repeats."""
    rng = random.Random(seed)
    made = ("".join(rng.choices(KANJI if rng.random() < 0.1 else SYLLABLES, k=rng.randint(1, 3))) for _ in range(count))
    return " ".join(made) + "."


def reply(turn):
    return f"{words(turn.seed, 40)}\n\n**{words(-turn.seed - 1, 3)}** {words(turn.seed + 1, 30)}"


def long_study(slug, memory, turns, days=1, **options):
    """With a turn and a day to spare, so that the chat is still going on."""
    agent = {"model": {"backend": "python", "name": f"{__name__}.reply"}, "memory": memory}
    sessions = [{"repeat": days - 1, "steps": [rated(turns, **options)]}] if days > 1 else []
    sessions.append({"steps": [rated(turns + 2, **options)]})
    return load(slug=slug, agents={"only": agent | {"persona": ["I mend clocks."]}}, sessions=sessions)


class Talker(Person):
    """Quicker than a `Person`, since it asks for no screen between its turns."""

    def __init__(self, slug):
        super().__init__(slug)
        self.participant, self.said = Participant.objects.latest("pk"), 0

    def screen(self):
        return screen_for(self.participant, recent=True, with_earlier=False)

    def talk(self, turns):
        chat = self.screen().conversations[0].id
        for _ in range(turns):
            self.said += 1
            actions.say(self.participant, chat, words(self.said, 15), uuid.uuid4().hex)
            work()

    def rate(self, skip=0):
        for form in screen_for(self.participant, with_earlier=False).forms[skip:]:
            actions.answer(self.participant, form.id, {"relevance": 2, "consistency": 2})

    def live(self, turns, days=1):
        for day in range(1, days + 1):
            self.talk(turns)
            self.rate()
            if day < days:
                actions.advance(self.participant, self.screen().step)


def stored_bytes():
    """In all rows of the database, without indexes."""
    total = 0
    with connection.cursor() as cursor:
        for model in apps.get_models(include_auto_created=True):
            if model._meta.managed and not model._meta.proxy:
                cursor.execute(f"SELECT * FROM {model._meta.db_table}")
                cells = (cell for row in cursor.fetchall() for cell in row if cell is not None)
                total += sum(len(cell if isinstance(cell, bytes) else str(cell).encode()) for cell in cells)
    return total
