import uuid

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("blueprints", "0001_initial"),
        ("jobs", "0001_initial"),
        ("packs", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="PackExport",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("uuid", models.UUIDField(default=uuid.uuid4, editable=False, unique=True)),
                ("file", models.FileField(blank=True, upload_to="pack-exports")),
                (
                    "faults",
                    models.JSONField(
                        default=list, help_text="What an import would refuse, such as a link to a page here."
                    ),
                ),
                ("created_at", models.DateTimeField()),
                (
                    "exam",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="blueprints.exam"
                    ),
                ),
                (
                    "job",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="jobs.job"
                    ),
                ),
            ],
            options={
                "ordering": ["-id"],
            },
        ),
    ]
