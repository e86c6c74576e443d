"""Validates the catalogues and the playbook up front, before any document needs them."""

from pathlib import Path

from contract_assets.analysis.catalogues import load_catalogue
from contract_assets.analysis.kinds import Kind
from contract_assets.analysis.playbook.loading import load_playbook
from contract_assets.messages import Message


def check_rule_files(folder: Path | None) -> str:
    """Loads every rules file and returns their versions. Raises a `Failure` that names a faulty one."""
    contracts, letters = (load_catalogue(kind, folder).version for kind in (Kind.CONTRACT, Kind.ISL))
    return Message(
        "analysis.rule_versions", contracts=contracts, letters=letters, playbook=load_playbook(folder).version
    )
