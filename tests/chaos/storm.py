"""Push documents through every fault, and compare the end with that of an undisturbed run."""

import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from contract_assets.ledger import tables
from contract_assets.pipeline.ledger_calls import WORTH_SHARING
from tests import samples
from tests.chaos.faults import FAULTS, WORKING
from tests.chaos.stack import started_stack
from tests.home import lines
from tests.model_server import ModelServer


def run_storm(home, documents, seed, rounds):
    """What is wrong at the end. The seed fixes the files and the faults' order, not their timing."""
    luck = random.Random(seed)
    files = {f"{number:05}.txt": _document(number) for number in range(documents)}
    (crowded_name, crowded), *rest = files.items()
    backlog = [(f"backlog-{n}.txt", samples.harmless(documents + n)) for n in range(WORTH_SHARING * rounds)]
    files |= backlog
    expected = _undisturbed(home, files)
    faults = luck.sample(FAULTS * rounds, len(FAULTS) * rounds)
    with started_stack(home, seed) as stack, ThreadPoolExecutor(8) as clients:
        statuses = sorted(clients.map(lambda _: stack.upload(crowded_name, crowded), range(8)))
        wrong = (
            [] if statuses == [200] * 7 + [202] else [f"eight uploads of one file were answered {statuses}"]
        )
        sent = []

        def feed(share, *, with_backlog=False):
            for _ in range(WORTH_SHARING if with_backlog else 0):
                stack.upload(*backlog.pop())
            entrances = [stack.upload, stack.drop_in_folder, stack.put_on_s3]
            sent.extend(clients.submit(luck.choice(entrances), name, data) for name, data in share)

        for number, fault in enumerate(faults):
            print(f"{fault.__name__.replace('_', ' ')}, with {len(home.ids('done'))} done", flush=True)
            start, end = (len(rest) * n // len(faults) for n in (number, number + 1))
            fault(stack, partial(feed, rest[start:end]))
            # Work must go on between the faults, or they would all strike the same few documents.
            stack.wait_for(lambda half=end // 2: _count_ended(home) >= half)
        for sending in sent:
            sending.result()
        try:
            stack.wait_for(lambda: _is_at_rest(home, len(files)), seconds=600 + documents, every=2)
        except AssertionError:
            wrong.append("the system did not come to rest")
        causes = Counter(attempt.error_code for attempt in home.rows(tables.attempts) if attempt.error_code)
        print(f"failed attempts: {dict(causes)}; the model's faults: {dict(stack.model.faults)}", flush=True)
        stack.model.on_request = lambda: None  # `doctor` puts one question to it.
        return wrong + list(_differences(home, expected))


def _count_ended(home):
    return sum(not key.startswith("backlog") for key in home.ids("done", "manual_review", "failed"))


def _document(number):
    """In every stretch of files there are some that need the model."""
    if number % 20 == 7:
        return samples.SOUND + str(number).encode()
    if number % 10 == 4:
        return samples.side_letter(investor=f"Millbrook Trust No. {number}")
    return samples.harmless(number) if number % 3 == 2 else samples.risky(number)


def _essence(record):
    terms, analysis = record["prescreen"] or {}, record["analysis"] or {}
    return {
        **{name: record[name] for name in ("status", "error", "kind", "text", "drafts")},
        "terms": {name: value for name, value in terms.items() if name != "processing_ms"},
        "analysis": {name: analysis.get(name) for name in ("coverage", "findings", "investor")},
    }


def _undisturbed(home, files):
    for name, data in files.items():
        home.file(f"calm/{name}", data)
    with ModelServer() as model:
        done = home.command(
            "screen", "--json", "calm", CONTRACTS_HOME=str(home.folder / "calm-home"), **model.variables()
        )
    return {record["id"]: _essence(record) for record in lines(done.stdout)}


def _is_at_rest(home, count):
    return (
        len(home.ids()) >= count
        and not home.ids("queued", *WORKING)
        and not home.rows(tables.outbox_events)
        and all(run.is_finished for run in home.instance.get_runs(limit=50))
    )


def _differences(home, expected):
    if set(home.ids()) != set(expected):
        yield f"lost or doubled: {sorted(set(home.ids()) ^ set(expected))}"
    shown, reports = home.partitions(), Counter(report.document_id for report in home.rows(tables.reports))
    for key in set(home.ids()) & set(expected):
        got, wanted = _essence(home.record(key).model_dump(mode="json")), expected[key]
        if differing := [name for name in wanted if got[name] != wanted[name]]:
            yield f"{key} differs in {differing}: {got['status']}, {got['error']}"
        successes = Counter(attempt.stage for attempt in home.attempts(key) if attempt.outcome == "success")
        if max(successes.values(), default=0) > 1 or reports[key] > 1:
            yield f"{key} had a stage's result written twice"
        if shown[key] != {"done": "MMMMM", "manual_review": "MMMMM", "failed": "MF---"}.get(got["status"]):
            yield f"{key} is {got['status']}, and Dagster shows {shown[key]}"
    if (doctor := home.command("doctor")).returncode:
        yield doctor.stdout
