"""The columns that a grid may have, and which of them a name means."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from sqlalchemy import Connection

from contract_assets.analysis.catalogues import load_catalogue
from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.playbook.loading import load_playbook
from contract_assets.features.grid.rules.answers import STATUS, UNTIL
from contract_assets.features.grid.rules.models import Column, ColumnKind
from contract_assets.features.topics.queries import taught
from contract_assets.language.text import one_line
from contract_assets.ledger.decisions import ReviewRefused
from contract_assets.messages import Message, in_language
from contract_assets.prescreen import fields
from contract_assets.settings import Settings

MOST_COLUMNS, LONGEST_NAME = 40, 300
USUAL = ("party_a", "party_b", "total_amount", STATUS, "governing_law")
QUESTION = f"{ColumnKind.QUESTION}:"


def offered(db: Connection, settings: Settings, kind: Kind | None = None) -> list[Column]:
    """Every column but the questions, for contracts or for this kind of document."""
    return list(_offered(db, settings, kind or Kind.CONTRACT))


def _offered(db: Connection, settings: Settings, kind: Kind) -> Iterator[Column]:
    for field in fields.CORRECTABLE.values():
        yield Column(kind=ColumnKind.TERM, name=field.name, title=Message.bilingual(*field.label))
    yield Column(kind=ColumnKind.TERM, name=STATUS, title=Message("grid.contract_status"))
    yield Column(kind=ColumnKind.TERM, name=UNTIL, title=Message("grid.in_force_until"))
    for each in load_catalogue(kind, settings.rules_folder).categories:
        yield Column(kind=ColumnKind.CATEGORY, name=each.id, title=Message.bilingual(each.name, each.name_ru))
    for rule in load_playbook(settings.rules_folder).rules if kind is Kind.CONTRACT else ():
        titles = (rule.title.in_language(language) or rule.id for language in ("en", "ru"))
        yield Column(kind=ColumnKind.RULE, name=rule.id, title=Message.bilingual(*titles))
    for topic in taught.all_topics(db):
        yield Column(kind=ColumnKind.TOPIC, name=topic.name, title=Message.verbatim(topic.name))


def named(db: Connection, settings: Settings, names: Sequence[str], kind: Kind | None = None) -> list[Column]:
    """The columns with these keys, names or titles, each once. With no names, the usual ones."""
    if len(names) > MOST_COLUMNS or any(len(name.removeprefix(QUESTION)) > LONGEST_NAME for name in names):
        raise _invalid(Message("grid.too_wide", columns=MOST_COLUMNS, characters=LONGEST_NAME))
    known: dict[str, Column] = {}
    columns = offered(db, settings, kind)
    for name, column in (
        *((word, it) for it in columns for word in (it.key, it.name)),
        *((in_language(it.title, language), it) for it in columns for language in ("en", "ru")),
    ):
        known.setdefault(name.casefold(), column)
    chosen = (_column(one_line(name), known, settings) for name in names or USUAL)
    return _told_apart(list({column.key.casefold(): column for column in chosen}.values()))


def _column(name: str, known: dict[str, Column], settings: Settings) -> Column:
    if column := known.get(name.casefold()):
        return column
    # Only what is plainly a question goes to a model: a misspelt name must not send the archive there.
    question = name.removeprefix(QUESTION).strip()
    if question and (name.startswith(QUESTION) or name.endswith("?")):
        if not settings.llm_model:
            raise _invalid(Message("grid.no_model"))
        return Column(kind=ColumnKind.QUESTION, name=question, title=Message.verbatim(question))
    near = list(dict.fromkeys(known[each].key for each in get_close_matches(name.casefold(), known)))
    remedy = Message("grid.did_you_mean", names=near) if near else Message("grid.see_columns")
    raise _invalid(Message("grid.no_column", name=name, remedy=remedy))


def _told_apart(columns: list[Column]) -> list[Column]:
    """A category and a rule may share a title."""
    titles = [{in_language(column.title, language) for language in ("en", "ru")} for column in columns]
    return [
        column.model_copy(update={"title": Message(f"grid.titled_{column.kind}", title=column.title)})
        if sum(bool(own & other) for other in titles) > 1
        else column
        for column, own in zip(columns, titles, strict=True)
    ]


def _invalid(message: Message) -> ReviewRefused:
    return ReviewRefused("invalid_column", message)
