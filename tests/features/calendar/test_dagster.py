import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import dagster as dg
import pytest

from contract_assets.features.calendar import acts, reminders, tables
from contract_assets.features.calendar.queries import stored
from contract_assets.ledger.columns import today
from contract_assets.orchestration.events import QUIET
from tests.features.calendar.builders import Desk

pytestmark = pytest.mark.integration
SECRET = "hook-7f3a9c"


class Receiver(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"] or 0)) or "{}")
        self.server.received.append((self.path, self.headers["Idempotency-Key"], body))
        if status := self.server.answers.pop(0) if self.server.answers else 204:  # 0 hangs up.
            self.send_response(status)
            self.send_header("Location", "/elsewhere")
            self.end_headers()

    do_GET = do_POST

    def log_message(self, *_):
        pass


@pytest.fixture
def hook():
    with HTTPServer(("127.0.0.1", 0), Receiver) as server:
        server.received, server.answers = [], []
        server.url = f"http://127.0.0.1:{server.server_port}/{SECRET}"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def run(home, job):
    return home.definitions.resolve_job_def(job).execute_in_process(
        instance=home.instance, run_config=QUIET, raise_on_error=False
    )


def logged(home, result):
    return dg.serialize_value(list(home.instance.all_logs(result.run_id)))


def test_the_daily_job_lists_always_and_sends_only_to_a_webhook(home, hook):
    desk = Desk(home)
    desk.act(acts.confirm, desk.deliver)
    desk.act(acts.confirm, desk.expiry, {"date": "2150-01-01"})
    assert home.definitions.resolve_schedule_def("obligations_due").job_name == "report_due"
    log = logged(home, run(home, "report_due"))
    assert (f"2025-03-31 duty {desk.deliver}" in log, desk.expiry in log, "фанер" in log) == (
        True,
        False,
        False,
    )
    assert home.rows(tables.reminders) == []

    home.set(CONTRACTS_WEBHOOK_URL=hook.url)
    hook.answers += [500, 302, 307, 0, 503]
    failed, mended, again = (run(home, "report_due") for _ in range(3))
    assert (failed.success, mended.success, again.success) == (False, True, True)
    [row] = home.rows(tables.reminders)
    assert [(path, key) for path, key, _ in hook.received] == [(f"/{SECRET}", row.key)] * 6
    assert (row.tries, row.error, hook.received[0][2]["due"]) == (6, None, "2025-03-31")
    assert "no answer" in logged(home, failed)
    assert SECRET not in logged(home, failed) + logged(home, mended) + repr(home.services.settings)


def test_an_item_is_sent_once_unless_its_date_moves(each_home, hook):
    desk = Desk(each_home)

    def listed():
        return desk.read(stored.due, today())

    desk.act(acts.confirm, desk.reconcile, {"debtor": "Поставщик"})
    items = listed()
    assert desk.change(reminders.claim, items[0])  # As another run would.
    desk.act(acts.mark_done, desk.reconcile, items[1].occurrence)
    hook.answers += [400]
    rounds = [reminders.send(each_home.ledger, hook.url, items) for _ in range(3)]
    assert rounds == [(1, ["HTTP 400"]), (1, []), (0, [])]
    desk.act(acts.edit, desk.reconcile, {"offset": 16})
    assert reminders.send(each_home.ledger, hook.url, listed()) == (3, [])
