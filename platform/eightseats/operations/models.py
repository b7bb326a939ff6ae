"""The record of backups, for the status page."""

from django.db import models


class Backup(models.Model):
    made_at = models.DateTimeField(db_index=True)
    size = models.BigIntegerField(help_text="In bytes.")

    def __str__(self) -> str:
        return f"backup of {self.made_at}"
