import pytest

from tests.prescreen.builders import BELARUSIAN, ENGLISH, shown, terms_of

SIGNED = "2026-03-02"
RUSSIAN = {}


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        ("Договор вступает в силу с момента подписания и действует по 31.12.2026.", SIGNED, "2026-12-31"),
        (
            "Договор вступает в силу с «01» апреля 2026 г. и действует до «31» мая 2027 г.",
            "2026-04-01",
            "2027-05-31",
        ),
        ("Срок действия Договора: с 10.03.2026 по 09.03.2027.", "2026-03-10", "2027-03-09"),
        ("Срок действия Договора: 10.03.2026 – 09.03.2027.", "2026-03-10", "2027-03-09"),
        (
            "Срок действия Договора:\nначало — 10.03.2026;\nокончание — 09.03.2027.",
            "2026-03-10",
            "2027-03-09",
        ),
        ("Договор действует с 1 апреля по 30 июня 2026 года.", "2026-04-01", "2026-06-30"),
        (
            "Договор вступает в силу 5 марта 2026 года. Действует до 5 мая 2026 года.",
            "2026-03-05",
            "2026-05-05",
        ),
        ("Договор действует до полного исполнения обязательств.", SIGNED, None),
        ("Договор действует до исполнения обязательств, но не позднее 1 июля 2026 г.", SIGNED, "2026-07-01"),
        ("Договор действует до 31.12.2026, а в части расчётов — до 31.01.2027.", SIGNED, "2026-12-31"),
        ("Договор действует до конца 2026 года.", SIGNED, "2026-12-31"),
        ("Договор заключён на неопределённый срок.", SIGNED, None),
        ("Договор действует в течение одного года с даты подписания.", SIGNED, "2027-03-02"),
        ("Договор заключён сроком на 2 (два) года.", SIGNED, "2028-03-02"),
        ("Договор заключён на год и продлевается на 3 года.", SIGNED, "2027-03-02"),
        ("Срок действия Договора — 11 месяцев с 1 апреля 2026 г.", "2026-04-01", "2027-02-28"),
        ("Договор действует 6 месяцев с даты подписания акта.", SIGNED, None),
        ("Настоящий Договор сохраняет силу до 1 июня 2027 года.", SIGNED, "2027-06-01"),
        ("Действие Договора прекращается 1 июня 2027 года.", SIGNED, "2027-06-01"),
        (
            "Договор со всеми приложениями вступает в силу с 05.03.2026 и действует до 05.03.2027.",
            "2026-03-05",
            "2027-03-05",
        ),
        ("Договор вступает в силу после подписания и действует до 05.03.2027.", SIGNED, "2027-03-05"),
        ("Договор вступает в силу с подписания и распространяется на отношения с 01.01.2026.", SIGNED, None),
        (
            "Договор вступает в силу с подписания, распространяется на отношения с 01.01.2026 и действует "
            "до 31.12.2026.",
            SIGNED,
            "2026-12-31",
        ),
        ("Если иное не согласовано Сторонами, Договор действует до 01.12.2026.", SIGNED, "2026-12-01"),
        ("Договор действует до полного исполнения, оплата в течение 5 дней.", "2026-03-02", None),
        ("Договор заключён на основании протокола от 01.02.2026.", "2026-03-02", None),
        ("Договор действует 12 месяцев, после чего продлевается.", "2026-03-02", "2027-03-02"),
        ("Лицензия Исполнителя действует до 1 мая 2030 года.", SIGNED, None),
        ("Договор подписан по доверенности, которая действует до 1 мая 2030 года.", SIGNED, None),
        ("Цена по Договору действует до 1 мая 2026 года.", SIGNED, None),
        ("Гарантия действует 12 месяцев с даты подписания Договора.", SIGNED, None),
        ("Услуги оплачиваются до 1 мая 2026 года.", SIGNED, None),
        ("Договор заключён на 2026 год.", "2026-03-02", "2026-12-31"),
        ("Договор действует по декабрь 2026 года.", "2026-03-02", "2026-12-31"),
        ("Договор прекращается 31.12.2026.", "2026-03-02", "2026-12-31"),
        ("Последний день действия договора — 31.12.2026.", "2026-03-02", "2026-12-31"),
        ("Условия договора применяются с 1 апреля 2026 г.", "2026-04-01", None),
        ("Работаем с 1 апреля 2026 года по 31 марта 2027 года.", "2026-04-01", "2027-03-31"),
        ("Работаем с 9 до 18 часов.", "2026-03-02", None),
        ("Договор заключен на срок 2 года 6 месяцев.", "2026-03-02", "2028-09-02"),
        ("Договор заключен сроком на 1 (один) год и 3 (три) месяца.", "2026-03-02", "2027-06-02"),
        ("Договор считается действующим до 15.08.2027.", "2026-03-02", "2027-08-15"),
        ("Действие Договора ограничено сроком до 15.08.2027.", "2026-03-02", "2027-08-15"),
        ("Договор действует до 24:00 часов 31 декабря 2026 года.", "2026-03-02", "2026-12-31"),
        (
            "Договор действует с момента подписания и до окончания гарантийного срока, который "
            "составляет 12 месяцев.",
            "2026-03-02",
            None,
        ),
        ("Договор действует до конца года.", "2026-03-02", "2026-12-31"),
        ("Договор действует до 31 декабря года, в котором он заключен.", "2026-03-02", "2026-12-31"),
        ("Договор действует в течении одного года с момента подписания.", "2026-03-02", "2027-03-02"),
        (
            "Договор действует с 00 часов 00 минут 1 апреля 2026 года до 24 часов 00 минут 31 марта "
            "2027 года.",
            "2026-04-01",
            "2027-03-31",
        ),
        (
            "Договор вступает в силу с даты подписания, но не ранее 01.04.2026, и действует по 31.12.2026.",
            "2026-04-01",
            "2026-12-31",
        ),
        (
            "Договор вступает в силу с момента подписания, товар отгружается до 15.04.2026.",
            "2026-03-02",
            None,
        ),
        (
            "Договор вступает в силу с момента подписания и подлежит регистрации в течение 30 дней.",
            "2026-03-02",
            None,
        ),
        (
            "Договор вступает в силу с момента подписания и заменяет договор, действовавший с 01.01.2020.",
            "2026-03-02",
            None,
        ),
        ("Договор вступает в силу через 10 дней после подписания.", None, None),
    ],
)
def test_term(text, start, end):
    terms = terms_of(text)
    assert (shown(terms.start_date), shown(terms.end_date)) == (start, end)


