from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("notices", "0001_initial")]

    operations = [
        migrations.RemoveField(model_name="webhook", name="url"),
        migrations.AddField(
            model_name="webhook",
            name="host",
            field=models.CharField(default="", max_length=2000),
            preserve_default=False,
        ),
        migrations.AddField(
            model_name="webhook",
            name="sealed_url",
            field=models.TextField(default="", help_text="A secret, which is never shown again."),
            preserve_default=False,
        ),
        migrations.AddIndex(
            model_name="message",
            index=models.Index(condition=~models.Q(error=""), fields=["created_at"], name="troubled_mail"),
        ),
    ]
