from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("evidence", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="forecast",
            name="answers",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="forecast",
            name="chance",
            field=models.FloatField(help_text="Empty where there is too little evidence.", null=True),
        ),
        migrations.AddField(
            model_name="forecast",
            name="mastery",
            field=models.TextField(
                default="", help_text="A percentage for each domain, or - for no answers, with spaces."
            ),
        ),
        migrations.AddField(
            model_name="forecast",
            name="practised",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="forecast",
            name="score",
            field=models.FloatField(default=0),
        ),
        migrations.AddField(
            model_name="forecast",
            name="score_high",
            field=models.FloatField(default=0),
        ),
        migrations.AddField(
            model_name="forecast",
            name="score_low",
            field=models.FloatField(default=0),
        ),
        migrations.AddField(
            model_name="forecast",
            name="shown",
            field=models.FloatField(default=0, help_text="The percentage of the exam."),
        ),
        migrations.AddField(
            model_name="forecast",
            name="shown_objectives",
            field=models.TextField(default="", help_text="1 or 0 for each, in the blueprint's order."),
        ),
        migrations.AddField(
            model_name="sitting",
            name="result_at",
            field=models.DateTimeField(help_text="When its result was recorded.", null=True),
        ),
        migrations.AddField(
            model_name="weeklyforecast",
            name="change",
            field=models.FloatField(
                help_text="Of the score since their last week here. Empty in their first.", null=True
            ),
        ),
    ]
