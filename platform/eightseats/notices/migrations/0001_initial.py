import uuid

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Message",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("uuid", models.UUIDField(default=uuid.uuid4, editable=False, unique=True)),
                ("key", models.CharField(max_length=100)),
                ("subject", models.CharField(max_length=250)),
                ("body", models.JSONField()),
                ("action", models.CharField(max_length=100)),
                ("path", models.CharField(max_length=300)),
                ("created_at", models.DateTimeField()),
                ("read_at", models.DateTimeField(null=True)),
                (
                    "mail",
                    models.CharField(
                        choices=[("none", "None"), ("waiting", "Waiting"), ("sent", "Sent"), ("failed", "Failed")],
                        default="none",
                        max_length=10,
                    ),
                ),
                ("tries", models.PositiveSmallIntegerField(default=0)),
                (
                    "next_try_at",
                    models.DateTimeField(
                        db_index=True, help_text="Also the lease of whoever is sending it.", null=True
                    ),
                ),
                ("error", models.TextField(blank=True)),
                (
                    "person",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="messages",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["-created_at", "-id"],
                "indexes": [
                    models.Index(
                        condition=models.Q(("error", ""), _negated=True), fields=["created_at"], name="troubled_mail"
                    )
                ],
                "constraints": [models.UniqueConstraint(fields=("key", "person"), name="one_message_a_key")],
            },
        ),
        migrations.CreateModel(
            name="Webhook",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("uuid", models.UUIDField(default=uuid.uuid4, editable=False, unique=True)),
                ("service", models.CharField(choices=[("slack", "Slack"), ("teams", "Teams")], max_length=10)),
                ("host", models.CharField(max_length=2000)),
                ("sealed_url", models.TextField(help_text="A secret, which is never shown again.")),
                ("key", models.CharField(blank=True, max_length=100)),
                ("digest", models.JSONField(null=True)),
                ("queued_at", models.DateTimeField(null=True)),
                ("tries", models.PositiveSmallIntegerField(default=0)),
                ("next_try_at", models.DateTimeField(help_text="Also the lease of whoever is posting it.", null=True)),
                ("posted_at", models.DateTimeField(null=True)),
                ("error", models.TextField(blank=True)),
                (
                    "lead",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
                (
                    "team",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="accounts.team"
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("lead", "team"), name="one_webhook_a_team")],
            },
        ),
    ]
