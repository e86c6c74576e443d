import re
import sys
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from contract_assets.language.transliteration import slug_of

# Stored ids were made with this table, so it is written out here apart from the code.
RELEASED = str.maketrans(
    dict(
        zip(
            "абвгдеёжзийклмнопрстуфхцчшщъыьэюяіў",
            "a,b,v,g,d,e,e,zh,z,i,y,k,l,m,n,o,p,r,s,t,u,f,kh,ts,ch,sh,shch,,y,,e,yu,ya,i,u".split(","),  # noqa: SIM905
            strict=True,
        )
    )
)


def released_slug(name, length):
    latin = unicodedata.normalize("NFKD", name.lower().translate(RELEASED)).encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[a-z0-9]+", latin))[:length].strip("-")


@pytest.mark.parametrize(
    ("name", "slug"),
    [
        ("Договор поставки № 15", "dogovor-postavki-o-15"),
        ("Объём, щебень, йод", "obem-shcheben-yod"),
        ("Дагавор аб паслугах і ўмовах", "dagavor-ab-paslugakh-i-u"),
        ("Société Straße", "societe-strae"),
        ("契約", ""),
    ],
)
def test_a_slug(name, slug):
    assert slug_of(name) == slug


def test_every_character_is_spelt_as_in_stored_ids():
    everything = "a".join(map(chr, range(sys.maxunicode + 1)))
    assert slug_of(everything, sys.maxsize) == released_slug(everything, sys.maxsize)


@given(st.text(st.characters(max_codepoint=0x4FF)), st.sampled_from([24, 64]))
def test_any_name_keeps_its_stored_slug(name, length):
    assert slug_of(name, length) == released_slug(name, length)
