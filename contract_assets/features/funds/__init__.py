"""The register of funds and their investors' commitments: reading its files, and importing them."""
