import uuid

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("blueprints", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Item",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("question", "Question"),
                            ("decision", "Decision"),
                            ("lab_step", "Lab Step"),
                            ("deliverable", "Deliverable"),
                        ],
                        max_length=20,
                    ),
                ),
                (
                    "retired_at",
                    models.DateTimeField(help_text="It is no longer asked. Its observations still count.", null=True),
                ),
                ("difficulty", models.FloatField(help_text="In logits, from the last fit.", null=True)),
                ("difficulty_variance", models.FloatField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Activity",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("count", models.PositiveIntegerField(default=0)),
                (
                    "person",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="activity",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Calibration",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("values", models.JSONField()),
                ("fitted_at", models.DateTimeField()),
                (
                    "exam",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="calibration", to="blueprints.exam"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Forecast",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("values", models.JSONField()),
                ("computed_at", models.DateTimeField()),
                ("last_answer_at", models.DateTimeField(null=True)),
                (
                    "confirmed_domains",
                    models.JSONField(default=list, help_text="The titles of those with confirmed hands-on work."),
                ),
                ("chance", models.FloatField(help_text="Empty where there is too little evidence.", null=True)),
                ("score", models.FloatField(default=0)),
                ("score_low", models.FloatField(default=0)),
                ("score_high", models.FloatField(default=0)),
                ("answers", models.PositiveIntegerField(default=0)),
                ("practised", models.PositiveIntegerField(null=True)),
                ("shown", models.FloatField(default=0, help_text="The percentage of the exam.")),
                (
                    "shown_objectives",
                    models.TextField(default="", help_text="1 or 0 for each, in the blueprint's order."),
                ),
                (
                    "mastery",
                    models.TextField(
                        default="", help_text="A percentage for each domain, or - for no answers, with spaces."
                    ),
                ),
                (
                    "exam",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="forecasts", to="blueprints.exam"
                    ),
                ),
                (
                    "person",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="forecasts",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "revision",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="blueprints.revision"
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("person", "exam"), name="one_forecast")],
            },
        ),
        migrations.CreateModel(
            name="ItemMapping",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("flagged", models.BooleanField(default=False)),
                (
                    "copied_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="blueprints.revision",
                    ),
                ),
                (
                    "item",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="mappings", to="evidence.item"
                    ),
                ),
                (
                    "objective",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="blueprints.objective"
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("item", "objective"), name="one_item_mapping")],
            },
        ),
        migrations.CreateModel(
            name="Observation",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("score", models.FloatField()),
                ("at", models.DateTimeField()),
                ("confirmed_at", models.DateTimeField(null=True)),
                (
                    "confirmed_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "item",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="observations", to="evidence.item"
                    ),
                ),
                (
                    "person",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="observations",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.CheckConstraint(condition=models.Q(("score__range", (0, 1))), name="score_from_0_to_1")
                ],
            },
        ),
        migrations.CreateModel(
            name="PracticeExam",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("uuid", models.UUIDField(default=uuid.uuid4, editable=False, unique=True)),
                ("provider", models.CharField(max_length=100)),
                ("taken_on", models.DateField()),
                ("questions", models.PositiveSmallIntegerField()),
                ("percent", models.FloatField(help_text="The percentage of right answers.")),
                (
                    "exam",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="blueprints.exam"
                    ),
                ),
                (
                    "person",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="practice_exams",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["-taken_on", "-id"],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("percent__range", (0, 100))), name="practice_from_0_to_100"
                    ),
                    models.UniqueConstraint(
                        fields=("person", "exam", "provider", "taken_on", "questions", "percent"),
                        name="one_practice_exam",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Sitting",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("uuid", models.UUIDField(default=uuid.uuid4, editable=False, unique=True)),
                ("day", models.DateField()),
                (
                    "outcome",
                    models.CharField(
                        choices=[
                            ("booked", "Booked"),
                            ("passed", "Passed"),
                            ("failed", "Failed"),
                            ("no_show", "No-show"),
                        ],
                        default="booked",
                        max_length=10,
                    ),
                ),
                ("score", models.FloatField(help_text="A percentage, unless it is scaled.", null=True)),
                ("scaled", models.BooleanField(default=False)),
                ("booked_at", models.DateTimeField(null=True)),
                ("result_at", models.DateTimeField(help_text="When its result was recorded.", null=True)),
                (
                    "frozen",
                    models.JSONField(help_text="Empty where there was too little evidence for a forecast.", null=True),
                ),
                (
                    "exam",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="sittings", to="blueprints.exam"
                    ),
                ),
                (
                    "person",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sittings",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["-day", "-id"],
                "constraints": [
                    models.UniqueConstraint(fields=("person", "exam", "day"), name="one_sitting_a_day"),
                    models.UniqueConstraint(
                        condition=models.Q(("outcome", "booked")), fields=("person", "exam"), name="one_booking"
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="WeeklyForecast",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("monday", models.DateField()),
                ("chance", models.FloatField()),
                ("score", models.FloatField()),
                (
                    "change",
                    models.FloatField(
                        help_text="Of the score since their last week here. Empty in their first.", null=True
                    ),
                ),
                (
                    "exam",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="blueprints.exam"
                    ),
                ),
                (
                    "person",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
            options={
                "ordering": ["monday"],
                "indexes": [models.Index(fields=["person", "exam", "monday", "change"], name="weekly_changes")],
                "constraints": [
                    models.UniqueConstraint(fields=("person", "exam", "monday"), name="one_forecast_a_week")
                ],
            },
        ),
    ]
