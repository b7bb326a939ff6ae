"""Which options a written answer names."""

import re
from collections.abc import Sequence

from assessments.quizzes.core.banks.bank import Unusable

_PREFIX = re.compile(
    r"^[^\w(`$+/.-]*+(?:- )?(?:(?:the )?(?:correct |right )?(?:answers?|options?|choices?)\b[ :]*(?:is|are)?[ :]*)*",
    re.I,
)
_LABEL = r"[(\[]?(?:[A-Za-z]|\d{1,2})\b[)\]]?"
_LABELS = re.compile(
    rf"({_LABEL}(?:(?:\s*(?:,? and |,? & |[,;/+&>→]|->)\s*|(?<![)\]]) | (?=\([A-Za-z]\)))(?:Option )?{_LABEL})*)"
    r"(?:\s*$|\s+[\u2600-\u27bf\U0001f300-\U0001faff]\ufe0f?$"
    r"|(?<=[)\]])|[.:,](?:\s|$)|\s*[-–—(✓✔✅]\s?|\s+(?:is|are) (?:the )?(?:correct|right|best))"
)
_LETTERS_AS_CODE = re.compile(r"`([A-H](?:(?:, ?| and | & )[A-H])*[.)]?|[A-H][.)] [^`]+)`")
_DISCUSSED = re.compile(r"\W{0,8}(?:Option )?([A-H]|[a-h](?=[.):]))\b[.):]? ?(.*)")
_CALL = re.compile(
    r"\W*(?:(?:this )?is )?(?:(?P<right>correct)|incorrect|wrong|not correct)(?:$|\W\W|\W$|[.:,]| because)"
)
_SIGN = re.compile("(?P<right>[✅✓✔])|[❌✗✘]")
_WANTED = re.compile(
    r"(?:choose|select|pick|which|what)(?: the| best)? \W{0,3}(two|three|four|[234])\b(?!-)", re.IGNORECASE
)
_SEVERAL = re.compile(r"all that apply|(?:select|choose|check) all|multiple (?:answers|select)", re.IGNORECASE)


def bare(text: str) -> str:
    text = re.sub(r"\*\*|\|\|(?=\w)|(?<=\w)\|\||</?(?:b|strong|em|i|p|span)\b[^<>]*>", "", text[:2000]).strip()
    text = _PREFIX.sub("", re.sub(r"^([*_]+)(.+)\1$", r"\2", text)).strip()
    return _LETTERS_AS_CODE.sub(r"\1", text)


def beyond(line: str, option: str) -> str:
    """What an answer's line says after it has named the option. Letters mean nothing once options are shuffled."""
    text = bare(line)
    labels = _LABELS.match(text)
    rest = text[labels.end() :].strip() if labels else text
    if rest.startswith(option) and re.match(r"$|[.:]| [-–—]", rest[len(option) :]):
        rest = rest[len(option) :]
    elif len(text.split()) < 2:
        return ""
    return ("(" * bool(labels and labels[0].endswith("(")) + rest).lstrip(" .:-–—")


def words(text: str) -> str:
    """For comparing texts. Signs stay, since they may be all that tells two options apart."""
    return " ".join(re.sub(r"[*`\\]", "", text).casefold().split()).rstrip(".")


def wanted(stem: str) -> int:
    """How many answers the question asks for: 0 if it doesn't say, and -1 for any number."""
    if found := _WANTED.search(stem):
        return {"two": 2, "three": 3, "four": 4}.get(found[1].lower()) or int(found[1])
    return -1 if _SEVERAL.search(stem) else 0


def named(lines: Sequence[str], labels: Sequence[str], options: Sequence[str], *, several: bool) -> list[int]:
    """The first line names options by label or by text. Lines beneath it may name more in the same way."""
    texts = [words(option) for option in options]
    if (picks := _judged(lines, labels, texts)) is not None:
        return picks
    picks = _in_line(bare(lines[0]), labels, texts, several)
    for line in lines[1:] if picks else ():
        found = re.match(r"\(?(\w)[.):]\s*(.*)", bare(line))
        if not found or found[1].lower() not in labels or re.search(r"(?i)❌|✗|\b(incorrect|wrong)\b", line):
            break
        index = labels.index(found[1].lower())
        if index <= picks[-1] or not (several or words(found[2]) == texts[index]):
            break
        picks.append(index)
    # A list of every option discusses them, and doesn't say which is right.
    return [] if len(picks) == len(options) and len(_in_line(bare(lines[0]), labels, texts, several)) == 1 else picks


