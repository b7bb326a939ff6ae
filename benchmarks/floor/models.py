"""The floor's one table."""

from typing import ClassVar

from django.db import models


class Row(models.Model):
    owner = models.IntegerField(db_index=True)
    title = models.CharField(max_length=100)
    minutes = models.IntegerField()

    objects: ClassVar[models.Manager["Row"]] = models.Manager()

    def __str__(self) -> str:
        return self.title
