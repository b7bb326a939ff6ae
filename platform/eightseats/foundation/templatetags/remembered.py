"""Django's `url` and `translate` tags, with their results remembered. A page has dozens of each."""

from django import template
from django.template import defaulttags
from django.template.base import Node, Parser, Token
from django.templatetags import i18n
from django.utils.html import conditional_escape
from django.utils.translation import get_language

from eightseats.foundation.addresses import address

register = template.Library()


class _Address(Node):
    def __init__(self, plain: defaulttags.URLNode) -> None:
        self.parts = [plain.view_name, *plain.args]

    def render(self, context: template.Context) -> str:
        url = address(*(str(part.resolve(context)) for part in self.parts))
        return conditional_escape(url) if context.autoescape else url


class _Translation(Node):
    def __init__(self, plain: i18n.TranslateNode) -> None:
        self.plain = plain
        self.texts: dict[str, str] = {}

    def render(self, context: template.Context) -> str:
        language = get_language()
        if language not in self.texts:
            self.texts[language] = self.plain.render(context)
        return self.texts[language]


@register.tag
def url(parser: Parser, token: Token) -> Node:
    plain = defaulttags.url(parser, token)
    return plain if plain.asvar or plain.kwargs else _Address(plain)


@register.tag
def translate(parser: Parser, token: Token) -> Node:
    plain = i18n.do_translate(parser, token)
    _, text, *options = token.split_contents()
    is_constant = not options and text[0] in "\"'" and not plain.filter_expression.filters
    return _Translation(plain) if is_constant else plain
