import uuid

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("blueprints", "0001_initial"),
        ("jobs", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="InstalledPack",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "code",
                    models.CharField(
                        help_text="The pack's own, which outlasts a change to its exam's.", max_length=200, unique=True
                    ),
                ),
                ("version", models.PositiveIntegerField()),
                (
                    "stored_marks",
                    models.JSONField(default=dict, help_text="By each item's name, with objectives by their ids."),
                ),
                (
                    "blueprint_name",
                    models.CharField(blank=True, help_text="Of its newest revision. Notes have none.", max_length=80),
                ),
                ("blueprint_digest", models.CharField(blank=True, max_length=64)),
                (
                    "imports",
                    models.PositiveIntegerField(default=0, help_text="Of two imports at once, only one can raise it."),
                ),
                ("installed_at", models.DateTimeField()),
                (
                    "exam",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="packs", to="blueprints.exam"
                    ),
                ),
                (
                    "revision",
                    models.ForeignKey(
                        help_text="Empty where the exam has its own blueprint.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="blueprints.revision",
                    ),
                ),
            ],
        ),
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
        migrations.CreateModel(
            name="PackUpload",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("uuid", models.UUIDField(default=uuid.uuid4, editable=False, unique=True)),
                ("name", models.CharField(max_length=255)),
                ("file", models.FileField(blank=True, upload_to="packs")),
                ("faults", models.JSONField(default=list)),
                (
                    "report",
                    models.JSONField(help_text="What it would change or, once finished, what it did.", null=True),
                ),
                ("created_at", models.DateTimeField()),
                ("confirmed_at", models.DateTimeField(null=True)),
                ("finished_at", models.DateTimeField(null=True)),
                (
                    "exam",
                    models.ForeignKey(
                        help_text="For notes, or once done.",
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="blueprints.exam",
                    ),
                ),
                (
                    "job",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="jobs.job"
                    ),
                ),
            ],
            options={
                "ordering": ["-id"],
            },
        ),
    ]
