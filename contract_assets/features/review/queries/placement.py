"""Where a confirmation would put a side letter: its fund, its investors, its first day and what it ends."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from sqlalchemy import Connection

from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.letter_terms import Restatement
from contract_assets.analysis.models import Mention
from contract_assets.analysis.register_matching import resolve
from contract_assets.features.funds.queries.naming import find_investor
from contract_assets.features.funds.queries.outlook import Outlook, outlook
from contract_assets.features.review.queries import letters
from contract_assets.holdings.fund import Fund
from contract_assets.holdings.models import NO_TRAITS, Clause, Letter
from contract_assets.language.frozen import Frozen
from contract_assets.language.text import one_line
from contract_assets.ledger import documents, holdings, live, records, results
from contract_assets.ledger.columns import today
from contract_assets.ledger.decisions import ReviewRefused
from contract_assets.ledger.documents import Document, NotFound
from contract_assets.ledger.drafts import Draft
from contract_assets.messages import Message


class LetterChoices(Frozen):
    """What a person says of a side letter. What they leave out is taken from the letter."""

    fund: str | None = None  # A slug, for a side letter that was not uploaded to a fund.
    investor: str | None = None  # The name in the register, if the letter's name has no exact match.
    co_investors: tuple[str, ...] = ()  # With `investor`, the others that the letter is addressed to.
    effective_from: date | None = None
    # The letters that it replaces, or an empty list for none. Of two, the later ends the earlier.
    restates: tuple[str, ...] | None = None


class Placement:
    """Raises ReviewRefused if the fund is unknown. Whatever else a person must say is in `questions`."""

    def __init__(self, db: Connection, document: Document, choices: LetterChoices) -> None:
        self._db, self._document = db, document
        self.questions: list[ReviewRefused] = []
        self.warnings: list[Message] = []
        matched = letters.addressees(db, document, choices.fund and one_line(choices.fund))
        if matched is None:
            raise ReviewRefused("not_ready", Message("review.letter_not_analysed"))
        self.fund = _fund(db, matched.fund)
        if matched.doubt and choices.fund is None:
            self._ask("fund_needed", Message("review.fund_in_doubt", doubt=matched.doubt))
        self.is_master = document.kind is Kind.MSL
        named = [mention for mention in (matched.investor, *matched.co_investors) if mention]
        investors = () if self.is_master else self._investors(named, choices)
        if (day := choices.effective_from or first_day(db, document)) is None:
            self._ask("date_needed", Message("review.date_needed"))
        self.letter = Letter(day or today(), investors)
        self.is_dated = day is not None
        self.others = self._others()
        ended = self._ended(choices.restates)
        self.restated_by = [key for key in ended if self.fund.letters[key].first_day > self.letter.first_day]
        earlier = [key for key in ended if key not in self.restated_by]
        # It also ends what those had ended, in case one of them is withdrawn.
        chain = [*earlier, *(old for key in earlier for old in self.fund.letters[key].restates)]
        self.letter = self.letter._replace(
            restates=tuple(k for k in dict.fromkeys(chain) if k != document.id)
        )
        self.ended = tuple(ended)

    @property
    def investors(self) -> list[str]:
        return [self.fund.investors[key].name for key in self.letter.investors]

    def outlook(self, drafts: Sequence[Draft]) -> list[Outlook]:
        """Who would get each of these drafts. It is empty while the letter's investor is unknown."""
        if not self.is_master and not self.letter.investors:
            return []
        key = self._document.id
        clauses = {
            place: Clause(
                id=place,
                document_id=key,
                category=draft.category,
                number=draft.clause_number,
                wording=live.wording_of(draft),
                digest="",
                spans=draft.spans,
                condition=draft.condition,
                traits=draft.traits or NO_TRAITS,
                owners=self.letter.investors,
            )
            for place, draft in enumerate(drafts)
        }
        later = {k: self.fund.letters[k]._replace(restates=(key,)) for k in self.restated_by}
        known = {**self.fund.letters, **later, key: self.letter}
        return outlook(replace(self.fund, clauses=clauses, letters=known, amendments=()), clauses.values())

    def _ask(self, code: str, message: Message) -> None:
        self.questions.append(ReviewRefused(code, message))

    def _investors(self, named: list[Mention], choices: LetterChoices) -> tuple[int, ...]:
        """The investors that the person chose or the letter names. Each match must be exact."""
        ids = {investor.name: key for key, investor in self.fund.investors.items()}
        chosen = [
            Mention(name=name, match="exact", spans=(), candidates=(name,))
            if name in ids
            else resolve(Mention(name=name, spans=()), list(ids))
            for name in filter(None, (choices.investor, *choices.co_investors))
        ]
        if not chosen and not named:
            self._ask("investor_needed", Message("review.investor_not_found"))
        for mention in chosen or named:
            if mention.match != "exact":
                said = [Message("review.investor_unmatched", name=mention.name)]
                if mention.candidates:
                    said.append(Message("review.likely_investors", names="; ".join(mention.candidates)))
                self._ask("investor_needed", Message.joined(said))
        exact, taken = (
            list(dict.fromkeys(it.candidates[0] for it in mentions if it.match == "exact"))
            for mentions in (named, chosen or named)
        )
        if taken and not set(exact) <= set(taken):
            self.warnings.append(
                Message("review.other_investor", named="; ".join(exact), chosen="; ".join(taken))
            )
        return tuple(sorted(ids[name] for name in taken))

    def _others(self) -> dict[str, Letter]:
        """The live letters of the same investors that nothing has ended, and that do not end this one."""
        own, known = set(self.letter.investors), self.fund.letters
        shared = {
            key: letter
            for key, letter in known.items()
            if key != self._document.id
            and (not letter.investors if self.is_master else own & set(letter.investors))
        }
        ended = {key for letter in shared.values() for key in letter.restates}
        return {k: it for k, it in shared.items() if k not in ended and self._document.id not in it.restates}

    def _ended(self, chosen: Sequence[str] | None) -> list[str]:
        """The other letters that this one replaces, or is replaced by."""
        if chosen is not None:
            if unknown := [key for key in chosen if key not in self.others]:
                self._ask("invalid_value", Message("review.not_its_letter", id=unknown[0]))
            return [key for key in dict.fromkeys(chosen) if key in self.others]
        says = self._restatement(self._document)
        if len(self.others) == 1:
            [(key, other)] = self.others.items()
            earlier, later_says = other, says
            if other.first_day > self.letter.first_day:
                earlier, later_says = self.letter, self._restatement(documents.get(self._db, key))
            if later_says and later_says.dated in (None, earlier.first_day):
                return [key]
        if self.others and (says or not self.is_master):
            listed = [
                Message("review.letter_of", id=key, day=Message.day(letter.first_day))
                for key, letter in self.others.items()
            ]
            self._ask("restatement_needed", Message("review.restatement_needed", letters=listed))
        return []

    def _restatement(self, document: Document) -> Restatement | None:
        report = results.load_report(self._db, document)
        return report.restates if report else None


