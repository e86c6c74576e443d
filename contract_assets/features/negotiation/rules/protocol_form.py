"""The parts of a протокол разногласий that the counterparty sees. Our notes and rules are left out."""

from datetime import date

from contract_assets.features.negotiation.rules.citations import Citation
from contract_assets.language.clause_numbers import CITING, NUMBER
from contract_assets.language.frozen import Frozen
from contract_assets.language.patterns import lazy
from contract_assets.messages import Message
from contract_assets.prescreen.values import ContractType, DocumentForm

BLANK = "__________"
STRUCK = {"ru": "Исключить.", "en": "Delete."}  # Our wording for a clause that is to go.
_STRIKE = r"(?:исключить|удалить|исключ[её]н|выключыць|deleted?|remove|omit)"
_THIS = r"(?:(?:данный|этот|настоящий|this|the) )?"
_CLAUSE = rf"{_THIS}(?:{CITING}|абзац|приложение|paragraph)(?: ?(?:№ ?)?{NUMBER}\.?)?"
_WHOLLY = r"(?: (?:полностью|целиком|из (?:текста )?договора|in full|entirely|in its entirety)){0,2}"
# «Исключить.», «Пункт 2.1 исключить из Договора», "Delete this clause."
_DELETION = lazy(rf"(?i)(?:{_CLAUSE} )?{_STRIKE}(?: {_CLAUSE})?{_WHOLLY}\.?")
# A request that opens a wording. It is no part of the contract's words.
RENUMBERING = lazy(r"(?P<request>(?:Считать пунктом|Renumber as clause) [\w.-]{1,20}): ")


class Point(Frozen):
    """One row of the table. For a clause that the contract lacks, `citation` and `theirs` are None."""

    citation: Citation | None
    theirs: str | None
    ours: str
    after: Citation | None = None  # What a new clause follows. None is the end of the terms.
    number: str | None = None  # A new clause's number, if it was given one.

    @property
    def is_struck(self) -> bool:
        return strikes(self.ours)

    @property
    def words(self) -> str:
        """The clause as we would have it. Empty if it is to go."""
        asked = RENUMBERING.match(self.ours)
        return "" if self.is_struck else self.ours[asked.end() if asked else 0 :]

    @property
    def renumbering(self) -> str | None:
        """Our request to give the clause another number."""
        asked = RENUMBERING.match(self.ours)
        return asked["request"].rstrip(".") if asked and self.citation else None

    @property
    def citing(self) -> Message:
        return Message.bilingual(self.cited("en"), self.cited("ru"))

    def cited(self, language: str) -> str:
        if self.citation:
            return self.citation.written(language)
        if self.number:
            return f"Clause {self.number} (new)" if language == "en" else f"п. {self.number} (новый)"
        new, after = ("New clause", "after") if language == "en" else ("Новый пункт", "после")
        if self.after is None:
            return new
        place = self.after.written(language)
        return f"{new} {after} {place}" if self.after.number and not self.after.annex else f"{new} ({place})"


class AgreedPoint(Frozen):
    """One row of a протокол согласования. An empty wording is a clause that is not there."""

    cited: str
    is_new: bool
    theirs: str
    ours: str
    agreed: str


def strikes(wording: str) -> bool:
    """Whether a wording only says that the clause is to go."""
    return _DELETION.fullmatch(wording) is not None


class Signatory(Frozen):
    """A party, and who signs for it."""

    name: str | None = None
    role: str | None = None
    is_ours: bool = False
    representative: str | None = None  # As it stands after «в лице».
    authority: str | None = None  # As it stands after «на основании».
    acting: str = "действующего"  # The word before «на основании», in its gender and case.
    position: str | None = None  # This and `signer` stand at the signature.
    signer: str | None = None
    in_person: bool = False  # An individual or a sole trader, who needs no representative.


class Caption(Frozen):
    """What heads and ends the протокол. A None is printed as a blank to fill in."""

    language: str  # "en" makes it an issues list; "ru" serves Belarusian and bilingual contracts too.
    document_form: DocumentForm | None
    contract_type: ContractType | None
    number: str | None
    day: date | None
    own_name: str = ""  # What the contract calls itself, such as «Контракт». Empty for the usual word.
    subject: str  # «к договору поставки № 17 от «12» марта 2026 г.»
    city: str | None
    dated: date | None = None  # The протокол's own date. None is the day on which its file is written.
    agreement_dated: date | None = None  # The same for the протокол согласования.
    parties: tuple[Signatory, ...]
    preamble: str | None = None  # The contract's own words for the parties, if they open the протокол.
    confirmed: bool  # If False, the file is marked as a draft.
    edited: tuple[str, ...] = ()  # The particulars that a person has typed.
