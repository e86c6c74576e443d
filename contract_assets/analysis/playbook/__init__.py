"""The playbook: the rules in `rules/` that find risks in a contract, and the code that applies them."""
