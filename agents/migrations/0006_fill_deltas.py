from typing import Any

from django.db import migrations

from agents.prompts.deltas import Base, Chains, Given

CHUNK = 100  # whole prompts in memory at once


def _replies(apps: Any) -> tuple[Any, list[tuple[int, str]]]:
    replies = apps.get_model("agents", "Reply").objects
    return replies, list(replies.order_by("lane", "pk").values_list("pk", "lane"))


def to_deltas(apps: Any, schema_editor: Any) -> None:
    replies, order = _replies(apps)
    lane, base_id, base = None, None, Base()
    for start in range(0, len(order), CHUNK):
        chunk = list(replies.filter(pk__in=dict(order[start : start + CHUNK])).order_by("lane", "pk"))
        for reply in chunk:
            if reply.lane != lane:
                lane, base_id, base = reply.lane, None, Base()
            given = Given(reply.prompt, reply.facts, reply.dropped_facts)
            reply.base_id, reply.delta = base_id, base.delta_to(given)
            reply.has_dropped_facts = bool(given.dropped_facts)
            after = base.then(reply.delta)
            if after.given != given:
                raise RuntimeError(f"The prompt of reply {reply.public_id} would not be kept exactly.")
            if reply.status == "done":
                base_id, base = reply.pk, after
        replies.bulk_update(chunk, ["base", "delta", "has_dropped_facts"])


def to_whole_prompts(apps: Any, schema_editor: Any) -> None:
    replies, order = _replies(apps)
    chains = Chains({pk: (base, delta) for pk, base, delta in replies.values_list("pk", "base", "delta")})
    for pk, _lane in order:
        replies.filter(pk=pk).update(**vars(chains.at(pk).given))


class Migration(migrations.Migration):
    dependencies = [("agents", "0005_prompts_as_deltas")]

    operations = [migrations.RunPython(to_deltas, to_whole_prompts)]
