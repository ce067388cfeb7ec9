"""Large studies in seconds: the database copies a few simulated participants with all that they did."""

from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.models import F, Field, Max, Model

from agents import queue, tasks
from agents.models import Conversation, Memory, MemoryChange, MemoryJob, Message, Reply
from agents.work import Queue
from annotations.models import Assignment, Form, Item, Judgment, Rater
from evalsite.studies.models import Chat, Complaint, Participant, Partner, Session, Step, Study
from evalsite.studies.piloting.simulation import simulate

_COPIED: tuple[type[Model], ...] = (
    *(Rater, Participant, Memory, Partner, Session, Conversation, Message, Reply, MemoryChange, MemoryJob, Complaint),
    *(Item, Form, Judgment, Assignment, Step, Step.forms.through, Chat),
)


def fill(slug: str, simulated: int, times: int) -> None:
    """Send so many simulated participants through the study, with no worker, and multiply them."""
    for _ in simulate(Study.objects.get(slug=slug), simulated):
        while queue.ready_replies(Queue.SIMULATED).exists() or queue.ready_jobs(Queue.SIMULATED).exists():
            tasks.work(Queue.SIMULATED)
    multiply(times)


@transaction.atomic
def multiply(times: int) -> None:
    """Once for a database. Every participant and item is then there so many times, and nobody is a pilot.

    The copies' rows are interleaved, as those of people who take part at the same time are.
    """
    Participant.objects.update(pilot=False, simulated=False, external_id="", key_digest="")
    Assignment.objects.filter(tally="taken_by_scripts").update(tally="taken")
    Item.objects.update(taken=F("taken") + F("taken_by_scripts"), taken_by_scripts=0)
    Memory.objects.update(recipe="", queue=Queue.PEOPLE)
    Reply.objects.update(queue=Queue.PEOPLE)
    last = {model: model._default_manager.aggregate(last=Max("pk", default=0))["last"] for model in _COPIED}

    def shifted(column: str, model: type[Model]) -> str:
        return f"{last[model]} + {column} * {times} + nth"

    def quoted(field: Field) -> str:
        return connection.ops.quote_name(str(field.column))

    def copied(field: Field) -> str:
        column = quoted(field)
        target = field.model if field.primary_key else field.related_model
        if isinstance(target, type) and target in last:
            return shifted(column, target)
        if field.name in ("public_id", "lane", "group"):
            return f"substr({column}, 1, 7) || (10000 + nth)"
        return shifted(column, Participant) if field.name == "place" else column

    with connection.cursor() as cursor:
        for model in _COPIED:
            fields, table = model._meta.concrete_fields, model._meta.db_table
            cursor.execute(
                f"INSERT INTO {table} ({', '.join(map(quoted, fields))}) "
                f"WITH RECURSIVE copies(nth) AS (SELECT 1 UNION ALL SELECT nth + 1 FROM copies WHERE nth < {times}) "
                f"SELECT {', '.join(map(copied, fields))} FROM {table} CROSS JOIN copies "
                f"WHERE nth < {times} ORDER BY 1"
            )
        for statement in connection.ops.sequence_reset_sql(no_style(), list(_COPIED)):
            cursor.execute(statement)
        if connection.vendor == "postgresql":
            cursor.execute("ANALYZE")  # as autovacuum would have while the study ran
