"""The types of the values that a document's terms take."""

from decimal import Decimal
from enum import StrEnum
from operator import not_

from pydantic import Field

from contract_assets.language.frozen import Frozen
from contract_assets.language.text import Span


class ContractType(StrEnum):
    """What a contract is for."""

    SUPPLY = "supply"
    SERVICES = "services"
    WORKS = "works"
    LEASE = "lease"
    SALE = "sale"
    LOAN = "loan"
    LICENCE = "licence"
    AGENCY = "agency"
    EMPLOYMENT = "employment"
    NDA = "nda"
    TRANSPORT = "transport"
    OTHER = "other"


class DocumentForm(StrEnum):
    """What a document is. Only a `CONTRACT` has a contract type and the three flags."""

    CONTRACT = "contract"
    ADDENDUM = "addendum"
    ANNEX = "annex"
    ACT = "act"
    INVOICE = "invoice"
    POWER_OF_ATTORNEY = "power_of_attorney"
    OTHER = "other"


class ForumKind(StrEnum):
    """The sort of body that hears disputes."""

    ARBITRAL_TRIBUNAL = "arbitral_tribunal"  # Третейский суд, МКАС, "arbitration".
    COMMERCIAL_COURT = "commercial_court"  # The state's: арбитражный суд, экономический суд.
    COURT = "court"


class VatTreatment(StrEnum):
    """How VAT relates to the price."""

    INCLUDED = "included"
    ON_TOP = "on_top"
    EXEMPT = "exempt"


class Vat(Frozen):
    """What a contract says about VAT."""

    treatment: VatTreatment
    rate: Decimal | None = None  # Per cent.
    amount: Decimal | None = None


class Party(Frozen):
    """A party with its tax and registration numbers. Each `_valid` says if the check digit is right."""

    name: str
    role: str | None = None  # As the document calls it: «Поставщик», "Licensor".
    inn: str | None = None
    inn_valid: bool | None = None
    ogrn: str | None = None
    ogrn_valid: bool | None = None
    unp: str | None = None
    unp_valid: bool | None = None
    spans: tuple[Span, ...] = ()
    role_corrected: bool = Field(False, exclude_if=not_)  # A person gave the role, so it is not doubted.
