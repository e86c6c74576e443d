import json
import pickle

import pytest

from contract_assets import messages
from contract_assets.language.frozen import Frozen
from contract_assets.messages import Message, in_language

WORDINGS = {
    "missing": {"en": "{file} lacks: {fields}.", "ru": "В {file} нет: {fields}."},
    "price": {"en": "price", "ru": "цена"},
}


class Result(Frozen):
    warnings: tuple[Message, ...]


@pytest.fixture
def missing(monkeypatch):
    monkeypatch.setattr(messages, "catalogue", lambda area: WORDINGS if area == "demo" else {})
    return Message("demo.missing", file="{price}.pdf", fields=[Message("demo.price"), "price"])


def test_messages_within_a_message_are_translated_and_a_users_text_is_not(missing):
    assert missing == "{price}.pdf lacks: price, price."
    assert in_language(missing, "ru") == "В {price}.pdf нет: цена, price."
    assert in_language(Message.joined([Message("demo.price"), "x"], "; "), "ru") == "цена; x"


def test_a_record_shows_the_english_while_the_ledger_and_a_worker_keep_the_code(missing):
    result = Result(warnings=(missing,))
    assert json.loads(result.model_dump_json()) == {"warnings": ["{price}.pdf lacks: price, price."]}
    stored = Result.model_validate_json(result.model_dump_json(round_trip=True))
    for kept in (stored, pickle.loads(pickle.dumps(result))):
        assert in_language(kept.warnings[0], "ru") == "В {price}.pdf нет: цена, price."


@pytest.mark.parametrize(
    "stored",
    [
        "As it was stored.",
        {"text": "As it was stored.", "code": "demo.retired", "parameters": {}},
        {"text": "As it was stored.", "code": "demo.missing", "parameters": {"renamed": 1}},
    ],
)
def test_a_stored_message_without_a_current_wording_still_shows(missing, stored):
    assert in_language(Result(warnings=(stored,)).warnings[0], "ru") == "As it was stored."


def test_a_bilingual_name_needs_no_catalogue():
    name = Message.restore(Message.bilingual("start date", "дата начала").stored())
    assert (name, in_language(name, "ru")) == ("start date", "дата начала")
