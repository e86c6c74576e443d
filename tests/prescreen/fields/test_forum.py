import pytest

from tests.prescreen.builders import BELARUSIAN, ENGLISH, terms_of


def parts_for(text):
    return ENGLISH if text.isascii() else BELARUSIAN if "ў" in text or "і" in text else {}


@pytest.mark.parametrize(
    ("text", "arbitration", "kind", "forum"),
    [
        (
            "Споры рассматривает Арбитражный суд Тверской области.",
            True,
            "commercial_court",
            "Арбитражный суд Тверской области",
        ),
        ("Споры передаются в МКАС при ТПП РФ.", True, "arbitral_tribunal", "МКАС при ТПП РФ"),
        (
            "Споры решает Международный арбитражный суд при БелТПП.",
            True,
            "arbitral_tribunal",
            "Международный арбитражный суд при БелТПП",
        ),
        ("Споры разрешаются третейским судом.", True, "arbitral_tribunal", "третейским судом"),
        (
            "Споры рассматривает экономический суд г. Минска.",
            False,
            "commercial_court",
            "экономический суд г. Минска",
        ),
        (
            "Споры разрешаются в суде по месту нахождения ответчика.",
            False,
            "court",
            "суде по месту нахождения ответчика",
        ),
        ("Споры не подлежат передаче в третейский суд.", False, None, None),
        ("Исполнитель не является арбитражным управляющим.", False, None, None),
        ("Any dispute shall be settled by binding arbitration.", True, "arbitral_tribunal", "arbitration"),
    ],
)
def test_disputes(text, arbitration, kind, forum):
    terms = terms_of(text, **parts_for(text))
    assert (terms.has_arbitration, terms.forum_kind, terms.forum) == (arbitration, kind, forum)
