import csv
import io
import re

from contract_assets.features.search.queries.register import COLUMNS
from tests import samples
from tests.web.test_api import client_of

_ENGLISH = re.compile("[a-z]{3}")


def test_a_russian_reader_gets_russian_sheets_and_a_program_the_columns_names(home):
    home.import_register(samples.REGISTER)
    home.done(samples.risky(), "поставка")
    client = client_of(home)

    def table(address):
        return list(csv.DictReader(io.StringIO(client.get(address).content.decode("utf-8-sig"))))

    assert list(table("/exports/documents?format=csv")[0]) == [column.name for column in COLUMNS]
    for name in ("documents", "findings"):
        rows = table(f"/exports/{name}?format=csv&language=ru")
        words = [it for row in rows for pair in row.items() if pair[0] != "Идентификатор" for it in pair]
        assert rows
        assert [it for it in words if _ENGLISH.search(it)] == []

    held = table("/exports/commitments?format=csv")
    assert "Сумма обязательства" in table("/exports/commitments?format=csv&language=ru")[0]
    home.import_register(client.get("/exports/commitments?language=ru").content)
    assert table("/exports/commitments?format=csv") == held

    page = client.get("/app/contracts", headers={"Accept-Language": "ru"}).text
    assert re.search(r'href="/exports/documents\?[^"]*language=ru', page)
