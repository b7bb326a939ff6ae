"""Taking an objective's wording apart into verb and subject, so that it can stand inside another sentence."""

import re
from dataclasses import dataclass

from blueprints.core.guide import Guide
from studyplans.core.prose import clipped
from studyplans.core.verbs import OFTEN_NOUNS, Ask, ask_of_gerund, ask_of_verb

HEADLINE = 140
PHRASE = 100

_SETTING = re.compile(r"^given [^,]{1,60}, |^(?:the )?candidates? (?:should|must|will|can) (?:be able to )?", re.I)
_HOW_TO = re.compile(r"^(?:(?:know|understand|learn|demonstrate) how|ability|be able) to ", re.I)
_KNOWLEDGE = re.compile(
    r"^(?:(?:demonstrate|show|have|be) )?(?:an? )?(?:(?:basic|general|working) )?"
    r"(?:knowledge of|understanding of|awareness of|aware of|familiarity with|familiar with) ",
    re.I,
)
_JOINED_WORD = re.compile(r"(?:,? (?:and/or|and|or|&) |, |/)(\w+)(?=[ ,/])", re.I)
_DETERMINER = re.compile(r" (?:an?|the|your|how|when|which|up|and) |, ", re.I)
# A word before an article, as in "Cast a column", or an adverb before a verb.
_UNLISTED_VERB = re.compile(r"([A-Z][a-z]{2,})(?:(?<=ly) ([a-z]+) | (?:an?|the) )")
_NOT_VERBS = frozenset({"about", "for", "from", "how", "inside", "what", "when", "where", "why", "with", "within"})
_QUOTED = re.compile(r"“.*”")
_ASIDE = re.compile(r" \([^()]*\)")
_EXAMPLES = re.compile(r",? (?:such as|including|for example|e\.g\.)[ ,].*|(?:[;:]| [-–—]|, which) .*")
_SENTENCE_END = re.compile(r"(?<=[a-z)]{3})(?<!etc)\. (?=[A-Z])")
_DIFFERENCES = re.compile(r"^(?:the )?differences? (?:between|among) |^(?:between|among) ", re.I)


@dataclass(frozen=True)
class Phrase:
    """`action` can follow "how to" and `subject` can follow "on". One of the two is set."""

    ask: Ask
    action: str = ""
    subject: str = ""


def headline(text: str) -> str:
    return _shortened(text, HEADLINE)


def written_as_commands(guide: Guide) -> bool:
    """Whether the guide opens its objectives with verbs, so that "Design" or "Monitor" is one too."""
    openings = [_SETTING.sub("", objective.text).partition(" ")[0].strip(",").lower() for objective in guide.objectives]
    clear = [word for word in openings if word not in OFTEN_NOUNS]
    return 2 * sum(bool(ask_of_verb(word)) for word in clear) > len(clear)


def parse(text: str, *, commands: bool) -> Phrase:
    """Wording that isn't understood is quoted, which reads well whatever it is."""
    if _QUOTED.fullmatch(text):
        return Phrase(Ask.EXPLAIN, subject=text)
    whole = _shortened(_ASIDE.sub("", text) or text, PHRASE)
    text = _SETTING.sub("", whole)
    if knowledge := _KNOWLEDGE.match(text):
        return Phrase(Ask.EXPLAIN, subject=text[knowledge.end() :])
    if how_to := _HOW_TO.match(text):
        action = text[how_to.end() :]
        return Phrase(ask_of_verb(action.partition(" ")[0].strip(",")) or Ask.OPERATE, action=action)
    if commands and (unlisted := _UNLISTED_VERB.match(text)) and not _is_known_or_no_verb(unlisted[1]):
        return Phrase(ask_of_verb(unlisted[2] or "") or Ask.OPERATE, action=text[0].lower() + text[1:])
    verbs, rest = _opening_verbs(text)
    if not verbs or not rest or (verbs[0].lower() in OFTEN_NOUNS and not commands and not _DETERMINER.match(rest)):
        gerund = ask_of_gerund(text.partition(" ")[0].strip(",")) if " " in text else None
        return Phrase(gerund or Ask.EXPLAIN, subject=f"“{whole}”")

    asks = [ask for verb in verbs if (ask := ask_of_verb(verb))]
    doing = next((ask for ask in asks if ask not in (Ask.EXPLAIN, Ask.COMPARE)), None)
    if doing or not rest.startswith(" ") or _JOINED_WORD.match(rest):
        return Phrase(doing or Ask.DECIDE, action=text[: -len(rest)].lower() + rest)
    subject = _DIFFERENCES.sub("", rest.strip())
    compares = Ask.COMPARE in asks or subject != rest.strip()
    return Phrase(Ask.COMPARE if compares else Ask.EXPLAIN, subject=subject)


def _is_known_or_no_verb(word: str) -> bool:
    return bool(ask_of_verb(word)) or word.endswith(("ing", "s")) or word.lower() in _NOT_VERBS


def _opening_verbs(text: str) -> tuple[list[str], str]:
    """The run of verbs in "Create, mount and use file systems", and what follows it."""
    first = re.match(r"\w+(?=[ ,/])", text)
    if not first or not ask_of_verb(first[0]):
        return [], text
    verbs, end = [first[0]], first.end()
    while (joined := _JOINED_WORD.match(text, end)) and ask_of_verb(joined[1]):
        verbs.append(joined[1])
        end = joined.end()
    return verbs, text[end:]


def _shortened(text: str, width: int) -> str:
    """Drop the later sentences, then the asides, then the examples, until it is short enough."""
    text = " ".join(text[: 10 * width].split())
    if len(text) > width:
        text = _SENTENCE_END.split(text)[0]
    if len(text) > width:
        text = _ASIDE.sub("", text)
    if len(text) > width and len(head := _EXAMPLES.sub("", text)) > width // 6:
        text = head
    return clipped(text if text.endswith("etc.") else text.rstrip(".:;, "), width + width // 4)