@pytest.mark.parametrize(
    ("parts", "text", "start", "end"),
    [
        (
            {"title": "ДОГОВОР АРЕНДЫ"},
            "Срок аренды — с 01.04.2026 по 28.02.2027.",
            "2026-04-01",
            "2027-02-28",
        ),
        (
            {"title": "ДОГОВОР АРЕНДЫ"},
            "Помещение сдаётся в аренду с 01.04.2026 по 28.02.2027.",
            "2026-04-01",
            "2027-02-28",
        ),
        ({"title": "ТРУДОВОЙ ДОГОВОР"}, "Дата начала работы — 10 марта 2026 года.", "2026-03-10", None),
        (
            {"title": "ТРУДОВОЙ ДОГОВОР"},
            "Работник обязан приступить к работе с 10.03.2026.",
            "2026-03-10",
            None,
        ),
        (
            {"title": "ТРУДОВОЙ ДОГОВОР"},
            "Работник принимается с испытанием сроком на 3 месяца.",
            SIGNED,
            None,
        ),
        (
            {"title": "КОНТРАКТ"},
            "Контракт заключается сроком на 1 год с 10.03.2026 по 09.03.2027.",
            "2026-03-10",
            "2027-03-09",
        ),
        (
            BELARUSIAN,
            "Дагавор уступае ў сілу з моманту падпісання і дзейнічае да 31 снежня 2026 года.",
            SIGNED,
            "2026-12-31",
        ),
        (BELARUSIAN, "Дагавор дзейнічае на працягу двух гадоў з дня падпісання.", SIGNED, "2028-03-02"),
        (
            ENGLISH,
            "This Agreement shall continue for three (3) years from the Effective Date.",
            SIGNED,
            "2029-03-02",
        ),
        (
            ENGLISH,
            "The term of this Agreement begins on April 1, 2026 and ends on 31 March 2027.",
            "2026-04-01",
            "2027-03-31",
        ),
        (
            ENGLISH,
            "This Agreement expires on the second anniversary of the Effective Date.",
            SIGNED,
            "2028-03-02",
        ),
        (ENGLISH, "This Agreement shall continue for two years after the Launch Date.", SIGNED, None),
        (
            ENGLISH,
            "This Agreement shall continue until terminated on thirty (30) days' notice.",
            SIGNED,
            None,
        ),
        (
            {"title": "ДОГОВОР НАЙМА"},
            "Комната сдаётся на лето, с 01.06.2026 по 31.08.2026.",
            "2026-06-01",
            "2026-08-31",
        ),
        (
            BELARUSIAN,
            "Дагавор дзейнічае да выканання абавязацельстваў на працягу 10 дзён.",
            "2026-03-02",
            None,
        ),
        (BELARUSIAN, "Гэтая дамова дзейсная да 31 снежня 2026 г.", "2026-03-02", "2026-12-31"),
        (BELARUSIAN, "Тэрмін дамовы: да 31 снежня 2026 г.", "2026-03-02", "2026-12-31"),
        (
            ENGLISH,
            "This MSA shall remain in force for two (2) years from the Effective Date.",
            "2026-03-02",
            "2028-03-02",
        ),
        (ENGLISH, "The Term runs from 1 April 2026 to 31 March 2028.", "2026-04-01", "2028-03-31"),
        (ENGLISH, "Term | 24 months", "2026-03-02", "2028-03-02"),
        (ENGLISH, "This Agreement has a three-year term.", "2026-03-02", "2029-03-02"),
        (ENGLISH, "This Agreement is concluded for a period of one year.", "2026-03-02", "2027-03-02"),
        (ENGLISH, "This Agreement lasts for 18 months.", "2026-03-02", "2027-09-02"),
        (
            ENGLISH,
            "The appointment is for an initial period of five years commencing 1 May 2026.",
            "2026-05-01",
            "2031-05-01",
        ),
        (
            ENGLISH,
            "Unless terminated earlier, this Agreement ends on 30 June 2027.",
            "2026-03-02",
            "2027-06-30",
        ),
        (
            ENGLISH,
            "Unless sooner terminated in the event of a breach, this Agreement shall expire on June "
            "30, 2027.",
            "2026-03-02",
            "2027-06-30",
        ),
        (
            ENGLISH,
            "This Agreement, if not terminated earlier, shall expire on June 30, 2027.",
            "2026-03-02",
            "2027-06-30",
        ),
        (
            ENGLISH,
            "This Agreement shall stay in effect until December 31st, 2028.",
            "2026-03-02",
            "2028-12-31",
        ),
        (
            ENGLISH,
            "This Agreement shall be binding for a term of ten (10) years.",
            "2026-03-02",
            "2036-03-02",
        ),
        (
            ENGLISH,
            "This Agreement shall extend for a period of thirty-six (36) months.",
            "2026-03-02",
            "2029-03-02",
        ),
        (
            ENGLISH,
            "The term of this Agreement is two (2) years and six (6) months.",
            "2026-03-02",
            "2028-09-02",
        ),
        (
            ENGLISH,
            "The Employment Period shall begin on April 15, 2026 and end on April 14, 2029.",
            "2026-04-15",
            "2029-04-14",
        ),
        (
            ENGLISH,
            "Landlord leases the Premises for a term of five (5) years beginning on May 1, 2026 and "
            "ending on April 30, 2031.",
            "2026-05-01",
            "2031-04-30",
        ),
        (
            ENGLISH,
            "This Agreement covers the period from January 1, 2027 through December 31, 2029.",
            "2027-01-01",
            "2029-12-31",
        ),
        (ENGLISH, "The duration of this Agreement: 01/05/2026 - 04/30/2027.", "2026-01-05", "2027-04-30"),
        (
            ENGLISH,
            "This Agreement shall expire at 11:59 p.m. Eastern Time on December 31, 2027.",
            "2026-03-02",
            "2027-12-31",
        ),
        (
            ENGLISH,
            "This Agreement shall continue through the end of calendar year 2028.",
            "2026-03-02",
            "2028-12-31",
        ),
        (ENGLISH, 'The "Term" of this Agreement is four years.', "2026-03-02", "2030-03-02"),
        (
            ENGLISH,
            "The period of this Agreement is from April 1, 2026 to March 31, 2027.",
            "2026-04-01",
            "2027-03-31",
        ),
        (
            ENGLISH,
            "This Agreement shall continue indefinitely, but may be terminated after one (1) year.",
            "2026-03-02",
            None,
        ),
        (
            ENGLISH,
            "This Agreement shall continue for so long as Oak holds Shares and for two (2) years thereafter.",
            "2026-03-02",
            None,
        ),
        (
            ENGLISH,
            "This Agreement shall continue in perpetuity unless terminated upon a cure period of "
            "thirty (30) days.",
            "2026-03-02",
            None,
        ),
        (
            ENGLISH,
            "This Agreement shall be effective upon approval of the Board and shall continue for "
            "three years thereafter.",
            "2026-03-02",
            None,
        ),
        (
            ENGLISH,
            "The warranty under this Agreement shall continue for twelve (12) months.",
            "2026-03-02",
            None,
        ),
        (
            ENGLISH,
            "The confidentiality obligations of this Agreement shall remain in effect for five (5) years.",
            "2026-03-02",
            None,
        ),
        (
            ENGLISH,
            "This Agreement shall terminate on the date which is 18 months following the date of this "
            "Agreement.",
            "2026-03-02",
            "2027-09-02",
        ),
    ],
)
def test_term_in_other_kinds_of_contract(parts, text, start, end):
    terms = terms_of(text, **parts)
    assert (shown(terms.start_date), shown(terms.end_date)) == (start, end)


