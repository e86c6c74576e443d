"""Runs the program with its help and its usage errors in Russian. Typer itself has only English."""

import io
import sys
from collections.abc import Iterator
from typing import Any

import typer

from contract_assets.cli.exits import FAILED
from contract_assets.cli.words import say, tr

_TYPERS_WORDS = {
    "Usage:": "Вызов:",
    "Options:": "Параметры:",
    "Arguments:": "Аргументы:",
    "Commands:": "Команды:",
    "Show this message and exit.": "Показать эту справку.",
    "required]": "обязательно]",
    "[default:": "[по умолчанию:",
    "Try '": "Справка: '",
    "' for help.": "'.",
    "Error:": "Ошибка:",
    "Missing argument": "Не указан аргумент",
    "Missing option": "Не указан параметр",
    "Missing command.": "Не указана команда.",
    "No such option:": "Нет такого параметра:",
    "No such command": "Нет такой команды:",
    "Possible options:": "возможно:",
    "Did you mean": "Возможно,",
    "Choose from:": "Выберите из:",
    "Got unexpected extra argument(s)": "Лишние аргументы",
    "Invalid value for": "Недопустимое значение",
    "Value error, ": "",
    "Option '": "Параметр '",
    "requires an argument.": "требует значения.",
    "does not take a value.": "не принимает значения.",
    "is not one of": "не входит в список",
    "is not in the range": "вне диапазона",
    "is not a valid": "не подходит под тип",
    "does not match the formats": "не подходит под форматы",
    ": file '": ": файл '",
    ": path '": ": путь '",
    "does not exist.": "не существует.",
    "is a directory.": "— это папка.",
    "is not readable.": "недоступен для чтения.",
    "Input should be a valid integer, unable to parse string as an integer": "нужно целое число",
    "Input should be a valid number, unable to parse string as a number": "нужно число",
    "Input should be greater than or equal to": "нужно значение не меньше",
    "Input should be less than or equal to": "нужно значение не больше",
}


def described(command: Any) -> Iterator[Any]:
    """A command, its parameters and its subcommands: all that can have a `help`."""
    yield from (command, *command.params)
    for subcommand in getattr(command, "commands", {}).values():
        yield from described(subcommand)


def run_in_russian(app: typer.Typer, name: str) -> None:
    command = typer.main.get_command(app)
    for part in described(command):
        part.help = part.help and tr(part.help)
        if hasattr(part, "get_help"):
            part.get_help = lambda context, english=part.get_help: _in_russian(english(context))
    try:
        sys.exit(command.main(prog_name=name, standalone_mode=False))
    except typer.Abort:
        say(tr("Aborted!"), file=sys.stderr)
        sys.exit(FAILED)
    except typer.TyperException as error:
        mistake: Any = error
        mistake.show(said := io.StringIO())
        sys.stderr.write(_in_russian(said.getvalue()))
        sys.exit(mistake.exit_code)


def _in_russian(text: str) -> str:
    for english, russian in _TYPERS_WORDS.items():
        text = text.replace(english, russian)
    return text
