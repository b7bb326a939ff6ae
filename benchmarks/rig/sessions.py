"""Signing people in without their passwords."""

from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser
from django.test import Client


def sign_in(person: AbstractBaseUser) -> str:
    """Their session's cookie."""
    client = Client()
    client.force_login(person)  # type: ignore[arg-type]  # the floor has its own model of a user
    return f"{settings.SESSION_COOKIE_NAME}={client.cookies[settings.SESSION_COOKIE_NAME].value}"
