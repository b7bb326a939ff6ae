import json
import logging

import pytest
from django.urls import reverse

from eightseats.operations.core.logs import JsonLines, TextLines

SECRET = "Zq9-x_Tk81mm:LLw2"
WORD = "Zq9xTk81mmLLw2"


def record(text, **extra):
    try:
        raise ValueError(text)
    except ValueError as error:
        fields = {"name": "django.request", "levelname": "ERROR", "msg": "Failed: %s", "args": (text,)}
        return logging.makeLogRecord(fields | {"exc_info": (ValueError, error, error.__traceback__)} | extra)


@pytest.mark.parametrize("formatter", [JsonLines, TextLines])
@pytest.mark.parametrize(
    "text",
    [
        lambda: reverse("join", args=[WORD]),
        lambda: reverse("api:join", args=[WORD]),
        lambda: reverse("unsubscribe", args=[SECRET]),
        lambda: reverse("calendar-feed", args=[WORD]),
        lambda: reverse("account_reset_password_from_key", kwargs={"uidb36": "1", "key": WORD}),
        lambda: f"GET /accounts/callback/?code={WORD}&state=1",
        lambda: f"Cannot connect to redis://:{WORD}@redis:6379/0",
        lambda: f"Authorization: Bearer {WORD}",
        lambda: f"Max retries exceeded with url: /services/T1/B2/{WORD} (Caused by a timeout)",
        lambda: f"duplicate key\nDETAIL:  Key (session_key)=({WORD}) already exists.",
        lambda: "the mail server refused a-known-Zq9-password",
    ],
)
def test_no_secret_reaches_a_line_or_its_traceback(formatter, text):
    line = formatter(secrets=["", "a-known-Zq9-password"]).format(record(text()))

    assert ("Zq9" in line, "[hidden]" in line, "ValueError" in line) == (False, True, True)


def test_a_record_is_one_line_of_json_whatever_its_text(rf):
    line = JsonLines(secrets=["is"]).format(record("this\n{}", status_code=500, request=rf.put("/")))

    read = json.loads(line)
    assert "\n" not in line
    assert [read[key] for key in ("level", "message", "status_code", "method")] == [
        "error",
        "Failed: this\n{}",
        500,
        "PUT",
    ]
