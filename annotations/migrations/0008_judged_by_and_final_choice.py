from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('annotations', '0007_numbers_and_signs'),
    ]

    operations = [
        migrations.AddField(
            model_name='finalanswer',
            name='choice',
            field=models.CharField(blank=True, max_length=3),
        ),
        migrations.AddField(
            model_name='judge',
            name='answered_by',
            field=models.TextField(blank=True),
        ),
        migrations.AlterField(
            model_name='judge',
            name='state',
            field=models.CharField(choices=[('waiting', 'Waiting'), ('started', 'Started'), ('paused', 'Paused'), ('changed', 'Changed')], default='waiting', max_length=10),
        ),
    ]
