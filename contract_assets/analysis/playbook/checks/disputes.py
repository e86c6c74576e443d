"""Checks on the forum for disputes and on the governing law."""

from collections.abc import Iterator

from contract_assets.analysis.playbook.checks import check
from contract_assets.analysis.playbook.contract import Contract, Hit, country_of
from contract_assets.analysis.reading.sides import EACH
from contract_assets.language.scan import Place, Stems, Wording

_FORUM_STEMS = Stems(ru="суд,арбитраж,мкас,подсудн", be="арбітраж", en="court,arbitrat,jurisdiction,venue")
_NAMES_A_FORUM = Wording(
    ru=r"спор|разноглас|подсудн|\bиск|согласия",
    be=r"спрэчк",
    en=r"dispute|controvers|litigat|legal action|lawsuit|\bvenue"
    r"|(?:submit|consent|exclusive).{0,80}?jurisdiction|arbitration"
    r"|brought (?:\w+ )?in",
)
# «по месту нахождения Поставщика», "the county where Supplier is based".
_AT_ITS_SEAT = Wording(
    ru=r"по (?:месту (?:нахождения|регистрации|жительства)|местонахождению|адресу) ",
    be=r"па месцы знаходжання ",
    en=r"(?:jurisdiction|county|state|place|city) (?:where|in which) (?:the )?",
)
_LAW_STEMS = Stems(ru="прав,законодательств", be="заканадаўств", en="law")
_CHOOSES_A_LAW = Wording(
    ru=r"применим\w+ прав|(?:примен|регулир|подчин|руководств).{0,80}?(?:прав[оау]|законодательств)"
    r"|по законодательству",
    be=r"кіруюцца|рэгулю",
    en=r"govern|constru|interpret|choice of law",
)


@check(rests_on_absence=True)
def no_forum(contract: Contract) -> Iterator[Hit]:
    if not contract.terms.forum and not contract.says_anywhere(_FORUM_STEMS, _NAMES_A_FORUM):
        yield Hit()


@check()
def counterparty_forum(contract: Contract) -> Iterator[Hit]:
    for sentence, said in contract.saying(_FORUM_STEMS, _AT_ITS_SEAT):
        for naming in contract.namings(said.end(), sentence.end)[:1]:
            if (
                naming.start == said.end()
                and naming.side is not EACH
                and contract.says(_NAMES_A_FORUM, sentence)
            ):
                yield Hit((sentence,), contract.other(naming.side))


@check(rests_on_absence=True)
def no_governing_law(contract: Contract) -> Iterator[Hit]:
    """Reports a missing choice of law, in an English contract or one between two countries."""
    countries = {country_of(party) for party in contract.terms.parties} - {None}
    is_foreign = any(party.name.isascii() for party in contract.terms.parties)
    needs_one = contract.language == "en" or len(countries) > 1 or (countries and is_foreign)
    if (
        needs_one
        and not contract.terms.governing_law
        and not contract.says_anywhere(_LAW_STEMS, _CHOOSES_A_LAW)
    ):
        yield Hit()


@check()
def foreign_governing_law(contract: Contract) -> Iterator[Hit]:
    law = contract.terms.governing_law
    for span in contract.terms.evidence.get("governing_law", ())[:1]:
        for side in contract.sides:
            if country_of(side.party) not in (None, law):
                yield Hit((contract.quote_at(Place(span.start, span.end)),), side)
