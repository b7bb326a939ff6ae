import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("scoresheets", "0001_initial"),
        ("studyplans", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="task",
            name="sheet",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="scoresheets.scoresheet"
            ),
        ),
    ]
