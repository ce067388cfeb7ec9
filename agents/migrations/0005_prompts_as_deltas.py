import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("agents", "0004_ranges_openings_and_groups")]

    operations = [
        migrations.AddField("reply", "delta", models.TextField(blank=True)),
        migrations.AddField("reply", "has_dropped_facts", models.BooleanField(default=False)),
        migrations.AddField(
            "reply",
            "base",
            models.ForeignKey(
                db_constraint=False,
                null=True,
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="+",
                to="agents.reply",
            ),
        ),
    ]
