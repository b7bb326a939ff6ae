import uuid

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import assessments.quizzes.models.transfer


class Migration(migrations.Migration):
    dependencies = [
        ("blueprints", "0001_initial"),
        ("jobs", "0001_initial"),
        ("quizzes", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="BankExport",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("uuid", models.UUIDField(default=uuid.uuid4, editable=False, unique=True)),
                (
                    "type",
                    models.CharField(
                        choices=[("csv", "CSV, for a spreadsheet"), ("gift", "GIFT, for Moodle")], max_length=10
                    ),
                ),
                (
                    "name",
                    models.CharField(blank=True, help_text="The file's. Empty until it is written.", max_length=255),
                ),
                ("file", models.FileField(blank=True, upload_to=assessments.quizzes.models.transfer._exported_name)),
                ("questions", models.PositiveIntegerField(default=0)),
                ("images", models.PositiveIntegerField(default=0)),
                (
                    "left_out",
                    models.JSONField(
                        default=list, help_text="What the format can't hold: each question's id, and why."
                    ),
                ),
                ("created_at", models.DateTimeField()),
                (
                    "created_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "exam",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="blueprints.exam"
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
                "ordering": ["-created_at", "-id"],
            },
        ),
    ]
