import pytest
from hypothesis import given
from hypothesis import strategies as st
from striprtf.striprtf import rtf_to_text

from contract_assets.extraction.models import Limits
from contract_assets.extraction.office.content import Caveat
from contract_assets.extraction.rtf import reader
from contract_assets.language.text import ParagraphKind, one_line
from contract_assets.messages.failures import Failure
from tests.extraction.word_builders import lines

FONTS = (
    r"{\fonttbl{\f0\fcharset0 Times;}{\f1\fcharset204{\*\panose 0202}Times Cyr;}{\f2\fcharset2 Symbol;}"
    r"{\f3\fcharset2 Wingdings;}{\f4\fcharset238 Times CE;}}"
)
LISTS = (
    r"{\*\listtable{\list{\listlevel\levelnfc1\levelstartat1{\leveltext\leveltemplateid5\'02\'00.;}}"
    r"{\listlevel\levelnfc58\levelstartat1{\leveltext\'02\'01);}}"
    r"{\listlevel\levelnfc0\levellegal1\levelstartat1{\leveltext\'03\'00.\'02;}}\listid7}}"
    r"{\*\listoverridetable{\listoverride\listid7\ls1}"
    r"{\listoverride\listid7{\lfolevel\listoverridestartat\levelstartat9}\ls2}}"
)


def read(body, head=r"\ansi\deff0" + FONTS + LISTS):
    return reader.read((r"{\rtf1" + head + " " + body + "}").encode("latin-1"), Limits())


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (r"{\f1 \'d6\'e5\'ed\'e0} caf\'e9 {\f4 \'a3\'f3d\'9f}", ["Цена café Łódź"]),
        (r"\u1062?\u1077\'e5{\uc0\u1085 \u1072 }{\uc2\u8470 No}5", ["Цена№5"]),
        (r"\u-10179?\u-8704? \u8212\emdash x", ["😀 —x"]),
        ("\\u1062\r\n\\'d6 wo\r\nrd\\\nnext", ["Ц word", "next"]),
        (r"a\~b\_c\-d \{\\\} \ldblquote e\rdblquote", ["a b-cd {\\} “e”"]),
        (r"{\f2 \'b3} 5 {\f3 \'fe} 317{\super 1}", ["≥ 5 ☒ 317¹"]),
        (r"{\upr{?}{\*\ud{\u1071?}}}", ["Я"]),
        (r"A{\*\unknown x{y}}{\info{\title x}}{\xe x}{\*\blob\bin3 }}}}B", ["AB"]),
        (r"{\field{\*\fldinst REF a {\field{\*\fldinst X}{\fldrslt x}}}{\fldrslt 4.2}}", ["4.2"]),
        (r'{\field{\*\fldinst SYMBOL 177 \\f "Symbol"}{\fldrslt}}5', ["±5"]),
        (r"{\field{\*\fldinst FORMCHECKBOX{\*\formfield{\fftype1\ffres25\ffdefres1}}}{\fldrslt}}", ["☒"]),
        (r"{\field{\*\fldinst AUTONUM}} A\par{\field{\*\fldinst AUTONUM}} B", ["1. A", "2. B"]),
        (r"{\mmath{\*\moMath{\mf{\mnum{\mr 1}}{\mden{\mr 300}}}}{\mmathPict x}}", ["1/300"]),
        (r"A{\shp{\*\shpinst{\sp{\sn x}{\sv 1}}{\shptxt Box\par}}{\shprslt Box\par}} B", ["A B", "Box"]),
        (r"\ls1 A\par\ilvl1 B\par\ilvl2 C\par\pard D\par\ls2 E\par", ["I. A", "а) B", "1.1 C", "D", "IX. E"]),
        (r"{\pntext 3.\tab}{\*\pn\pnlvlbody{\pntxta .}}A\par{\pntext\f2\'b7\tab}B\par", ["3. A", "• B"]),
        (
            r"\ls1{\listtext I.\tab}A\par{\listtext I.\tab}B\par{\listtext II.\tab}C\par",
            ["I. A", "II. B", "III. C"],
        ),
        (r"\trowd\cellx1\cellx2 A\cell B\cell\row\pard C", ["A | B", "C"]),
        (r"\intbl A\cell\cell B\cell\trowd\clmgf\cellx1\clmrg\cellx2\cellx3\row", ["A | B"]),
        (
            r"\intbl A\cell\itap2 B\nestcell C\nestcell{\*\nesttableprops\trowd\nestrow}{\nonesttables\par}"
            r"\itap1 D\cell\row",
            ["A", "B | C", "D"],
        ),
        (
            r"{\header Top\par}{\headerf Unused\par}{\footer\chpgn\par}"
            r"A{\super\chftn}{\footnote{\super\chftn} Note} B",
            ["A[1] B", "[1] Note", "Top"],
        ),
        (r"A\par} B\par{", ["A", "B"]),
    ],
)
def test_text(body, expected):
    reading = read(body)
    assert (lines(reading), reading.warnings) == (expected, [])


