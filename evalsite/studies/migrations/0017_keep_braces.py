"""What looks like a variable in a study that was stored before there were any stays as it was written."""

import json
import re
from typing import Any

from django.db import migrations

IN_BRACES = re.compile(r"(?i)[{｛]\s*(?!(?:partner|n)\})\w[\w.\[\] -]*[}｝]")


def keep_braces(apps: Any, schema_editor: Any) -> None:
    protocols = apps.get_model("studies", "Protocol").objects
    for pk in list(protocols.values_list("pk", flat=True)):
        if IN_BRACES.search(data := protocols.get(pk=pk).data):
            spec = json.loads(data) | {"variables": False}
            protocols.filter(pk=pk).update(data=json.dumps(spec, ensure_ascii=False, separators=(",", ":")))


class Migration(migrations.Migration):
    dependencies = [("studies", "0016_keep_messages_unchecked")]

    operations = [migrations.RunPython(keep_braces, migrations.RunPython.noop)]
