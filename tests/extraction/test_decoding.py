import pytest

from contract_assets.extraction.decoding import codec_of, decode, decode_register
from tests.extraction.samples import RUSSIAN

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1251", "koi8-r", "cp866", "mac-cyrillic", "iso8859-5"])
def test_russian_in_any_encoding(encoding):
    assert decode(RUSSIAN[2].encode(encoding)) == (RUSSIAN[2], ())


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Пастаўшчык абавязуецца паставіць тавар", "cp1251"),
        ("ДАГАВОР № 5 аб аказанні паслуг", "cp1251"),
        ("Пастаўшчык абавязуецца паставiць тавар", "cp866"),
        ("The Buyer’s “Goods” – as defined", "cp1252"),
        ("The fee is £500.", "cp1252"),
        ("The fee is 500 € under § 4.", "cp1252"),
        ("Société Générale, Zürich, São Paulo", "cp1252"),
        ("The Buyer is ООО «Вектор».", "cp1251"),
        ("Supply agreement", "utf-16-le"),
        ("Supply agreement", "utf-16-be"),
        ("┌─────┐\n│Товар│\n└─────┘", "cp866"),
        pytest.param("Terms. " * 50_000 + "Покупатель", "utf-8", id="late Cyrillic"),
    ],
)
def test_other_alphabets_and_signs(text, encoding):
    assert decode(text.encode(encoding)).text == text


@pytest.mark.parametrize(
    ("text", "encoding", "declared"),
    [("Łódź", "cp1250", "windows-1250"), ("АКТ", "koi8-r", " KOI8-R"), ("€5", "cp1252", "iso-8859-1")],
)
def test_a_declared_encoding_is_used(text, encoding, declared):
    assert decode(text.encode(encoding), declared) == (text, ())


@pytest.mark.parametrize("declared", ["us-ascii", "zlib", "unicode_escape", "no such", "\0"])
def test_a_label_that_names_no_encoding_of_letters_is_ignored(declared):
    assert decode(RUSSIAN[2].encode("cp1251"), declared).text == RUSSIAN[2]


@pytest.mark.parametrize(
    ("number", "codec"), [(1251, "cp1251"), (65001, "utf-8"), (20866, "koi8-r"), (7, None)]
)
def test_windows_code_pages(number, codec):
    assert codec_of(number) == codec


def test_a_character_cut_in_half_costs_only_itself_and_is_reported():
    text, warnings = decode("Договор поставки".encode()[:-1])
    assert text == "Договор поставк\ufffd"
    assert "damaged" in warnings[0]


TERMS = "The Buyer’s agent shall inspect the goods within ten days of delivery. " * 300


@pytest.mark.parametrize("words", ["Société Générale", "£5 – £9", "à la carte", "•\xa0\xa0one", "§§ 4–5"])
def test_western_letters_and_signs_in_a_long_english_text_raise_no_doubt(words):
    assert decode(f"{TERMS}{words} ends".encode("cp1252")) == (f"{TERMS}{words} ends", ())


@pytest.mark.parametrize("encoding", ["cp1251", "koi8-r", "cp866", "mac-cyrillic", "iso8859-5"])
@pytest.mark.parametrize("words", ['ООО "Вектор"', "ВТБ", "ИП Ли", "500 руб."])
def test_a_russian_name_in_an_english_text_is_right_or_reported(words, encoding):
    text = f"{TERMS[:700]}{words} ends".replace("’", "'")
    found = decode(text.encode(encoding))
    assert found.text == text or "too few of its letters" in found.warnings[0]


@pytest.mark.parametrize("words", ["№ 5", "2026 г."])
def test_too_few_letters_to_tell_the_encoding_are_reported(words):
    [warning] = decode(f"{TERMS}{words} ends".encode("cp1251")).warnings
    assert "too few of its letters" in warning


def test_a_page_is_read_in_any_encoding_that_it_states():
    page = "<meta charset=windows-1250><p>Łódź"
    assert decode(page.encode("cp1250"), among=None) == (page, ())


def test_a_weak_guess_is_reported():
    _, warnings = decode(("本合同由双方签订，自签字之日起生效。" * 5).encode("gbk"))
    assert "encoding is unclear" in warnings[0]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("ВТБ", "cp1251"), ("ВТБ", "utf-16"), ("ООО «Ромашка»", "utf-8"), ("Société Générale", "cp1252")],
)
def test_a_register_with_one_name(name, encoding):
    text = f"investor,amount\n{name},100\n"
    assert decode_register(text.encode(encoding)) == text
