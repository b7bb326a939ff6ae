import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("blueprints", "0001_initial"),
        ("scenarios", "0001_initial"),
    ]

    operations = [
        migrations.AlterField(
            model_name="version",
            name="html",
            field=models.JSONField(),
        ),
        migrations.AlterField(
            model_name="version",
            name="revision",
            field=models.ForeignKey(
                help_text="What it was written for.",
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="blueprints.revision",
            ),
        ),
    ]
