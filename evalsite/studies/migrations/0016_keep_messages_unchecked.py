"""Studies stored before messages were checked against the safety list keep their treatment."""

import json
from typing import Any

from django.db import migrations


def keep_unchecked(apps: Any, schema_editor: Any) -> None:
    protocols = apps.get_model("studies", "Protocol").objects
    for pk in list(protocols.filter(study__first_defaults=True).values_list("pk", flat=True)):
        spec = json.loads(protocols.get(pk=pk).data)
        spec.setdefault("safety", {"check": False})
        protocols.filter(pk=pk).update(data=json.dumps(spec, ensure_ascii=False, separators=(",", ":")))


class Migration(migrations.Migration):
    dependencies = [("studies", "0015_drafts_flags_and_link_parameters")]

    operations = [migrations.RunPython(keep_unchecked, migrations.RunPython.noop)]
