"""Instants as numbers, for reads so long that making a datetime for each row would be most of the work."""

from typing import Any

from django.db.models import FloatField, Func


class Seconds(Func):
    """Whole seconds since 1970."""

    output_field = FloatField()
    template = "floor(date_part('epoch', %(expressions)s))"

    def as_sqlite(self, compiler: Any, connection: Any, **more: Any) -> Any:
        template = "round((julianday(substr(%(expressions)s, 1, 19)) - 2440587.5) * 86400)"
        return self.as_sql(compiler, connection, template=template, **more)
