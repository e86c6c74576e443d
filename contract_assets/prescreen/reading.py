"""A document while its fields are read, with the findings that several fields share."""

from datetime import date
from functools import cached_property

from contract_assets.language.money import Amount, find_amounts
from contract_assets.language.scan import Found, Scan
from contract_assets.language.text import DocumentText
from contract_assets.prescreen.contract_date import read_contract_date
from contract_assets.prescreen.contract_type import read_contract_type
from contract_assets.prescreen.disputes import read_forum
from contract_assets.prescreen.names import Named
from contract_assets.prescreen.parties import name_of, read_names
from contract_assets.prescreen.period import Period
from contract_assets.prescreen.price import read_total
from contract_assets.prescreen.renewal import Renewal, read_renewal
from contract_assets.prescreen.title import read_title
from contract_assets.prescreen.values import ContractType, DocumentForm, ForumKind
from contract_assets.prescreen.vat import VatMention, find_vat


class Reading:
    """What a field's `read` is given. Most need only `scan`; the rest is computed once, when first used."""

    def __init__(self, text: DocumentText) -> None:
        self.scan = Scan(text)
        self.title = read_title(self.scan)
        self.is_contract = self.title.form is DocumentForm.CONTRACT

    @cached_property
    def contract_type(self) -> Found[ContractType] | None:
        return read_contract_type(self.scan, self.title) if self.is_contract else None

    @cached_property
    def parties(self) -> list[Named]:
        return read_names(self.scan, self.title)

    def party_name(self, index: int) -> Found[str] | None:
        """The name of the party at this index in the preamble. A template's blank has none."""
        place = self.parties[index].name if index < len(self.parties) else None
        return Found(name_of(self.scan, place), (place,)) if place else None

    @cached_property
    def contract_date(self) -> Found[date] | None:
        return read_contract_date(self.scan, self.title, self.parties)

    @cached_property
    def period(self) -> Period:
        return Period(self.scan, self.contract_date, self.contract_type.value if self.contract_type else None)

    @cached_property
    def amounts(self) -> list[Amount]:
        return find_amounts(self.scan)

    @cached_property
    def vat_mentions(self) -> list[VatMention]:
        return find_vat(self.scan, self.amounts)

    @cached_property
    def total(self) -> Found[Amount] | None:
        """The amount that is the contract's price, with its evidence and any rival amounts."""
        if self.contract_type is None:
            return None
        return read_total(self.scan, self.amounts, self.vat_mentions, self.contract_type.value)

    @property
    def price(self) -> Amount | None:
        """The same amount alone."""
        return self.total.value if self.total else None

    @cached_property
    def renewal(self) -> Renewal:
        return read_renewal(self.scan)

    @cached_property
    def forum(self) -> Found[ForumKind] | None:
        return read_forum(self.scan)
