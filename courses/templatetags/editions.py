"""`{% shared name=subject %}…{% endshared %}`: markup that is rendered once for each subject and locale.

It is kept on the subject, and so lasts as long as that does. Nothing but the subject can be seen inside the block, so
one person's data can't reach another through it.
"""

from django import template
from django.template.base import FilterExpression, Node, NodeList, Parser, Token, token_kwargs

from eightseats.foundation.core.language import current_locale

register = template.Library()


class _Shared(Node):
    def __init__(self, name: str, subject: FilterExpression, nodelist: NodeList) -> None:
        self.name, self.subject, self.nodelist = name, subject, nodelist

    def render(self, context: template.Context) -> str:
        subject = self.subject.resolve(context)
        kept: dict[tuple[Node, str], str] = vars(subject).setdefault("_markup", {})
        if (key := (self, current_locale())) not in kept:
            kept[key] = self.nodelist.render(context.new({self.name: subject}))
        return kept[key]


@register.tag
def shared(parser: Parser, token: Token) -> Node:
    ((name, subject),) = token_kwargs(token.split_contents()[1:], parser).items()
    nodelist = parser.parse(("endshared",))
    parser.delete_first_token()
    return _Shared(name, subject, nodelist)
