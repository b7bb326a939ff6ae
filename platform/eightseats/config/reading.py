"""Reading one environment variable. An empty one is unset, and a mistyped one is refused by name, without its value."""

import os
import re
from urllib.parse import parse_qs, unquote, urlsplit

from eightseats.foundation.core.refusal import Refusal

_SWITCH = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(("false", "no", "off", "0"), False)


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def items(name: str) -> list[str]:
    return [item.strip() for item in text(name).split(",") if item.strip()]


def switch(name: str, *, default: bool) -> bool:
    if text(name) and text(name).lower() not in _SWITCH:
        raise Refusal(f"{name} must be true or false")
    return _SWITCH.get(text(name).lower(), default)


def number(name: str, *, default: int) -> int:
    if text(name) and not text(name).isdecimal():
        raise Refusal(f"{name} must be a whole number")
    return int(text(name) or default)


def host_names(name: str) -> list[str]:
    if not all(re.fullmatch(r"\*|[\w.-]+|\[[\da-fA-F:.]+\]", host) for host in items(name)):
        raise Refusal(f"{name} takes host names with commas, such as seats.example.org, with no https:// and no port")
    return items(name)


def url(name: str, *schemes: str) -> str:
    if not (given := text(name)):
        return ""
    try:
        parts = urlsplit(given)
        sound = parts.scheme in schemes and not parts.fragment and ("," in parts.netloc or parts.port != 0)
    except ValueError:
        sound = False
    if not sound:
        raise Refusal(
            f"{name} must look like {schemes[0]}://user:password@host:port, with the password percent-encoded"
        )
    return given


def bucket(name: str) -> dict[str, str]:
    """The options of django-storages, from https://KEY:SECRET@HOST/BUCKET/FOLDER?region=REGION."""
    if not (given := url(name, "https", "http")):
        return {}
    parts = urlsplit(given)
    bucket_name, _, folder = parts.path.strip("/").partition("/")
    if not (parts.username and parts.password and parts.hostname and bucket_name):
        raise Refusal(f"{name} must look like https://KEY:SECRET@HOST/BUCKET, with the secret percent-encoded")
    return {
        "endpoint_url": f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}",
        "access_key": unquote(parts.username),
        "secret_key": unquote(parts.password),
        "bucket_name": bucket_name,
        "location": unquote(folder),
        "region_name": parse_qs(parts.query).get("region", ["us-east-1"])[0],
    }


def passwords() -> list[str]:
    """Those in the services' addresses, and any variable that is named as one, for the logs to leave out."""
    addresses = (text(name) for name in ("DATABASE_URL", "REDIS_URL", "EMAIL_URL", "S3_URL"))
    found = [unquote(urlsplit(address).password or "") for address in addresses]
    return [*found, *(value for name, value in os.environ.items() if name.endswith(("_SECRET", "_PASSWORD")))]
