"""Our companies: the parties that people have called ours, each kept with the document where they did."""

from functools import cache
from typing import Self

from sqlalchemy import Connection, func, or_, select

from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.models import OurSide
from contract_assets.language.frozen import Frozen
from contract_assets.language.names import may_be_one_party, name_key
from contract_assets.ledger import corrections, facts
from contract_assets.ledger.database import insert_unless_there
from contract_assets.ledger.documents import Document
from contract_assets.ledger.tables import (
    awaiting_rebuild,
    documents,
    our_companies,
    prescreen_results,
    terms_in_force,
)
from contract_assets.prescreen.values import Party

_KEY = "company"  # A document has one, so a second choice there replaces the first.
_EACH_ONCE = (
    select(our_companies.c.content)
    .where(facts.stands(our_companies))
    .group_by(our_companies.c.content)
    .order_by(func.min(our_companies.c.id))
)
_AWAIT = insert_unless_there(awaiting_rebuild)


class Company(Frozen):
    name: str
    tax_ids: dict[str, str]  # By their kind: inn, ogrn or unp.

    @classmethod
    def of(cls, party: Party) -> Self:
        """A number with a wrong check digit is left out, since it may be misread."""
        kinds = (kind for kind in ("inn", "ogrn", "unp") if getattr(party, f"{kind}_valid"))
        return cls(name=party.name, tax_ids={kind: getattr(party, kind) for kind in kinds})

    def is_same(self, other: "Company") -> bool:
        """Many companies share a name, so numbers decide where both have one of a kind."""
        if shared := self.tax_ids.keys() & other.tax_ids.keys():
            return any(self.tax_ids[kind] == other.tax_ids[kind] for kind in shared)
        return may_be_one_party(self.name, other.name)


def remembered(db: Connection) -> list[Company]:
    """Our companies by name, each once."""
    distinct: dict[str, list[Company]] = {}
    for company in sorted(
        map(Company.model_validate_json, db.scalars(_EACH_ONCE)), key=lambda each: -len(each.tax_ids)
    ):
        namesakes = distinct.setdefault(name_key(company.name), [])
        if not any(map(company.is_same, namesakes)):
            namesakes.append(company)
    return sorted((each for namesakes in distinct.values() for each in namesakes), key=lambda each: each.name)


def side_of(db: Connection, document: Document, configured: OurSide) -> OurSide:
    """The side given for this document. Else the settings', with those of its parties that are remembered."""
    if document.our_side:
        return OurSide.of(document.our_side)
    known = remembered(db)
    terms = corrections.own_terms(db, document) if known else None
    ours = [each for each in map(Company.of, terms.parties if terms else ()) if any(map(each.is_same, known))]
    return OurSide(
        names=(*configured.names, *(each.name for each in ours)),
        tax_ids=(*configured.tax_ids, *(number for each in ours for number in each.tax_ids.values())),
    )


def remember(db: Connection, document_id: str, party: Party | None, reviewer: str) -> None:
    """Record the party that is ours in this document. None takes back what was said there."""
    before, company = remembered(db), party and Company.of(party)
    if company != _stated(db).get(document_id):
        facts.append(db, our_companies, document_id, _KEY, company, reviewer)
        _list_for_rebuild(db, before)


def forget(db: Connection, name: str, reviewer: str) -> bool:
    """Forget the company of this name, if there is one. It stays our side where a person chose it."""
    before = remembered(db)
    named = [company for company in before if company.name == name]
    for document_id, company in _stated(db).items():
        if any(map(company.is_same, named)):
            facts.append(db, our_companies, document_id, _KEY, None, reviewer)
    _list_for_rebuild(db, before)
    return bool(named)


def _stated(db: Connection) -> dict[str, Company]:
    rows = select(*our_companies.c["document_id", "content"]).where(facts.stands(our_companies))
    parse = cache(Company.model_validate_json)
    return {key: parse(content) for key, content in db.execute(rows.order_by(our_companies.c.id))}


def _list_for_rebuild(db: Connection, before: list[Company]) -> None:
    """List the contracts without a side of their own that may name a company which has come or gone."""
    after = remembered(db)
    changed = [company for company in (*before, *after) if (company in before) != (company in after)]
    if not changed:
        return
    words = [word for company in changed for word in (company.name, *company.tax_ids.values())]
    is_mentioned = or_(*(prescreen_results.c.content.contains(word, autoescape=True) for word in words))
    contracts = (
        select(documents.c.id, is_mentioned, *terms_in_force.c["party_a", "party_b"])
        .join(terms_in_force, terms_in_force.c.document_id == documents.c.id)
        .join(prescreen_results, prescreen_results.c.id == documents.c.prescreen_result_id)
        .where(documents.c.kind == Kind.CONTRACT, documents.c.our_side.is_(None))
    )
    is_alike = cache(lambda name: name and any(may_be_one_party(name, each.name) for each in changed))
    keys = {key for key, mentions, *names in db.execute(contracts) if mentions or any(map(is_alike, names))}
    for key in sorted(keys):
        db.execute(_AWAIT, {"document_id": key})
