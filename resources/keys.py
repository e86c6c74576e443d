"""The resources' keys. Each starts with `contracts_`, so that our definitions merge with anyone's."""

LEDGER = "contracts_ledger"
STORE = "contracts_store"
S3 = "contracts_s3"
OCR = "contracts_ocr"
MODEL = "contracts_model"
PIPELINE = "contracts_pipeline"
VALUES = "contracts_values"
