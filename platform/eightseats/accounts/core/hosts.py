"""The names of machines and of mail domains."""

from ipaddress import ip_address
from urllib.parse import urlsplit


def is_loopback(url: str) -> bool:
    """Whether it works on this machine only."""
    host = urlsplit(url).hostname or ""
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def domain_of(email: str) -> str:
    """In one spelling, whether it was written with accents or in Punycode."""
    domain = email.rpartition("@")[2].lower()
    try:
        return ".".join(
            each[4:].encode().decode("punycode") if each[:4] == "xn--" else each for each in domain.split(".")
        )
    except UnicodeError:
        return domain
