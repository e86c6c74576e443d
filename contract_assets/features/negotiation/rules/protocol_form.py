"""The parts of a протокол разногласий that the counterparty sees. Our notes and rules are left out."""

from datetime import date

from contract_assets.analysis.models import OurSide
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import DocumentText
from contract_assets.prescreen.models import Terms
from contract_assets.prescreen.values import ContractType, DocumentForm

BLANK = "__________"


class Citation(Frozen):
    """Where a paragraph stands in the contract."""

    number: str | None = None
    paragraph: int | None = None  # Counted from 1. Set only if the clause has several paragraphs.
    annex: str | None = None
    heading: str | None = None
    in_preamble: bool = False

    def written(self, language: str) -> str:
        clause, paragraph, preamble = (
            ("Clause", "paragraph", "Preamble") if language == "en" else ("п.", "абз.", "Преамбула")
        )
        parts = (
            self.annex,
            self.number and f"{clause} {self.number}",
            self.paragraph and f"{paragraph} {self.paragraph}",
        )
        unnumbered = preamble if self.in_preamble else self.heading or BLANK
        return ", ".join(part for part in parts if part) or unnumbered


class Point(Frozen):
    """One row of the table. For a clause that the contract lacks, `citation` and `theirs` are None."""

    citation: Citation | None
    theirs: str | None
    ours: str


class Signatory(Frozen):
    name: str | None = None
    role: str | None = None
    is_ours: bool = False


class Caption(Frozen):
    """The details of the contract that head the протокол. A None is printed as a blank to fill in."""

    language: str  # "en" makes it an issues list; "ru" serves Belarusian and bilingual contracts too.
    document_form: DocumentForm | None
    contract_type: ContractType | None
    number: str | None
    day: date | None
    parties: tuple[Signatory, ...]
    confirmed: bool  # If False, the file is marked as a draft.


def caption_of(text: DocumentText, terms: Terms, we: OurSide, *, confirmed: bool) -> Caption:
    from contract_assets.analysis.playbook.contract import Contract

    contract = Contract(text, terms, we, {})
    # The first two names come from the terms, where a reviewer may have corrected them.
    names = [terms.party_a, terms.party_b, *(party.name for party in terms.parties[2:])]
    by_name = {side.party.name: side for side in contract.sides if side.party}
    unclaimed = [side for name, side in by_name.items() if name not in names]
    parties = []
    for name in names:
        side = by_name.get(name or "") or (unclaimed.pop(0) if unclaimed else None)
        role = side.label if side and side.party and side.label != side.party.name else None
        parties.append(Signatory(name=name, role=role, is_ours=side in contract.ours or name in we.names))
    return Caption(
        language="en" if contract.language == "en" else "ru",
        document_form=terms.document_form,
        contract_type=terms.contract_type,
        number=terms.contract_number,
        day=terms.contract_date,
        parties=tuple(parties),
        confirmed=confirmed,
    )
