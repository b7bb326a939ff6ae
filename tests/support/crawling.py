"""Following the links of the pages, without a browser."""

from collections import Counter
from urllib.parse import urljoin, urlsplit

from django.urls import resolve
from selectolax.lexbor import LexborHTMLParser

from tests.support.cast import pages

EACH_KIND = 2


def crawl(person):
    """A few addresses of every kind that the person can reach by links, each with its response."""
    client, waiting, seen, kinds = pages(person), ["/today/"], {"/today/"}, Counter()
    while waiting:
        url = waiting.pop(0)
        response = client.get(url, follow=True)
        yield url, response
        for link in LexborHTMLParser(response.text).css("a[href]") if "html" in response["Content-Type"] else ():
            target = urljoin(url, link.attributes["href"]).partition("#")[0]
            if target.startswith("/") and target not in seen:
                seen.add(target)
                kinds[kind := resolve(urlsplit(target).path).view_name] += 1
                if kinds[kind] <= EACH_KIND:
                    waiting.append(target)