@pytest.mark.parametrize(
    ("body", "expected", "caveat"),
    [
        (r"A {\deleted old}{\revised new}", ["A new"], Caveat.CHANGES.message),
        (r"A {\mvf moved}\deleted old\deleted0 B {\mvt moved}", ["A B moved"], Caveat.CHANGES.message),
        (r"A{\deleted {\footnote Note}\par} B", ["A B"], Caveat.CHANGES.message),
        (r"\ls1{\listtext I.}{\deleted A\par}{\listtext II.}B\par", ["I. B"], Caveat.CHANGES.message),
        (r"A \v x\plain B", ["A B"], Caveat.HIDDEN.message),
        (r"A {\strike B}", ["A"], Caveat.STRUCK.message),
        (r"A{\object{\*\objdata 00}}", ["A"], Caveat.OBJECTS.message),
        (r"{A", ["A"], Caveat.UNFINISHED.message),
    ],
)
def test_caveats(body, expected, caveat):
    reading = read(body)
    assert (lines(reading), reading.warnings) == (expected, [caveat])


@pytest.mark.parametrize(
    "data",
    [
        r"{\rtf1\ansicpg1251 Договор}".encode("cp1251"),
        r"{\rtf1\ansicpg866 Договор}".encode("cp866"),
        r"{\rtf1\ansi Договор}".encode("cp1251"),
        r"{\rtf1\ansicpg1251{\fonttbl{\f0\fcharset0 Arial;}}\f0 Договор}".encode("cp1251"),
        r"{\rtf1{\fonttbl\f0\fcharset0 Arial;\f1\fcharset89 Geneva;}\f1 Договор}".encode("mac_cyrillic"),
        r"{\rtf1\ansicpg1251 Договор}".encode(),
        "\r\n{\\rtf1 Договор}\r\n\0".encode("utf-8-sig"),
        r"{\rtf1 Договор}".encode("utf-16"),
    ],
)
def test_encodings(data):
    assert lines(reader.read(data, Limits())) == ["Договор"]


def test_headings_come_from_styles_and_outline_levels():
    reading = read(r"\s1 A\par\pard B\par\outlinelevel1 C\par", r"{\stylesheet{Normal;}{\s1 heading 1;}}")
    assert [block.kind is ParagraphKind.HEADING for block in reading.blocks] == [True, False, True]


@given(st.lists(st.text("aZ 09.{}\\ЖЎé€", min_size=1), min_size=1))
def test_plain_paragraphs_agree_with_striprtf(paragraphs):
    def escaped(sign):
        return f"\\{sign}" if sign in "{}\\" else sign if sign.isascii() else f"\\u{ord(sign)}?"

    source = (
        r"{\rtf1\ansi " + "".join(r"{\b Z" + "".join(map(escaped, x)) + r"}\par " for x in paragraphs) + "}"
    )
    expected = list(filter(None, map(one_line, rtf_to_text(source).split("\n"))))
    assert lines(reader.read(source.encode(), Limits())) == expected


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (rb"{\rtf1 The price is 48", "corrupt"),
        (rb"{\rtf1 A{\pict 00", "corrupt"),
        (rb"{\rtf1 " + b"{" * 5000, "too_large"),
        (rb"{\rtf1 " + b"{}" * 5_000_001, "too_large"),
        (rb"{\rtf1 " + b"a" * 2000 + b"}", "too_large"),
    ],
    ids=["cut in text", "cut in a picture", "deep", "many groups", "long"],
)
def test_refusals(data, code):
    with pytest.raises(Failure, match=f"^{code}"):
        reader.read(data, Limits(characters=1000))
