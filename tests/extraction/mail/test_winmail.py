from email.message import EmailMessage

import pytest

from contract_assets.extraction.extract import extract
from contract_assets.messages.failures import Failure
from tests.extraction.samples import zipped
from tests.extraction.signers import winmail

FILES = {"Договор № 5.txt": "Договор поставки".encode(), "ещё.zip": zipped({"a.txt": "words"})}
BODY = "Договор во вложении."


def mail_with(data, body=BODY):
    mail = EmailMessage()
    mail["From"], mail["Subject"] = "a@example.org", "Deal"
    mail.set_content(body)
    mail.add_attachment(data, "application", "ms-tnef", filename="winmail.dat")
    return mail.as_bytes()


@pytest.mark.parametrize("wrap", [bytes, mail_with, lambda data: mail_with(data, body="")])
def test_its_files_come_out_whole_and_its_body_once(wrap):
    found = extract(wrap(winmail(FILES, BODY)))
    assert {each.filename: each.data for each in found.attachments} == FILES
    assert (found.text.text.count(BODY), found.facts.warnings) == (1, ())


def test_a_mail_inside_it_becomes_an_attachment():
    [inner] = extract(winmail({}, embedded=winmail(FILES, BODY))).attachments
    assert inner.filename == "Тема.eml"
    assert [each.filename for each in extract(inner.data).attachments] == list(FILES)


def test_a_cut_one_fails_and_leaves_its_mail_readable():
    cut = winmail(FILES)[:-70]
    with pytest.raises(Failure, match=r"^corrupt"):
        extract(cut)
    assert [each.data for each in extract(mail_with(cut)).attachments] == [cut]


def test_mails_nested_too_deep_are_refused():
    data = winmail(FILES)
    for _ in range(5):
        data = winmail({}, embedded=data)
    with pytest.raises(Failure, match=r"^too_large"):
        extract(data)
