"""Every message that the source makes has both wordings, with the parameters that it is given."""

import ast
from pathlib import Path
from string import Formatter

import contract_assets
from contract_assets.messages import catalogue

PACKAGE = Path(contract_assets.__file__).parent
AREAS = sorted(path.parent.name for path in PACKAGE.rglob("messages.yaml"))
WORDINGS = {f"{area}.{name}": entry for area in AREAS for name, entry in catalogue(area).items()}


def calls():
    """Each `Message(code, …)`: its place, its code with `*` for a computed part, and its keywords."""
    for folder in (PACKAGE, PACKAGE / "jobs", PACKAGE / "sensors", PACKAGE / "resources"):
        for path in folder.rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_bytes())):
                if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Message":
                    parts = getattr(node.args[0], "values", node.args[:1])
                    code = "".join(part.value if isinstance(part, ast.Constant) else "*" for part in parts)
                    yield f"{path.name}:{node.lineno}", code, {keyword.arg for keyword in node.keywords}


def parameters(wording):
    forms = wording if isinstance(wording, list) else [wording]
    return {name for form in forms for _, name, _, _ in Formatter().parse(form) if name}


def codes_like(pattern):
    return [code for code in WORDINGS if Path(code).match(pattern)]


CALLS = list(calls())


def test_every_message_has_english_and_russian():
    assert WORDINGS
    assert [code for code, entry in WORDINGS.items() if entry.keys() - {"be"} != {"en", "ru"}] == []
    assert [
        code for code, entry in WORDINGS.items() if parameters(entry["ru"]) != parameters(entry["en"])
    ] == []
    forms = {
        (language, len(w)) for e in WORDINGS.values() for language, w in e.items() if isinstance(w, list)
    }
    assert forms <= {("en", 2), ("ru", 3)}


def test_every_code_in_the_source_has_a_wording_and_its_parameters():
    assert CALLS
    assert [(place, code) for place, code, _ in CALLS if code == "*" or not codes_like(code)] == []
    lacking = [
        (place, code)
        for place, pattern, given in CALLS
        for code in codes_like(pattern)
        if None not in given and not parameters(WORDINGS[code]["en"]) <= given
    ]
    assert lacking == []


def test_every_wording_is_used():
    assert WORDINGS.keys() - {code for _, pattern, _ in CALLS for code in codes_like(pattern)} == set()
