"""Small fictional documents whose routing the tests can rely on."""

import io
import zipfile
from email.message import EmailMessage


def risky(number=1):
    """Goes to analysis: a large amount, a penalty and arbitration."""
    return f"""ДОГОВОР ПОСТАВКИ № {number}
г. Тверь «03» февраля 2026 г.
ООО «Берёзовый двор», именуемое в дальнейшем «Поставщик», в лице директора, \
и АО «Речной склад», именуемое в дальнейшем «Покупатель», заключили настоящий договор о нижеследующем.
1. Предмет договора
1.1. Поставщик обязуется поставить фанеру, а Покупатель обязуется принять и оплатить её.
2. Цена и порядок расчётов
2.1. Общая стоимость договора составляет 750 000 (семьсот пятьдесят тысяч) рублей 00 копеек.
2.2. Покупатель оплачивает товар в течение 10 банковских дней с даты поставки.
3. Ответственность сторон
3.1. За просрочку оплаты Покупатель уплачивает пеню в размере 0,1% от суммы долга за каждый день просрочки.
4. Разрешение споров
4.1. Споры разрешаются в Арбитражном суде Тверской области.
5. Срок действия
5.1. Договор вступает в силу с даты подписания и действует до 31 декабря 2026 года.
5.2. Договор может быть расторгнут по соглашению сторон.
""".encode()


def harmless(number=1):
    """Waits for a person. Its terms are harmless, but the analysis finds risks of medium severity."""
    return f"""ДОГОВОР ОКАЗАНИЯ УСЛУГ № {number}
г. Тверь «03» февраля 2026 г.
ООО «Чистое окно», именуемое в дальнейшем «Исполнитель», и ООО «Тихая гавань», именуемое в дальнейшем \
«Заказчик», заключили настоящий договор о нижеследующем.
1. Предмет договора
1.1. Исполнитель обязуется оказать услуги по мойке окон, а Заказчик обязуется их оплатить.
2. Цена
2.1. Общая стоимость услуг по договору составляет 12 000 (двенадцать тысяч) рублей 00 копеек.
3. Срок действия
3.1. Договор вступает в силу с даты подписания и действует до 30 апреля 2026 года.
3.2. Договор может быть расторгнут по соглашению сторон.
""".encode()


def spotless(number=1):
    """Is approved, if automatic approval is on."""
    text = harmless(number).decode()
    text = text.replace(
        "00 копеек.",
        "00 копеек, в том числе НДС 22%.\n2.2. Оплата производится в течение 10 дней с даты акта.",
    )
    return f"""{text}4. Реквизиты и подписи
Исполнитель: ООО «Чистое окно», ИНН 7700000016, адрес: 170100, г. Тверь, ул. Садовая, д. 4
Заказчик: ООО «Тихая гавань», ИНН 7700000023, адрес: 170100, г. Тверь, ул. Речная, д. 9
Исполнитель ________ /Лосев А. А./
""".encode()


FUND = "Harrow Point Fund III, L.P."
INVESTOR = "Millbrook Teachers Retirement System"
REGISTER = f"""fund,investor,commitment,currency
"{FUND}",{INVESTOR},60000000,USD
"{FUND}",Saltmarsh Insurance Company,20000000,USD
"{FUND}",Vardo Pensjon AS,70000000,EUR
""".encode()


def side_letter(investor=INVESTOR, fund=FUND):
    return f"""{fund}
March 4, 2026
{investor}
Re: Side Letter
Ladies and Gentlemen:
This letter agreement is entered into in connection with the investment by {investor} (the "Investor") in \
{fund} (the "Partnership").
1. Advisory Committee. The Investor shall be entitled to appoint one member of the Advisory Committee.
2. Management Fee. The Management Fee borne by the Investor shall be reduced by 0.25% per annum.
3. Counterparts. This letter agreement may be executed in counterparts.
""".encode()


def master_letter():
    return f"""MASTER SIDE LETTER
{FUND}
This master side letter is made by the General Partner of {FUND} (the "Partnership") for the benefit of each \
Limited Partner.
1. Reports. The General Partner shall deliver quarterly unaudited reports to each Limited Partner.
2. Advisory Committee. Each Limited Partner with a Commitment of at least $50,000,000 may appoint one member \
of the Advisory Committee.
""".encode()


SOUND = b"RIFF\x24\x00\x00\x00WAVEfmt " + bytes(28)


def archive(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as zipped:
        for name, data in files.items():
            zipped.writestr(name, data)
    return packed.getvalue()


def mail(attachments):
    message = EmailMessage()
    message["From"], message["To"], message["Subject"] = "sales@example.com", "legal@example.com", "Договор"
    message.set_content("Направляем договор на согласование.")
    for name, data in attachments.items():
        message.add_attachment(data, maintype="application", subtype="octet-stream", filename=name)
    return message.as_bytes()


def pdf(*pages):
    """Each page is a text, or a PNG that fills it."""
    import pymupdf

    with pymupdf.open() as document:
        for content in pages:
            page = document.new_page()
            if isinstance(content, str):
                page.insert_textbox(page.rect + (60, 60, -60, -60), content, fontsize=12)  # noqa: RUF005
            else:
                page.insert_image(page.rect, stream=content)
        return document.tobytes(no_new_id=True)


def scan(text):
    import pymupdf

    with pymupdf.open(stream=pdf(text)) as document:
        return document[0].get_pixmap(dpi=150, colorspace=pymupdf.csGRAY).tobytes("png")
