"""All that the commands print, their help included, has its Russian."""

import ast
import inspect
import re

import pytest
import typer

from contract_assets.cli.main import app
from contract_assets.cli.usage import described
from contract_assets.cli.words import language, russian
from tests import samples
from tests.home import lines
from tests.messages.test_catalogues import PACKAGE, parameters

FILES = [
    *PACKAGE.glob("cli/*.py"),
    *PACKAGE.glob("features/*/commands.py"),
    *PACKAGE.glob("features/*/commands/*.py"),
]
NODES = {path: list(ast.walk(ast.parse(path.read_bytes()))) for path in FILES}
HELPS = {part.help for part in described(typer.main.get_command(app)) if part.help}
ASKED = {
    node.args[0]: {keyword.arg for keyword in node.keywords}
    for nodes in NODES.values()
    for node in nodes
    if isinstance(node, ast.Call)
    and getattr(node.func, "id", "") == "tr"
    and isinstance(node.args[0], ast.Constant)
}
PROSE = re.compile(r"(?<![\w%.-])(?:[a-z]{2,}[ ,:]+[a-z]{2,}|[A-Z][a-z]+\b)")
NOT_FOR_THE_TERMINAL = {"bold red", "The run was under way when the backup was taken."}


def test_every_text_and_help_has_russian_with_its_parameters():
    texts = HELPS | {text.value for text in ASKED}
    assert len(texts) > 300
    assert sorted(texts - russian().keys()) == []
    assert [t.value for t, given in ASKED.items() if parameters(russian()[t.value]) != given] == []


def test_every_translation_is_used():
    unused = russian().keys() - HELPS - {text.value for text in ASKED}
    assert [
        text for text in unused if not re.fullmatch("[a-z_.]+", text)
    ] == []  # Those are codes for `label`.


def test_no_command_has_english_outside_tr():
    bare = []
    for path, nodes in NODES.items():
        if path.name == "usage.py":  # It lists Typer's English.
            continue
        unprinted = {node.value for node in nodes if isinstance(node, ast.Expr)} | ASKED.keys()
        for part in (
            getattr(node, name, None) for node in nodes for name in ("annotation", "returns", "slice")
        ):
            unprinted |= set(ast.walk(part)) if part else set()
        bare += [
            f"{path.name}:{node.lineno} {node.value}"
            for node in nodes
            if isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in unprinted
            if PROSE.search(node.value) and inspect.cleandoc(node.value) not in HELPS | NOT_FOR_THE_TERMINAL
        ]
    assert bare == []


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({}, "en"),
        ({"LANG": "ru_RU.UTF-8"}, "ru"),
        ({"LANG": "be_BY.UTF-8"}, "ru"),
        ({"LANG": "ru_RU.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_GB", "LC_ALL": "", "LC_MESSAGES": "ru"}, "ru"),
        ({"LANGUAGE": "ru:en", "LC_ALL": "en_US.UTF-8"}, "ru"),
    ],
)
def test_the_locale_chooses_the_language(monkeypatch, variables, expected):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert language() == expected


def test_russian_changes_the_words_but_no_json_code_or_status(home):
    key, failed = home.done(samples.risky()), home.done(samples.SOUND)

    def run(*arguments):
        return home.command(*arguments, LANGUAGE="ru")

    assert lines(run("list", "--json").stdout) == lines(home.command("list", "--json").stdout)
    assert "Статус: Обработан" in run("show", key).stdout
    refused = run("confirm", failed)
    assert (refused.returncode, refused.stderr[:19]) == (1, "ошибка: not_ready: ")
    assert not re.search("[a-z]", refused.stderr[19:])
    wrong = run("show")
    assert (wrong.returncode, "Ошибка: Не указан аргумент" in wrong.stderr) == (2, True)
    assert re.search(r"Команды:\s+screen +Обработать", run("--help").stdout)
