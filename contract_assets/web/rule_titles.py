"""The names of the playbook's rules in the reader's language."""

from contract_assets.analysis.playbook.loading import load_playbook
from contract_assets.settings import Settings


class RuleTitles(dict[str, str]):
    """The rules' titles by id. A rule that has none, or has left the playbook, is named by its id."""

    def __init__(self, settings: Settings, language: str) -> None:
        rules = load_playbook(settings.rules_folder).rules
        super().__init__((rule.id, title) for rule in rules if (title := rule.title.in_language(language)))

    def __missing__(self, rule: str) -> str:
        return rule.replace("_", " ").capitalize()
