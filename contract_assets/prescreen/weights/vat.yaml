# Hand weights for the statement on VAT.
stated: 2
beside_total: 1.5
contradicted: -1.5