def _judged(lines: Sequence[str], labels: Sequence[str], texts: Sequence[str]) -> list[int] | None:
    """An answer may go through the options and call each right or wrong. None, if it doesn't open so."""
    parts = [part for line in lines for part in re.split(r"(?<=[.;]) (?=[A-H] is )", line[:2000].replace("*", ""))]
    calls: dict[int, bool] = {}
    for part in parts:
        found = _DISCUSSED.match(part)
        if found and found[1].lower() in labels:
            index = labels.index(found[1].lower())
            call = _CALL.match(words(found[2]).removeprefix(texts[index])) or _SIGN.search(part)
            if call:
                calls.setdefault(index, bool(call["right"]))
        if not calls:
            return None
    return None if list(calls.values()) == [True] else [index for index, right in calls.items() if right]


def _in_line(line: str, labels: Sequence[str], texts: Sequence[str], several: bool) -> list[int]:
    said = words(line)
    if (own := said.strip("().")) in labels and len(own) > 1:
        return [_position(own, labels)]
    if found := _LABELS.match(line):
        given = re.findall(r"\b(?:[a-z]|\d{1,2})\b", found[1].lower())
        if all(label in labels for label in given) and not (texts.count(said) == 1 and len(said) > 2):
            picks = _checked([_position(label, labels) for label in given], line[found.end() :], texts)
            return picks if picks[1:] else [*picks, *_further(picks[0], line[found.end() :], labels, texts, several)]
    if said and texts.count(said) == 1:
        return [texts.index(said)]
    if (run := re.match(r"[A-H]{2,6}(?=$|[.:]| [-–—(])|[A-H][a-h]$", line)) and set(run[0].lower()) <= set(labels):
        return [_position(label, labels) for label in dict.fromkeys(run[0].lower())]
    if said[:1] in labels and said[1:2] == " " and said[2:].startswith(texts[labels.index(said[0])]):
        return [_position(said[0], labels)]
    opening = [index for index, text in enumerate(texts) if text and re.match(r"[.:]| [-–—(]", said.removeprefix(text))]
    if len(opening) == 1 and said.startswith(texts[opening[0]]):
        return opening
    parts = re.split(r", and |, | and |; ", said)
    return [texts.index(part) for part in parts] if len(parts) > 1 and set(parts) <= set(texts) else []


def _position(label: str, labels: Sequence[str]) -> int:
    if labels.count(label) > 1:
        raise Unusable(f"two of its options are labelled {label.upper()}")
    return labels.index(label)


def _checked(picks: list[int], rest: str, texts: Sequence[str]) -> list[int]:
    """The text after a label may repeat the option, or contradict it."""
    said = words(rest).lstrip(" -–—")
    repeated = said if said in texts else said.removesuffix(")")
    if len(picks) == 1 and repeated and repeated in texts and repeated != texts[picks[0]]:
        raise Unusable("its answer gives one option's letter and another's text")
    return list(dict.fromkeys(picks))


def _further(first: int, rest: str, labels: Sequence[str], texts: Sequence[str], several: bool) -> list[int]:
    """After one label and its words, the line may go on to the next: "A (this) and C (that)"."""
    said = words(rest).lstrip(" -–—(")
    if not (several or said.startswith(texts[first])):
        return []
    picks = []
    for found in re.finditer(r"([,;&]| and)? \(?(\w)(?:[.):] | \(| [-–—] )", said):
        index = labels.index(found[2]) if found[2] in labels else first
        echoed = said.startswith(texts[index][:20], found.end())
        joined = (echoed or several) if found[1] else echoed and found.start() <= len(texts[first]) + 1
        denied = re.search(r"\b(incorrect|wrong)\b", said[found.end() :].removeprefix(texts[index]))
        if index > first and joined and not denied:
            picks.append(index)
    return list(dict.fromkeys(picks))
