"""What a reader of the Russian pages gets that is not a template's own text."""

import re
from html import unescape

import pytest

from contract_assets.analysis.playbook.loading import load_playbook
from contract_assets.messages import in_language
from contract_assets.prescreen.fields import governing_law
from contract_assets.web.language import catalogue
from tests import samples
from tests.every import every
from tests.programs import ROOT
from tests.web.test_api import client_of

RUSSIAN = {"accept-language": "ru"}


def is_russian(text):
    return bool(re.search("[а-яё]{4}", text))


def test_every_law_and_rule_has_its_russian():
    laws = [*governing_law._COUNTRIES, *governing_law._PLACE_NAMES.values()]
    assert [law for law in laws if f"law.{law}" not in catalogue()] == []
    assert every(
        is_russian(rule.title.ru) and is_russian(rule.message.ru) for rule in load_playbook(None).rules
    )


def test_an_english_contracts_findings_are_explained_in_russian_but_answered_in_english(home):
    key, client = home.done((ROOT / "examples/Software licence.pdf").read_bytes()), client_of(home)
    findings = home.record(key).analysis.findings
    page = unescape(client.get(f"/app/documents/{key}", headers=RUSSIAN).text)
    explained = [in_language(finding.message, "ru") for finding in findings]
    assert every(is_russian(text) and text in page for text in explained)
    assert not is_russian(client.get(f"/documents/{key}", headers=RUSSIAN).text)


def test_the_calendar_file_is_in_the_readers_language(home):
    key, client = home.done(samples.risky()), client_of(home)
    client.post(f"/documents/{key}/confirm")
    assert "CALNAME:Обязательства" in client.get("/calendar.ics", headers=RUSSIAN).text
    assert "CALNAME:Contract" in client.get("/calendar.ics?language=en", headers=RUSSIAN).text


@pytest.mark.parametrize(
    ("address", "says"),
    [
        ("inbox?limit=x", "Поле «limit»: нужно целое число."),
        ("inbox?limit=999", "нужно значение не больше 200"),
        ("inbox?kind=x", "нужно одно из значений: 'contract', 'isl', 'msl'"),
        ("inbox?fund=A!", "неверный формат"),
        ("inbox/outcomes", "нужно заполнить"),
        ("inbox/uploads", "не может выполнить такой запрос"),
    ],
)
def test_a_refusal_is_in_russian(home, address, says):
    assert says in unescape(client_of(home).get(f"/app/{address}", headers=RUSSIAN).text)