def test_an_impossible_year_is_no_date():
    assert terms_of("Договор вступает в силу с 9999-12-01 и действует 2 года.").start_date.year == 2026


@pytest.mark.parametrize(
    ("parts", "text", "start", "end"),
    [
        (RUSSIAN, "Договор действует с 1 декабря по 30 апреля 2027 года.", "2026-12-01", "2027-04-30"),
        (RUSSIAN, "Договор действует с «01» декабря по «30» апреля 2027 г.", "2026-12-01", "2027-04-30"),
        (RUSSIAN, "Договор действует с 01.12 по 30.04.2027.", "2026-12-01", "2027-04-30"),
        (RUSSIAN, "Договор действует с 5 по 20 мая 2026 года.", "2026-05-05", "2026-05-20"),
        (RUSSIAN, "Срок действия Договора: 5 мая – 20 июня 2026 года.", "2026-05-05", "2026-06-20"),
        (
            RUSSIAN,
            "Договор вступает в силу с 5 мая и действует до 20 июня 2026 года.",
            "2026-05-05",
            "2026-06-20",
        ),
        (
            RUSSIAN,
            "Договор действует с 1 декабря 2026 года по 30 апреля включительно.",
            "2026-12-01",
            "2027-04-30",
        ),
        (RUSSIAN, "Договор действует с 1 декабря 2026 года до 30 апреля каждого года.", "2026-12-01", None),
        (BELARUSIAN, "Дагавор дзейнічае з 1 снежня па 5 сакавіка 2027 года.", "2026-12-01", "2027-03-05"),
        (ENGLISH, "This Agreement runs from October 1st through May 31, 2027.", "2026-10-01", "2027-05-31"),
        (ENGLISH, "This Agreement begins on 1 May and ends on 30 June 2026.", "2026-05-01", "2026-06-30"),
        (ENGLISH, "This Agreement runs from 5 to 20 May 2026.", "2026-05-05", "2026-05-20"),
        (ENGLISH, "This Agreement runs from May 5 to 20, 2026.", "2026-05-05", "2026-05-20"),
        (ENGLISH, "This Agreement is valid between 5 May and 20 June 2026.", "2026-05-05", "2026-06-20"),
        (ENGLISH, "Term: 5 May - 20 June 2026.", "2026-05-05", "2026-06-20"),
        (ENGLISH, "This Agreement runs from 1 May 2026 to 30 June.", "2026-05-01", "2026-06-30"),
        (ENGLISH, "This Agreement continues for two and a half years.", SIGNED, "2028-09-02"),
        (RUSSIAN, "Договор заключен сроком на 1,5 года.", SIGNED, "2027-09-02"),
        (RUSSIAN, "Договор заключен на два с половиной года.", SIGNED, "2028-09-02"),
        (ENGLISH, "This Agreement commences on 05/06/2026.", "2026-05-06", None),
        # The preamble writes the month first and the law suggests the day, so nothing is guessed.
        (ENGLISH, "This Agreement commences on 05/06/2026. English law applies.", None, None),
    ],
)
def test_the_term(parts, text, start, end):
    terms = terms_of(text, **parts)
    assert (shown(terms.start_date), shown(terms.end_date)) == (start, end)
