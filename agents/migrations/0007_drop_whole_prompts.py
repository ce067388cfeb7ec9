from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("agents", "0006_fill_deltas")]

    operations = [migrations.RemoveField("reply", name) for name in ("prompt", "facts", "dropped_facts")]
