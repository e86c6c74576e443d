"""Numbers written in words, and the scales (thousand, млн, k) that multiply a number.

The functions take folded text. The words are in vocabulary/*/numbers.yaml.
"""

from collections.abc import Iterator
from decimal import Decimal

from contract_assets.language import vocabulary
from contract_assets.language.folding import fold_letters
from contract_assets.language.patterns import any_of, lazy


def _values(key: str) -> dict[str, str]:
    return {fold_letters(word): value for word, value in vocabulary.meanings("numbers", key).items()}


def _words(key: str) -> set[str]:
    return set(map(fold_letters, vocabulary.words("numbers", key)))


VALUES = {word: int(value) for word, value in _values("numbers").items()}
SCALES = {word: int(value) for word, value in _values("scales").items()}
LETTER_SCALES = _values("letter_scales")
_EVERY_SCALE = _values("scales") | _values("figure_scales") | LETTER_SCALES
_HALVES, _HUNDRED, _JOINERS, _UNITS = map(_words, ("halves", "hundred", "joiners", "units"))
_ADDENDS = _values("numbers") | _values("fractions") | dict.fromkeys(_HALVES, "0.5")
_NUMBER_WORDS = {*_ADDENDS, *SCALES, *_HUNDRED}
_LINKING_WORDS = _JOINERS | {word for half in _HALVES for word in half.replace("-", " ").split()}

# Any scale after a figure. It fits folded text, and other text if case is ignored.
_SCALE_SPELLINGS = {*_EVERY_SCALE, *vocabulary.meanings("numbers", "scales")}
SCALE = rf"(?:{any_of(_SCALE_SPELLINGS)}(?![^\W\d_]))"
# An abbreviation may take a full stop, which after any other scale ends the sentence.
_ABBREVIATIONS = (word for word in _EVERY_SCALE if 3 <= len(word) <= 5)
SCALE_WITH_STOP = rf"(?:{any_of(_ABBREVIATIONS)}\.|{SCALE})"
SCALE_OPENINGS = {word[:3] for word in _EVERY_SCALE}

_WORD = lazy(rf"{any_of(_HALVES)}(?=[ -]{any_of(SCALES)})|[^\W\d_]+")
_LONGEST_NUMBER = 200  # In characters.


def scale_of(word: str | None) -> int:
    """What a scale multiplies by, in any case and with or without its full stop. 1 if it is no scale."""
    return int(_EVERY_SCALE.get(fold_letters((word or "").lower().rstrip(".")), 1))


def in_words(value: int, language: str, *, ordinal: bool = False) -> str:
    """A number from 0 to 999 written out in `en` or `ru`: "forty-second", «двести сорок два»."""
    words = vocabulary.topic("numbers")[language]
    unit = 100 if value > 100 else 10 if value > 20 else 1
    if rest := value % unit:
        joint = "-" if language == "en" and unit == 10 else " "
        return in_words(value - rest, language) + joint + in_words(rest, language, ordinal=ordinal)
    if language == "en" and value >= 100:
        [hundred] = words["ordinals"]["100"] if ordinal else words["hundred"]
        return f"{in_words(value // 100, language)} {hundred}"
    return str(words["ordinals" if ordinal else "numbers"][str(value)][0])


def is_number_word(word: str) -> bool:
    return word in _NUMBER_WORDS


def leading_number(words: str) -> tuple[Decimal, int] | None:
    """The number that the words open with, and where it ends: «сто двадцать тысяч рублей» is 120000."""
    total, group, end, reached = Decimal(0), Decimal(0), 0, 0
    for match in _WORD.finditer(words):
        word = match[0]
        if words[reached : match.start()].strip(" ,-"):
            break
        reached = match.end()
        if word in SCALES:
            total, group = total + (group or 1) * SCALES[word], Decimal(0)
        elif word in _HUNDRED and group < 100:  # "Two hundred hundred" is two numbers.
            group = (group or Decimal(1)) * 100
        elif word in _ADDENDS:
            group += Decimal(_ADDENDS[word])
        elif word in _JOINERS and end:
            continue
        else:
            break
        end = reached
    return (total + group, end) if end and words[:end] not in _UNITS else None


def trailing_number(folded: str, end: int) -> tuple[Decimal, int] | None:
    """The number in words that stops just before `end`, and where it starts."""
    starts: list[int] = []
    cursor, last = end + 1, 0
    for word in reversed(folded[max(end - _LONGEST_NUMBER, 0) : end].replace("-", " ").split(" ")):
        stop, cursor = cursor - 1, cursor - len(word) - 1
        bare = word.lstrip("(")
        # "One million, seven hundred thousand": a comma may follow a scale inside the number.
        if is_number_word(bare) or (last and bare.removesuffix(",") in SCALES):
            last = last or stop
        elif word and not (bare in _JOINERS or (last and bare in _LINKING_WORDS)):
            break
        starts += [stop - len(bare)] if bare and last else []
        if bare != word:
            break
    for start in reversed(starts):
        if (number := leading_number(folded[start:end])) and start + number[1] >= last:
            return number[0], start
    return None


def find_large_numbers(folded: str) -> Iterator[tuple[Decimal, int, int]]:
    """Each number of a thousand or more in words, with its start and end. A scale alone is not one."""
    reached = 0
    for word in _WORD.finditer(folded):
        if (start := word.start()) >= reached and is_number_word(word[0]):
            value, length = leading_number(folded[start : start + _LONGEST_NUMBER]) or (Decimal(0), 0)
            reached = start + length
            if value >= 1000 and folded[start:reached] not in SCALES:
                yield value, start, reached
