import django.db.models.deletion
from django.db import migrations, models

import courses.models.lessons


class Migration(migrations.Migration):
    dependencies = [
        ("blueprints", "0001_initial"),
        ("courses", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="course",
            name="edition",
            field=models.CharField(
                default=courses.models.lessons.new_edition,
                help_text="It changes whenever its content does.",
                max_length=16,
            ),
        ),
        migrations.AddField(
            model_name="course",
            name="retired_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AlterField(
            model_name="lessonversion",
            name="revision",
            field=models.ForeignKey(
                help_text="What it was written for.",
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="blueprints.revision",
            ),
        ),
        migrations.AlterField(
            model_name="note",
            name="lesson",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="notes", to="courses.lesson"
            ),
        ),
    ]
