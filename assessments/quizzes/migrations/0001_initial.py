import uuid

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import assessments.quizzes.models.transfer


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("blueprints", "0001_initial"),
        ("evidence", "0001_initial"),
        ("jobs", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Exhibit",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=30, unique=True)),
                ("file", models.FileField(upload_to="exhibits")),
            ],
        ),
        migrations.CreateModel(
            name="Attempt",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("uuid", models.UUIDField(default=uuid.uuid4, editable=False, unique=True)),
                (
                    "mode",
                    models.CharField(
                        choices=[
                            ("practice", "Practice"),
                            ("diagnostic", "Diagnostic"),
                            ("timed", "Timed"),
                            ("mock", "Mock"),
                        ],
                        max_length=20,
                    ),
                ),
                ("title", models.CharField(max_length=300)),
                (
                    "purpose",
                    models.CharField(
                        help_text="What it is for. Starting it again resumes the open one.", max_length=100
                    ),
                ),
                ("note", models.TextField(blank=True, help_text="Where the bank was too thin for the draw.")),
                ("size", models.PositiveSmallIntegerField()),
                ("started_at", models.DateTimeField()),
                ("deadline", models.DateTimeField(null=True)),
                (
                    "extra_minutes",
                    models.PositiveSmallIntegerField(default=0, help_text="The part of its time that a lead granted."),
                ),
                ("finished_at", models.DateTimeField(null=True)),
                ("right", models.PositiveSmallIntegerField(null=True)),
                (
                    "voided",
                    models.PositiveSmallIntegerField(default=0, help_text="How many of its questions don't count."),
                ),
                (
                    "person",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attempts",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "revision",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="blueprints.revision"
                    ),
                ),
            ],
            options={
                "ordering": ["-started_at", "-id"],
            },
        ),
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
        migrations.CreateModel(
            name="BankImport",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("uuid", models.UUIDField(default=uuid.uuid4, editable=False, unique=True)),
                ("name", models.CharField(max_length=255)),
                (
                    "file",
                    models.FileField(
                        blank=True,
                        help_text="Deleted once the import has ended.",
                        upload_to=assessments.quizzes.models.transfer._stored_name,
                    ),
                ),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("reading", "Reading"),
                            ("preview", "Preview"),
                            ("importing", "Importing"),
                            ("done", "Done"),
                            ("discarded", "Discarded"),
                        ],
                        default="reading",
                        max_length=10,
                    ),
                ),
                ("format", models.CharField(blank=True, max_length=100)),
                ("warnings", models.JSONField(default=list)),
                ("images", models.PositiveIntegerField(default=0)),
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
        migrations.CreateModel(
            name="ExtraTime",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("uuid", models.UUIDField(default=uuid.uuid4, editable=False, unique=True)),
                ("percent", models.PositiveSmallIntegerField()),
                ("granted_at", models.DateTimeField()),
                (
                    "granted_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "person",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="extra_time",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["person__name", "id"],
            },
        ),
        migrations.CreateModel(
            name="ImportLine",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("position", models.PositiveIntegerField()),
                ("where", models.TextField()),
                ("outcome", models.CharField(max_length=12)),
                ("reason", models.TextField(blank=True)),
                ("stem", models.CharField(blank=True, max_length=200)),
                ("category", models.CharField(blank=True, max_length=300)),
                ("codes", models.JSONField(default=list, help_text="The objectives that the file names.")),
                (
                    "suggested",
                    models.TextField(
                        blank=True, help_text="The likeliest objective's code, where the file names none."
                    ),
                ),
                (
                    "existing",
                    models.UUIDField(help_text="The question in the bank that it matches or resembles.", null=True),
                ),
                (
                    "upload",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="lines", to="quizzes.bankimport"
                    ),
                ),
            ],
            options={
                "ordering": ["position"],
            },
        ),
        migrations.CreateModel(
            name="Question",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("uuid", models.UUIDField(default=uuid.uuid4, editable=False, unique=True)),
                ("key", models.CharField(blank=True, help_text="Its id in the pack that brought it.", max_length=200)),
                (
                    "identifier",
                    models.CharField(blank=True, help_text="Its id in the bank that brought it.", max_length=200),
                ),
                ("name", models.CharField(blank=True, max_length=300)),
                ("category", models.CharField(blank=True, help_text="Where its bank filed it.", max_length=300)),
                ("tags", models.JSONField(default=list)),
                ("voided_at", models.DateTimeField(help_text="It is retired, and no answer to it counts.", null=True)),
                (
                    "doubt",
                    models.CharField(
                        blank=True, help_text="Why the answers to it point at a wrong key.", max_length=300
                    ),
                ),
                ("reserved", models.BooleanField(default=False, help_text="Asked only in mock exams.")),
                (
                    "brought_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="questions",
                        to="quizzes.bankimport",
                    ),
                ),
                (
                    "exam",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="questions", to="blueprints.exam"
                    ),
                ),
                (
                    "item",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="question", to="evidence.item"
                    ),
                ),
            ],
            options={
                "ordering": ["-id"],
            },
        ),
        migrations.CreateModel(
            name="QuestionVersion",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("source", models.JSONField()),
                ("html", models.JSONField()),
                ("created_at", models.DateTimeField()),
                (
                    "brought_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="versions",
                        to="quizzes.bankimport",
                    ),
                ),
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
                    "question",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="versions", to="quizzes.question"
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="question",
            name="current",
            field=models.OneToOneField(
                null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="quizzes.questionversion"
            ),
        ),
        migrations.CreateModel(
            name="Regrade",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("void", models.BooleanField()),
                ("reason", models.CharField(max_length=500)),
                ("changed", models.PositiveIntegerField(default=0, help_text="How many marks it has changed.")),
                ("at", models.DateTimeField()),
                (
                    "by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "job",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="jobs.job"
                    ),
                ),
                (
                    "question",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="regrades", to="quizzes.question"
                    ),
                ),
                (
                    "version",
                    models.ForeignKey(
                        help_text="Whose key counts.",
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="quizzes.questionversion",
                    ),
                ),
            ],
            options={
                "ordering": ["-id"],
            },
        ),
        migrations.CreateModel(
            name="Report",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("uuid", models.UUIDField(default=uuid.uuid4, editable=False, unique=True)),
                ("text", models.TextField()),
                ("link", models.CharField(help_text="Where the learner met the question.", max_length=200)),
                ("created_at", models.DateTimeField()),
                ("closed_at", models.DateTimeField(null=True)),
                ("reply", models.TextField(blank=True)),
                (
                    "person",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="question_reports",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "question",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="reports", to="quizzes.question"
                    ),
                ),
            ],
            options={
                "ordering": ["created_at", "id"],
            },
        ),
        migrations.CreateModel(
            name="Response",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveSmallIntegerField()),
                ("void", models.BooleanField(default=False)),
                ("order", models.JSONField(help_text="For each place, the index of the option shown there.")),
                ("answer", models.JSONField(default=list)),
                ("sequence", models.BigIntegerField(default=0)),
                ("flagged", models.BooleanField(default=False)),
                ("answered_at", models.DateTimeField(null=True)),
                ("correct", models.BooleanField(help_text="Empty until it is graded.", null=True)),
                (
                    "attempt",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="responses", to="quizzes.attempt"
                    ),
                ),
                (
                    "corrected",
                    models.ForeignKey(
                        help_text="Whose key counts since a regrade.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="quizzes.questionversion",
                    ),
                ),
                (
                    "observation",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="evidence.observation",
                    ),
                ),
                (
                    "version",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="responses",
                        to="quizzes.questionversion",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.AddIndex(
            model_name="attempt",
            index=models.Index(condition=models.Q(("finished_at", None)), fields=["deadline"], name="open_deadlines"),
        ),
        migrations.AddConstraint(
            model_name="attempt",
            constraint=models.UniqueConstraint(
                condition=models.Q(("finished_at", None)), fields=("person", "purpose"), name="one_open_attempt"
            ),
        ),
        migrations.AddConstraint(
            model_name="bankimport",
            constraint=models.UniqueConstraint(
                condition=models.Q(("state", "importing")), fields=("exam",), name="one_import_at_a_time"
            ),
        ),
        migrations.AddConstraint(
            model_name="importline",
            constraint=models.UniqueConstraint(fields=("upload", "position"), name="one_line_a_place"),
        ),
        migrations.AddConstraint(
            model_name="question",
            constraint=models.UniqueConstraint(
                condition=models.Q(("key", ""), _negated=True), fields=("exam", "key"), name="one_question_a_key"
            ),
        ),
        migrations.AddConstraint(
            model_name="report",
            constraint=models.UniqueConstraint(
                condition=models.Q(("closed_at", None)), fields=("question", "person"), name="one_open_report"
            ),
        ),
        migrations.AddConstraint(
            model_name="response",
            constraint=models.UniqueConstraint(fields=("attempt", "number"), name="one_response_a_place"),
        ),
    ]
