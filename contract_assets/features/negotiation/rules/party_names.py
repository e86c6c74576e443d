"""A party's name as it opens a протокол: in the nominative, and with its quotation marks paired."""

from contract_assets.language.patterns import lazy

_NEUTER = "обществ|товариществ|агентств|партн[её]рств|хозяйств"
_NOUN = (
    rf"(?P<hard>{_NEUTER})(?:ом|[ауе])|(?P<soft>учреждени|предприяти|объединени|управлени)(?:ем|[яюи])"
    r"|(?P<feminine>администраци|организаци|компани|корпораци|ассоциаци)(?:ей|[ию])"
    r"|(?P<masculine>кооператив|комитет|фонд|банк|союз|департамент)ом"
)
_ENDING = r"(?:[ыи]м|[ое]го|[ое]му|[ое]й|ую)"
_ADJECTIVE = lazy(rf"(?i){_ENDING}(?= )")
_OBLIQUE = lazy(rf"(?i)(?P<adjectives>(?:[\w-]{{2,30}}{_ENDING} ){{0,6}})(?:{_NOUN})\b")
_SOFTENED = lazy(r"(?<=[гкх])ый")
_DESCRIPTION = lazy(r", (?:компанией|учрежд[её]нн|созданн).*")
_QUOTE = lazy(r' ?" ?')


def as_a_subject(name: str) -> str:
    return _paired(_in_nominative(_DESCRIPTION.sub("", name))) if not name.isascii() else name


def _in_nominative(name: str) -> str:
    """«Акционерным обществом «Юг»» as «Акционерное общество «Юг»»."""
    if not (found := _OBLIQUE.match(name)):
        return name
    kind = next(kind for kind in ("hard", "soft", "feminine", "masculine") if found[kind])
    adjectives = _ADJECTIVE.sub({"feminine": "ая", "masculine": "ый"}.get(kind, "ое"), found["adjectives"])
    adjectives = _SOFTENED.sub("ий", adjectives)
    words = adjectives + found[kind] + {"hard": "о", "soft": "е", "feminine": "я", "masculine": ""}[kind]
    return (words.upper() if found[0].isupper() else words) + name[found.end() :]


def _paired(name: str) -> str:
    """Straight quotation marks as «»: with one name in them, or with another name inside that."""
    if name.count('"') not in (2, 3) or "«" in name or not name.endswith('"'):
        return name
    return _QUOTE.sub(" «", name[:-1]).strip() + "»"
