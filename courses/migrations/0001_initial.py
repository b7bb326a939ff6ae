import uuid

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import courses.models.lessons


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("blueprints", "0001_initial"),
        ("quizzes", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="ImageFile",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("digest", models.CharField(max_length=64, unique=True)),
                ("media_type", models.CharField(max_length=20)),
                ("data", models.BinaryField()),
            ],
        ),
        migrations.CreateModel(
            name="Course",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("slug", models.SlugField(unique=True)),
                ("key", models.CharField(blank=True, help_text="Its id in the pack that brought it.", max_length=200)),
                ("title", models.CharField(max_length=200)),
                ("summary", models.TextField(blank=True, max_length=2000)),
                (
                    "edition",
                    models.CharField(
                        default=courses.models.lessons.new_edition,
                        help_text="It changes whenever its content does.",
                        max_length=16,
                    ),
                ),
                ("retired_at", models.DateTimeField(null=True)),
                (
                    "exam",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="courses", to="blueprints.exam"
                    ),
                ),
                (
                    "other_exams",
                    models.ManyToManyField(
                        help_text="It is measured against these too.",
                        related_name="other_courses",
                        to="blueprints.exam",
                    ),
                ),
            ],
            options={
                "ordering": ["exam__code", "id"],
            },
        ),
        migrations.CreateModel(
            name="Lesson",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("uuid", models.UUIDField(default=uuid.uuid4, editable=False, unique=True)),
                ("position", models.PositiveIntegerField()),
                ("key", models.CharField(blank=True, help_text="Its id in the pack that brought it.", max_length=200)),
                ("title", models.CharField(max_length=200)),
                ("summary", models.TextField(blank=True)),
                ("minutes", models.PositiveIntegerField()),
                (
                    "changed_in",
                    models.PositiveIntegerField(default=1, help_text="The last version that was a material change."),
                ),
                ("retired_at", models.DateTimeField(null=True)),
                ("builds_on", models.ManyToManyField(related_name="leads_to", to="courses.lesson")),
                ("check_questions", models.ManyToManyField(related_name="checked_lessons", to="quizzes.question")),
            ],
            options={
                "ordering": ["module__course_id", "module__position", "position"],
            },
        ),
        migrations.CreateModel(
            name="LessonVersion",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveIntegerField()),
                ("source", models.JSONField()),
                ("html", models.JSONField()),
                ("created_at", models.DateTimeField()),
                ("story_html", models.JSONField(null=True)),
                (
                    "links",
                    models.JSONField(
                        default=dict, help_text="As they were saved. The lesson's own tables say what holds now."
                    ),
                ),
                (
                    "note",
                    models.CharField(blank=True, help_text="What changed, in the author's words.", max_length=200),
                ),
                ("from_pack", models.BooleanField(default=False)),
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
                    "lesson",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="versions", to="courses.lesson"
                    ),
                ),
                (
                    "revision",
                    models.ForeignKey(
                        help_text="What it was written for.",
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="blueprints.revision",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="lesson",
            name="published",
            field=models.OneToOneField(
                null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="courses.lessonversion"
            ),
        ),
        migrations.CreateModel(
            name="Module",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("position", models.PositiveIntegerField()),
                ("title", models.CharField(max_length=200)),
                (
                    "course",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="modules", to="courses.course"
                    ),
                ),
            ],
            options={
                "ordering": ["position"],
            },
        ),
        migrations.AddField(
            model_name="lesson",
            name="module",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="lessons", to="courses.module"
            ),
        ),
        migrations.CreateModel(
            name="Note",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("text", models.TextField()),
                ("saved_at", models.DateTimeField()),
                (
                    "lesson",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="notes", to="courses.lesson"
                    ),
                ),
                (
                    "person",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="lesson_notes",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Progress",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("read_at", models.DateTimeField(null=True)),
                (
                    "segment",
                    models.TextField(
                        blank=True, help_text="Where they left off, by title, which outlasts a reordering."
                    ),
                ),
                ("finished_at", models.DateTimeField(null=True)),
                (
                    "finished_version",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="courses.lessonversion",
                    ),
                ),
                (
                    "lesson",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="progress", to="courses.lesson"
                    ),
                ),
                (
                    "person",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="progress",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Explanation",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("text", models.TextField()),
                (
                    "made",
                    models.JSONField(default=list, help_text="The author's points that the learner says they made."),
                ),
                ("shared", models.BooleanField(default=False)),
                ("saved_at", models.DateTimeField()),
                (
                    "person",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="explanations",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "lesson",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="explanations", to="courses.lesson"
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("person", "lesson"), name="one_explanation_a_lesson")],
            },
        ),
        migrations.CreateModel(
            name="LessonDraft",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("uuid", models.UUIDField(default=uuid.uuid4, editable=False, unique=True)),
                (
                    "based_on",
                    models.PositiveIntegerField(help_text="The version that it started from; 0 for a new lesson."),
                ),
                ("module", models.CharField(blank=True, max_length=200)),
                ("source", models.JSONField()),
                ("links", models.JSONField()),
                ("saved_at", models.DateTimeField()),
                (
                    "author",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
                (
                    "course",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="drafts", to="courses.course"
                    ),
                ),
                (
                    "lesson",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="drafts",
                        to="courses.lesson",
                    ),
                ),
            ],
            options={
                "ordering": ["-saved_at"],
                "constraints": [models.UniqueConstraint(fields=("lesson", "author"), name="one_draft_an_author")],
            },
        ),
        migrations.CreateModel(
            name="LessonMapping",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("flagged", models.BooleanField(default=False)),
                (
                    "missing",
                    models.TextField(
                        blank=True, help_text="What the lesson leaves out. Empty when it teaches all of it."
                    ),
                ),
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
                    "lesson",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="mappings", to="courses.lesson"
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
                "constraints": [models.UniqueConstraint(fields=("lesson", "objective"), name="one_lesson_mapping")],
            },
        ),
        migrations.AddConstraint(
            model_name="lessonversion",
            constraint=models.UniqueConstraint(fields=("lesson", "number"), name="one_lesson_version_a_number"),
        ),
        migrations.AddConstraint(
            model_name="note",
            constraint=models.UniqueConstraint(fields=("person", "lesson"), name="one_note_a_lesson"),
        ),
        migrations.AddConstraint(
            model_name="progress",
            constraint=models.UniqueConstraint(fields=("person", "lesson"), name="one_progress"),
        ),
    ]
