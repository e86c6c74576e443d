import pytest

from contract_assets.language.people import in_nominative, surname_and_initials


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("Орлова Олега Ильича", "Орлов Олег Ильич"),
        ("Лесного Павла Андреевича", "Лесной Павел Андреевич"),
        ("Лидского Дмитрия Львовича", "Лидский Дмитрий Львович"),
        ("Шевченко Игоря Петровича", "Шевченко Игорь Петрович"),
        ("Орловым Матвеем Ильичом", "Орлов Матвей Ильич"),
        ("Лидской Марии Петровны", "Лидская Мария Петровна"),
        ("Сомовой Анной Ильиничной", "Сомова Анна Ильинична"),
        ("Сомова Анна Ильинична", "Сомова Анна Ильинична"),
        ("Сомовой А. И.", "Сомовой А. И."),
    ],
)
def test_a_full_name_is_put_in_the_nominative(written, name):
    assert in_nominative(written) == name


@pytest.mark.parametrize(
    ("name", "given"),
    [
        ("сомова анна петровна", "анна"),
        ("анна петровна сомова", "анна"),
        ("сомова а. п.", ""),
        ("а.п. сомова", ""),
    ],
)
def test_all_forms_of_a_name_share_the_surname_and_initials(name, given):
    assert surname_and_initials(name) == ("сомоваап", given)
