"""The playbook: the rules in playbook.yaml that find risks in a contract, and the code behind them."""
