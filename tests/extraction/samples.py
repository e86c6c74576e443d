"""Short made-up texts and files that the tests of several formats share."""

import io
import zipfile
from email.message import EmailMessage

import pytest
from PIL import Image

from contract_assets.extraction.extract import extract
from contract_assets.messages.failures import Failure

RUSSIAN = [
    "ДОГОВОР АРЕНДЫ № 8",
    "1. Предмет договора",
    "1.1. Арендодатель передаёт Арендатору склад площадью 240 кв. м, а Арендатор обязуется принять его по "
    "акту приема-передачи и вносить плату в порядке, установленном пунктом 2.1. Договора, не позднее "
    "десятого числа каждого месяца.",
    "1.2. Арендатор обязан:",
    "а) содержать склад в исправном состоянии и своевременно производить за свой счет текущий ремонт;",
    "б) не сдавать склад в субаренду.",
    "2. Плата",
    "2.1. Плата составляет 75 000 рублей в месяц. Она может быть изменена по соглашению сторон не чаще "
    "одного раза в год, о чем составляется дополнительное соглашение.",
]
ENGLISH = [
    "STORAGE AGREEMENT",
    "1. Services",
    "1.1 The Keeper shall store the Goods on a non-exclusive basis and release them within thirty (30) days "
    "after a written request made under Section 2.1 of this Agreement by the Owner or by Northwind Carriers "
    "Limited on its behalf.",
    "1.2 The Owner shall:",
    "(a) label every pallet with its weight, its contents and the date on which it left the factory; and",
    "(b) insure the Goods.",
    "2. Fees",
    "2.1 The fee is $4,000 a month. It is payable in advance and may be raised once a year by no more than "
    "the rise in consumer prices.",
]


def texts(data, kind=None):
    """The paragraphs of a file, or those of one kind."""
    paragraphs = extract(data.encode() if isinstance(data, str) else data).text.paragraphs
    return [paragraph.text for paragraph in paragraphs if kind in (None, paragraph.kind)]


def refusal(call, *arguments):
    with pytest.raises(Failure) as caught:
        call(*arguments)
    return caught.value


def zipped(files, method=zipfile.ZIP_DEFLATED):
    """The same bytes every time. An ODT's `mimetype` is stored unpacked, as its standard asks."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            entry = name if isinstance(name, zipfile.ZipInfo) else zipfile.ZipInfo(name)
            archive.writestr(entry, content, zipfile.ZIP_STORED if name == "mimetype" else method)
    return packed.getvalue()


def picture(width, height, format="PNG"):
    saved = io.BytesIO()
    Image.new("L", (width, height), "white").save(saved, format)
    return saved.getvalue()


def letter(body="Договор во вложении.", files=(), **content):
    mail = EmailMessage()
    mail["From"], mail["Subject"] = "Юротдел <legal@example.com>", "Договор"
    mail.set_content(body, **content)
    for name, data in files:
        mail.add_attachment(data, "application", "octet-stream", filename=name)
    return mail
