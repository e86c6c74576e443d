"""Checks that whoever pays for a creative work is given rights in it."""

from collections.abc import Iterator
from decimal import Decimal

from contract_assets.analysis.playbook.checks import check
from contract_assets.analysis.playbook.contract import Contract, Hit
from contract_assets.prescreen.values import ContractType, DocumentForm


@check()
def ip_transfer(contract: Contract) -> Iterator[Hit]:
    """Quotes the first order for a design, a text or a program, if nothing is said of the rights in it."""
    terms, reading = contract.terms, contract.reading
    is_an_order = terms.contract_type in (ContractType.SERVICES, ContractType.WORKS)
    if is_an_order and terms.document_form is DocumentForm.CONTRACT:
        order = next(reading.saying("creative_work"), None)
        if order and not any(reading.saying("rights_in_works")):
            yield Hit((order.place,), size=Decimal(0), is_omission=True)
