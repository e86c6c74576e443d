from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from contract_assets.ledger import claims, documents, queue
from contract_assets.ledger.claims import ClaimLost, RetryPolicy
from contract_assets.ledger.columns import now
from contract_assets.ledger.states import Lane, Stage
from contract_assets.messages.failures import Failure
from tests import samples
from tests.every import every

POLICY = RetryPolicy(max_attempts=3, first_wait=10)


def claim(home, key, run_id="run", seen=None):
    seen = seen or home.document(key)
    with home.ledger.writing() as db:
        return claims.claim(db, seen, Stage.RAW_DOCUMENT, Lane.QUICK, run_id)


def fail(home, key, failure):
    held = claim(home, key)
    with home.ledger.writing() as db:
        return claims.fail(db, held, failure, POLICY)


@pytest.fixture
def key(each_home):
    return each_home.add(samples.risky())


def test_one_of_many_rivals_gets_the_claim(each_home, key):
    seen = each_home.document(key)
    with ThreadPoolExecutor(8) as pool:
        won = [c for c in pool.map(lambda n: claim(each_home, key, f"run-{n}", seen), range(8)) if c]
    assert len(won) == 1
    assert [(a.run_id, a.outcome) for a in each_home.attempts(key)] == [(won[0].run_id, None)]
    assert (each_home.document(key).status, each_home.document(key).attempts) == ("extracting", 1)


def test_a_document_that_moved_since_it_was_seen_is_not_claimed(each_home, key):
    seen = each_home.document(key)
    fail(each_home, key, Failure.permanent("corrupt", "Damaged."))
    assert claim(each_home, key, seen=seen) is None


def test_a_permanent_failure_is_final_and_announced(each_home, key):
    event = fail(each_home, key, Failure.permanent("corrupt", "Damaged."))
    assert event.error == "corrupt: Damaged."
    assert each_home.record(key).model_dump(mode="json", include={"status", "error"}) == {
        "status": "failed",
        "error": {"code": "corrupt", "class": "permanent", "message": "Damaged."},
    }


def test_transient_failures_back_off_and_end_in_the_dead_letters(each_home, key):
    waits = []
    for _ in range(2):
        assert fail(each_home, key, Failure.transient("timeout", "Slow.")) is None
        waits.append(
            round((each_home.document(key).not_before - each_home.document(key).changed_at).total_seconds())
        )
    assert waits == [10, 20]
    assert fail(each_home, key, Failure.transient("timeout", "Slow.")).error == "timeout: Slow."
    assert each_home.document(key).status == "dead_lettered"
    assert [a.outcome for a in each_home.attempts(key)] == ["transient_failure"] * 3


def test_an_environment_failure_spends_no_attempt(each_home, key):
    for _ in range(POLICY.max_attempts + 2):
        fail(each_home, key, Failure.environment("bad_key", "Mend the key."))
    document = each_home.document(key)
    assert (document.status, document.attempts, document.error_code) == ("queued", 0, "bad_key")
    assert [a.outcome for a in each_home.attempts(key)] == ["environment_failure"]


def test_a_file_that_kills_its_process_reaches_the_dead_letters(each_home, key):
    for number in range(POLICY.max_attempts):
        claim(each_home, key, f"run-{number}")
        with each_home.ledger.writing() as db:
            assert claims.free_run(db, f"run-{number}", POLICY) == [key]
    assert each_home.document(key).status == "dead_lettered"
    assert every(attempt.finished_at for attempt in each_home.attempts(key))


def test_only_silent_claims_are_swept_and_the_swept_are_fenced_out(each_home, key):
    slow, renewing = claim(each_home, key), claim(each_home, each_home.add(samples.risky(2)))
    since = now()
    with each_home.ledger.writing() as db:
        claims.renew(db, renewing.token)
        assert claims.free_expired(db, since, POLICY) == [key]
    successor = claim(each_home, key, "next-run")
    with each_home.ledger.writing() as db:
        assert claims.fence(db, renewing).claim == renewing.token
        assert claims.fence(db, successor).claim == successor.token
        with pytest.raises(ClaimLost):
            claims.fence(db, slow)


def test_retry_gives_back_every_attempt(each_home, key):
    fail(each_home, key, Failure.permanent("corrupt", "Damaged."))
    with each_home.ledger.writing() as db:
        assert documents.retry(db, key)
    document = each_home.document(key)
    assert (document.status, document.attempts, document.error_code) == ("queued", 0, None)


def test_a_run_is_asked_for_once_and_again_after_the_sweep(each_home, key):
    waiting = each_home.add(samples.risky(2))
    fail(each_home, waiting, Failure.transient("timeout", "Slow."))
    with each_home.ledger.writing() as db:
        assert queue.take_due(db, Lane.QUICK, 10) == [key]
        assert queue.take_due(db, Lane.QUICK, 10) == []
        assert queue.release_forgotten(db, now() - timedelta(minutes=15)) == 0
        assert queue.release_forgotten(db, now()) == 1
        assert queue.take_due(db, Lane.QUICK, 10) == [key]