def _fund(db: Connection, slug: str | None) -> Fund:
    if slug is None:
        raise ReviewRefused("fund_needed", Message("review.fund_unmatched"))
    try:
        if (fund := holdings.load(db, slug, clause_ids=())).investors:
            return fund
    except NotFound:
        pass
    raise ReviewRefused("fund_needed", Message("review.no_commitments", fund=slug))


def first_day(db: Connection, document: Document) -> date | None:
    """The letter's date as a person has corrected it, or else as it was read."""
    [record] = records.load(db, [document.id], text=False, drafts=False)
    corrected = {it.field: it.value for it in record.corrections}
    day = corrected.get("start_date") or corrected.get("contract_date")
    return date.fromisoformat(str(day)) if day else letters.date_of(db, document)


def as_confirmed(db: Connection, document: Document) -> LetterChoices | None:
    """The choices that would confirm a letter as it stands. None unless it is a confirmed side letter."""
    if document.kind is Kind.CONTRACT or (slug := live.fund_of(db, document.id)) is None:
        return None
    fund = holdings.load(db, slug, clause_ids=())
    if (letter := fund.letters.get(document.id)) is None:
        return None
    first, *others = [fund.investors[key].name for key in letter.investors] or [""]
    ended = [key for key in letter.restates if key in fund.letters]
    through_others = {old for key in ended for old in fund.letters[key].restates}
    return LetterChoices(
        fund=slug,
        investor=first or None,
        co_investors=tuple(others),
        effective_from=letter.first_day,
        restates=tuple(key for key in ended if key not in through_others),
    )


def register_names(db: Connection, document: Document, typed: Sequence[str]) -> list[str]:
    """The whole names of the investors that a person has named, in the letter's fund."""
    if not typed:
        return []
    standing, matched = as_confirmed(db, document), letters.addressees(db, document)
    fund = _fund(db, standing.fund if standing else matched.fund if matched else None)
    return [find_investor(fund, name).name for name in typed]
