from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("blueprints", "0001_initial"),
        ("evidence", "0003_activity"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddIndex(
            model_name="weeklyforecast",
            index=models.Index(fields=["person", "exam", "monday", "change"], name="weekly_changes"),
        ),
    ]
