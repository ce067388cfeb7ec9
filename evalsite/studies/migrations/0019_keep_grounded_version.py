"""Agents that were stored with the first version of `grounded` keep it."""

import json
from typing import Any

from django.db import migrations


def keep_in_agent(agent: Any) -> bool:
    memory = agent.get("memory") or {}
    is_first = memory.get("method") == "grounded" and "version" not in memory
    if is_first:
        memory["version"] = 1
    return is_first


def keep_grounded_version(apps: Any, schema_editor: Any) -> None:
    protocols = apps.get_model("studies", "Protocol").objects
    for pk in list(protocols.values_list("pk", flat=True)):
        spec = json.loads(protocols.get(pk=pk).data)
        if sum(map(keep_in_agent, (*spec["agents"].values(), *spec["decoys"].values()))):
            protocols.filter(pk=pk).update(data=json.dumps(spec, ensure_ascii=False, separators=(",", ":")))
    for version in apps.get_model("agents", "AgentVersion").objects.all():
        if keep_in_agent(version.data):
            version.save(update_fields=["data"])


class Migration(migrations.Migration):
    dependencies = [("studies", "0018_erasures_and_invitations_in_the_log")]

    operations = [migrations.RunPython(keep_grounded_version, migrations.RunPython.noop)]
