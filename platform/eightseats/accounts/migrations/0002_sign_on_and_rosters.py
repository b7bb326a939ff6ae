import uuid

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0001_initial"),
        ("jobs", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="RosterImport",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("uuid", models.UUIDField(default=uuid.uuid4, editable=False, unique=True)),
                ("warnings", models.JSONField(default=list)),
                ("new_teams", models.JSONField(default=list)),
                ("created_at", models.DateTimeField()),
            ],
            options={
                "ordering": ["-created_at", "-id"],
            },
        ),
        migrations.CreateModel(
            name="RosterLine",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("where", models.TextField()),
                ("email", models.TextField(blank=True)),
                ("name", models.TextField(blank=True)),
                ("team", models.TextField(blank=True)),
                (
                    "role",
                    models.CharField(
                        choices=[("learner", "Learner"), ("lead", "Lead"), ("author", "Author"), ("admin", "Admin")],
                        max_length=10,
                    ),
                ),
                (
                    "outcome",
                    models.CharField(
                        choices=[("invite", "invite"), ("join", "add to the team"), ("skip", "skip")], max_length=10
                    ),
                ),
                ("remark", models.TextField(blank=True)),
                ("done", models.BooleanField(default=False)),
                ("unmailed", models.BooleanField(default=False)),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.AddField(
            model_name="auditentry",
            name="about",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="person",
            name="former_names",
            field=models.JSONField(default=list, editable=False, help_text="So that erasing them finds these too."),
        ),
        migrations.AddField(
            model_name="person",
            name="session_epoch",
            field=models.PositiveIntegerField(default=0, editable=False, help_text="Raising it ends every session."),
        ),
        migrations.AddField(
            model_name="site",
            name="allowed_domains",
            field=models.JSONField(blank=True, default=list, help_text="Of new accounts. Empty allows any."),
        ),
        migrations.AddField(
            model_name="site",
            name="open_to_domains",
            field=models.BooleanField(
                default=False,
                help_text="Whether single sign-on from an allowed domain makes a learner with no invitation.",
            ),
        ),
        migrations.AddIndex(
            model_name="person",
            index=models.Index(fields=["name", "email"], name="people_by_name"),
        ),
        migrations.AddField(
            model_name="rosterimport",
            name="confirmed_by",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="rosterimport",
            name="job",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="jobs.job"
            ),
        ),
        migrations.AddField(
            model_name="rosterline",
            name="roster",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="lines", to="accounts.rosterimport"
            ),
        ),
    ]
