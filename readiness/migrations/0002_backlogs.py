import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("readiness", "0001_initial"),
        ("studyplans", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="memo",
            name="query",
            field=models.TextField(default="", help_text="What asks the Seats page the same question."),
        ),
        migrations.AddField(
            model_name="memo",
            name="question",
            field=models.TextField(
                default="", help_text="It and the next two repeat the snapshot, which can be large."
            ),
        ),
        migrations.AddField(
            model_name="memo",
            name="recheck_on",
            field=models.DateField(help_text="Empty where no seat is held.", null=True),
        ),
        migrations.AddField(
            model_name="memo",
            name="recommendation",
            field=models.TextField(default=""),
        ),
        migrations.CreateModel(
            name="Backlog",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("overdue", models.PositiveIntegerField()),
                ("day", models.DateField()),
                ("version", models.PositiveIntegerField()),
                ("activity", models.PositiveIntegerField()),
                (
                    "plan",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="backlog", to="studyplans.plan"
                    ),
                ),
            ],
        ),
    ]
