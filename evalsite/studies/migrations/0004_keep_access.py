from typing import Any

from django.conf import settings
from django.db import migrations


def keep_access(apps: Any, schema_editor: Any) -> None:
    """Every login could see every study."""
    staff = list(apps.get_model(settings.AUTH_USER_MODEL).objects.filter(is_staff=True, is_superuser=False))
    for study in apps.get_model('studies', 'Study').objects.all():
        study.researchers.add(*staff)


class Migration(migrations.Migration):

    dependencies = [('studies', '0003_researchers')]

    operations = [migrations.RunPython(keep_access, migrations.RunPython.noop)]
