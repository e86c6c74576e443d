"""`contracts topic …`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from contract_assets.cli.filter_options import with_filter
from contract_assets.cli.options import Id, Json, Reviewer, opened_ledger
from contract_assets.cli.outputs import check_output, replacing
from contract_assets.cli.words import sheet_words, tr

if TYPE_CHECKING:
    from contract_assets.features.search.queries.filters import Filter
    from contract_assets.features.topics.rules.models import Answer, Topic
    from contract_assets.ledger.database import Ledger

app = typer.Typer(no_args_is_help=True, help="Teach a topic by example, and find it in the archive.")
Name = Annotated[str, typer.Argument(metavar="NAME", help="The topic's name, in any case.")]
Place = Annotated[
    str, typer.Argument(metavar="PLACE", help="A clause's number, a few words of the clause, or START-END.")
]
_REPLIES = {"y": True, "n": False, "д": True, "н": False}


@app.command()
def teach(
    name: Name,
    document: Id,
    place: Place,
    no: Annotated[bool, typer.Option("--no", help="This passage is not about the topic.")] = False,
    reviewer: Reviewer = None,
) -> None:
    """Mark a passage as an example of a topic. The first example makes the topic."""
    with opened_ledger() as ledger:
        quote = _judge(ledger, name, document, place, reviewer, verdict=not no)
    print(tr("No: «{quote}»", quote=quote) if no else tr("Yes: «{quote}»", quote=quote))


@app.command()
def undo(name: Name, document: Id, place: Place, reviewer: Reviewer = None) -> None:
    """Take back the verdict on a passage."""
    with opened_ledger() as ledger:
        quote = _judge(ledger, name, document, place, reviewer, verdict=None)
    print(tr("Taken back: «{quote}»", quote=quote))


@app.command()
def suggest(name: Name, as_json: Json = False) -> None:
    """Rank the archive, and list the likeliest passages that nobody has judged and the doubtful ones."""
    from contract_assets.features.topics.queries.answers import suggestions_for

    with opened_ledger() as ledger:
        topic = _ranked(ledger, name)
        with ledger.reading() as db:
            found = suggestions_for(db, topic)
    _print(found.likeliest + found.questions, as_json=as_json)


@app.command()
def ask(name: Name, reviewer: Reviewer = None) -> None:
    """Ask yes or no about one doubtful passage after another, and learn from each reply."""
    from contract_assets.features.topics.queries.answers import suggestions_for

    with opened_ledger() as ledger:
        topic, skipped = _ranked(ledger, name), set[tuple[str, int]]()
        while True:
            with ledger.reading() as db:
                found = suggestions_for(db, topic)
            left = (
                it
                for it in found.questions + found.likeliest
                if (it.document_id, it.span.start) not in skipped
            )
            if (asked := next(left, None)) is None:
                print(tr("There is nothing left to ask."))
                return
            _print([asked], as_json=False)
            print(tr("Is it «{name}»? y(es), n(o), s(kip) or q(uit):", name=topic.name), end=" ", flush=True)
            reply = (sys.stdin.readline() or "q").strip().lower()[:1]
            if reply == "q":
                return
            if reply in _REPLIES:
                _judge(ledger, name, asked.document_id, _place(asked), reviewer, verdict=_REPLIES[reply])
            elif reply == "s":
                skipped.add((asked.document_id, asked.span.start))


@app.command()
@with_filter
def find(which: "Filter", name: Name, as_json: Json = False) -> None:
    """List a topic's confirmed and proposed passages, the surest first. It takes the filters of `find`."""
    with opened_ledger() as ledger:
        _print(_found(ledger, name, which), as_json=as_json)


@app.command()
@with_filter
def export(
    which: "Filter", name: Name, file: Annotated[Path, typer.Argument(metavar="FILE", dir_okay=False)]
) -> None:
    """Write a topic's passages as .csv, or with its verdicts as .xlsx."""
    from contract_assets.features.topics.exports import write_topic
    from contract_assets.features.topics.queries import taught

    with opened_ledger() as ledger:
        with ledger.reading() as db:
            check_output(db, file, ".xlsx", ".csv")
            verdicts = taught.verdicts_on(db, taught.get(db, name))
        found = _found(ledger, name, which)
    with replacing(file) as out:
        write_topic(out, file.suffix.lower()[1:], found, verdicts, sheet_words())
    print(tr("The topic is written to {file}.", file=file), file=sys.stderr)


