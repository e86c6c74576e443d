import pytest

from contract_assets.analysis.catalogues import load_catalogue
from contract_assets.analysis.kinds import Kind
from contract_assets.messages.failures import Failure, FailureClass

ENTRY = "{id: escrow, name: Escrow, name_ru: Эскроу, description: Money held by a third party.}"
OURS = f"version: 1.10\ncategories:\n  - {ENTRY}\n"


def ids(catalogue):
    return {category.id for category in catalogue.categories}


def test_each_kind_has_its_catalogue():
    assert {"penalty", "cap_on_liability", "boilerplate", "other"} <= ids(load_catalogue(Kind.CONTRACT))
    assert {"mfn", "lpac_seat", "boilerplate", "other"} <= ids(load_catalogue(Kind.ISL))
    assert load_catalogue(Kind.MSL) == load_catalogue(Kind.ISL)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_users_file_replaces_only_the_catalogue_of_its_name(tmp_path, encoding):
    (tmp_path / "contract.yaml").write_text(OURS, encoding)
    catalogue = load_catalogue(Kind.CONTRACT, tmp_path)
    assert (catalogue.version, ids(catalogue), catalogue.categories[0].name_ru) == (
        "1.10",
        {"escrow"},
        "Эскроу",
    )
    assert load_catalogue(Kind.ISL, tmp_path) == load_catalogue(Kind.ISL)


def test_an_edit_takes_effect_without_a_restart(tmp_path):
    (tmp_path / "contract.yaml").write_text(OURS, "utf-8")
    load_catalogue(Kind.CONTRACT, tmp_path)
    (tmp_path / "contract.yaml").write_text(OURS.replace("1.10", "1.11"), "utf-8")
    assert load_catalogue(Kind.CONTRACT, tmp_path).version == "1.11"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "must have a `version`"),
        (b"version: 1\ncategories: [\n", "not valid YAML in line 3"),
        (OURS.encode("cp1251"), "not text in UTF-8"),
        (b"version: 1\ncategories: []", "no categories"),
        (OURS.replace("1.10", "").encode(), "version is empty"),
        (f"{OURS}  - {ENTRY}".encode(), "'escrow' stands 2 times"),
        (OURS.replace("id: escrow", "id: My Escrow").encode(), "'My Escrow' must be"),
        (OURS.replace("name: Escrow, ", "").encode(), "categories, item 1, name: Field required"),
        (OURS.replace("id:", "keyword: [bank], id:").encode(), "item 1, keyword: Extra inputs"),
        (OURS.replace("id:", "keywords: bank, id:").encode(), "keywords: Input should be a valid list"),
        (OURS.replace("id:", "keywords: ['%'], id:").encode(), "has no letters"),
    ],
)
def test_a_bad_file_is_an_environment_failure_that_names_file_and_cause(tmp_path, content, cause):
    (tmp_path / "contract.yaml").write_bytes(content)
    with pytest.raises(Failure) as raised:
        load_catalogue(Kind.CONTRACT, tmp_path)
    assert raised.value.failure_class is FailureClass.ENVIRONMENT
    assert str(tmp_path / "contract.yaml") in raised.value.message
    assert cause in raised.value.message
