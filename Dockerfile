# The default image serves the app, Dagster and every queue. `--target lean` is a worker of typed documents.
# docs/deployment.md says how to run them.

FROM python:3.11-slim-bookworm AS build
RUN pip install --no-cache-dir "uv>=0.8,<0.14"
ENV UV_PROJECT_ENVIRONMENT=/opt/contracts/venv UV_PYTHON_DOWNLOADS=never UV_COMPILE_BYTECODE=1 UV_NO_CACHE=1
WORKDIR /source

# The dependencies come first, so that a change of code does not install them again.
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --no-dev --extra celery --no-install-project

# contract_assets/ links to the three folders and to dagster.yaml. The installed package holds copies.
COPY README.md dagster.yaml ./
COPY jobs jobs
COPY resources resources
COPY sensors sensors
COPY contract_assets contract_assets
RUN uv sync --locked --no-dev --extra celery --no-editable


FROM python:3.11-slim-bookworm AS base
RUN useradd --uid 10001 --create-home contracts \
    && install -d -o contracts -g contracts -m 700 /var/lib/contracts
WORKDIR /opt/contracts
ENV PATH=/opt/contracts/venv/bin:$PATH \
    CONTRACTS_HOME=/var/lib/contracts \
    DAGSTER_HOME=/var/lib/contracts/dagster \
    DAGSTER_DISABLE_TELEMETRY=1 \
    PYTHONUNBUFFERED=1
VOLUME /var/lib/contracts


# Without Tesseract, LibreOffice and unar. It leaves scans, DOC and RAR files to a worker of the full image.
FROM base AS lean
COPY --from=build /opt/contracts/venv venv
USER 10001
CMD ["contracts", "worker"]


FROM base AS full
# Tesseract reads scans, LibreOffice reads old .doc files, unar unpacks RAR, and curl is for the health checks.
RUN apt-get update \
    && apt-get install -y --no-install-recommends \
        tesseract-ocr tesseract-ocr-eng tesseract-ocr-rus tesseract-ocr-bel tesseract-ocr-osd \
        libreoffice-writer unar fonts-dejavu-core curl \
    && rm -rf /var/lib/apt/lists/*
COPY --from=build /opt/contracts/venv venv
COPY deploy/workspace.yaml ./
USER 10001
EXPOSE 8000
CMD ["contracts", "serve", "--host", "0.0.0.0"]