@app.command("list")
def list_topics(as_json: Json = False) -> None:
    """List the topics, each with its number of verdicts."""
    from contract_assets.features.topics.queries import ranking, taught

    with opened_ledger() as ledger, ledger.reading() as db:
        listed = [ranking.summary_of(db, topic) for topic in taught.all_topics(db)]
    for each in listed:
        line = tr("{name}  {yes} yes, {no} no", name=each.topic.name, yes=each.yes, no=each.no)
        print(each.model_dump_json() if as_json else line)
    if not listed:
        print(tr("No topic is taught. `contracts topic teach NAME ID PLACE` starts one."), file=sys.stderr)


@app.command()
def show(name: Name, as_json: Json = False) -> None:
    """List the verdicts that teach a topic."""
    from contract_assets.features.topics.queries import taught

    with opened_ledger() as ledger, ledger.reading() as db:
        verdicts = taught.verdicts_on(db, taught.get(db, name))
    for each in verdicts:
        said = (
            tr("yes, by {who}", who=each.reviewer) if each.verdict else tr("no, by {who}", who=each.reviewer)
        )
        head = f"{each.document_id} {each.span.start}-{each.span.end}  {each.filename}  {said}"
        print(each.model_dump_json() if as_json else f"{head}\n    «{each.span.quote}»")


@app.command()
def forget(name: Name) -> None:
    """Remove a topic with all its verdicts. The documents stay."""
    from contract_assets.features.topics import acts
    from contract_assets.features.topics.queries import taught

    with opened_ledger() as ledger, ledger.writing() as db:
        acts.forget(db, topic := taught.get(db, name))
    print(tr("Forgot the topic {name}.", name=topic.name))


def _judge(
    ledger: "Ledger", name: str, document: str, place: str, reviewer: str | None, *, verdict: bool | None
) -> str:
    from contract_assets.features.topics import acts
    from contract_assets.features.topics.queries import taught
    from contract_assets.ledger import decisions, documents

    reviewer = reviewer or decisions.login_name()
    with ledger.writing() as db:
        topic = acts.open_topic(db, name, reviewer) if verdict else taught.get(db, name)
        return acts.judge(db, topic, documents.find(db, document).id, place, reviewer, verdict=verdict).quote


def _ranked(ledger: "Ledger", name: str) -> "Topic":
    from contract_assets.cli.progress_bar import bar
    from contract_assets.features.topics import acts
    from contract_assets.features.topics.queries import ranking, taught

    with ledger.reading() as db:
        progress = ranking.progress_of(db, topic := taught.get(db, name))
    with bar(tr("Ranking"), progress.total) as show_progress:
        while progress.ranked < progress.total:
            progress = acts.rank_more(ledger, topic)
            show_progress(progress.ranked, progress.total)
    return topic


def _found(ledger: "Ledger", name: str, which: "Filter") -> list["Answer"]:
    from contract_assets.cli.progress_bar import bar
    from contract_assets.features.search.queries import listing
    from contract_assets.features.topics.queries import answers, ranking, taught
    from contract_assets.messages import Message

    with ledger.reading() as db:
        topic, ids = taught.get(db, name), listing.ids_of(db, which)
        if unread := ranking.progress_of(db, topic).unread:
            print(tr("note: {note}", note=Message("topics.unread", n=unread)), file=sys.stderr)
    with bar(tr("Looking for the topic"), len(ids)) as show_progress:
        return answers.in_archive(ledger, topic, ids, show_progress)


def _place(answer: "Answer") -> str:
    return f"{answer.span.start}-{answer.span.end}"


def _print(answers: list["Answer"], *, as_json: bool) -> None:
    for each in answers:
        sure = (
            tr("confirmed by a person")
            if each.verdict
            else tr("{share} sure", share=f"{each.confidence:.0%}")
        )
        clause = "  " + tr("§ {number}", number=each.clause_number) if each.clause_number else ""
        head = f"{each.document_id} {_place(each)}  {each.filename}{clause}  {sure}"
        print(each.model_dump_json() if as_json else f"{head}\n    «{' '.join(each.span.quote.split())}»")
    if not answers:
        print(tr("No passage was found. More examples may help."), file=sys.stderr)
