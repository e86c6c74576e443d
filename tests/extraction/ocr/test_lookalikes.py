import pytest

from contract_assets.extraction.ocr.lookalikes import mended


@pytest.mark.parametrize(
    ("read", "meant"),
    [
        ("Дoгoвop пocтaвки", "Договор поставки"),
        ("Thе Suррliеr", "The Supplier"),
        ("Поставщик OOO «Ромашка»", "Поставщик ООО «Ромашка»"),
        ("передать Ha склад", "передать на склад"),
        ("передать B срок покупателю", "передать в срок покупателю"),
        ("Договор Ne 17", "Договор № 17"),
        ("сумма 48O 0O0 рублей", "сумма 480 000 рублей"),
        ("адрес: yn. Садовая", "адрес: ул. Садовая"),
        ("договор от июня 2011r.", "договор от июня 2011г."),
        ("лицензия на Microsoft Office для IT-отдела", None),
        ("условия поставки CPT Минск", None),
        ("пишите на адрес a@example.com сегодня", None),
        ("раздел XX настоящего договора", None),
        ("Invoice No 17 is due", None),
    ],
)
def test_mending(read, meant):
    assert " ".join(mended(read.split())) == (meant or read)
