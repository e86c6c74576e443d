"""A party that an amendment renames, or replaces with another."""

from typing import Any

from contract_assets.amendments import phrases
from contract_assets.amendments.amendment import Amendment
from contract_assets.amendments.models import Action
from contract_assets.amendments.new_terms import Details
from contract_assets.language.names import has_legal_form, name_key
from contract_assets.language.patterns import lazy
from contract_assets.language.scan import Place, Scan
from contract_assets.prescreen.tax_ids import find_tax_ids
from contract_assets.prescreen.values import Party

_RUSSIAN_NAME = (
    r"(?:ООО|ОАО|ЗАО|ПАО|АО|ТАА|ААТ|ЗАТ|ОДО|[Оо]бществ\w+ с ограниченной ответственностью"
    r"|[Аа]кционерн\w+ обществ\w+) [«\"][^«»\"]{1,80}[»\"]"
)
_ENGLISH_NAME = (
    r"(?:[A-Z][\w&'-]*,? ){1,6}(?:Inc\.?|LLC|Ltd\.?|Limited|Corp\.|Corporation|L\.P\.|LLP|GmbH|plc)"
)
COMPANY = lazy(rf"{_RUSSIAN_NAME}|\b{_ENGLISH_NAME}|ИП [А-Я][а-я]+ [А-Я]\. ?[А-Я]\.")


def new_party(amendment: Amendment, head: Place) -> Details:
    """The party that goes and the one that comes, if the sentence names just these two."""
    scan = amendment.scan
    names = [name for name in COMPANY.finditer(scan.text, *head) if has_legal_form(name[0])]
    names = list({name[0]: name for name in reversed(names)}.values())
    names.sort(key=lambda name: name.start())
    if len(names) != 2 or (
        not amendment.says(phrases.SUCCEEDS, head) and not scan.search(phrases.SUCCESSOR_FIRST, *head)
    ):
        return {}
    old, new = (
        names[::-1] if scan.search(phrases.SUCCESSOR_FIRST, names[0].end(), names[1].start()) else names
    )
    spans = {"old": scan.span(Place(*old.span())), "new": scan.span(Place(*new.span()))}
    name = scan.written(*new.span())
    successor = None if amendment.says(phrases.RENAMED, head) else _with_ids(scan, name)
    return {"action": Action.PARTY, "value": name, "successor": successor, **spans}


def _with_ids(scan: Scan, name: str) -> Party:
    """A company with the tax ids that follow its name, before any other company's, in one line."""
    details: dict[str, Any] = {}
    named = list(COMPANY.finditer(scan.text))
    for each, following in zip(named, [*named[1:], None], strict=True):
        if name_key(each[0]) == name_key(name):
            end = min(following.start() if following else len(scan.text), scan.line(each.end() - 1).end)
            for tax_id in find_tax_ids(Scan(scan.text[each.end() : end])):
                details = {tax_id.kind.value: tax_id.number, f"{tax_id.kind}_valid": tax_id.valid} | details
    return Party(name=name, **details)
