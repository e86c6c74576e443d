# A firm's intake on one machine. docs/deployment.md says how to start it.
name: contracts

x-server: &server
  restart: unless-stopped
  logging:
    driver: local # It rotates its files. Docker's default does not.

x-health: &health
  interval: 15s
  timeout: 10s
  retries: 4
  start_period: 2m

x-contracts: &contracts
  <<: *server
  image: contract-assets
  pull_policy: never
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  env_file: .env
  environment:
    CONTRACTS_HOME: /var/lib/contracts
    DAGSTER_HOME: /var/lib/contracts/dagster
    CONTRACTS_DATABASE_URL: postgresql://contracts@postgres:5432/contracts
    PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env} # Apart from the URL, where it would need escaping.
    CONTRACTS_S3_BUCKET: contracts
    CONTRACTS_S3_ENDPOINT_URL: http://s3:9000
    AWS_ACCESS_KEY_ID: ${S3_ACCESS_KEY:?set it in .env}
    AWS_SECRET_ACCESS_KEY: ${S3_SECRET_KEY:?set it in .env}
    AWS_DEFAULT_REGION: us-east-1
    AWS_EC2_METADATA_DISABLED: "true"
    MINIO_KMS_SECRET_KEY: "" # env_file would pass it on, and it is for the s3 service alone.
    DAGSTER_DAEMON_HEARTBEAT_TOLERANCE: "300"
  volumes:
    - home:/var/lib/contracts # Shared: a run's file lock here tells the others that it is alive.
  depends_on:
    init: { condition: service_completed_successfully }

services:
  postgres:
    <<: *server
    image: postgres:15-bookworm
    environment:
      POSTGRES_USER: contracts
      POSTGRES_DB: contracts
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale=C.UTF-8
    command: postgres -c max_connections=300
    shm_size: 256mb
    ports: ["${POSTGRES_ADDRESS:-127.0.0.1}:5432:5432"]
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      <<: *health
      # Over TCP, since on its first start the image runs a passing server on the socket alone.
      test: [CMD, pg_isready, -h, 127.0.0.1, -p, "5432", -U, contracts]

  s3:
    <<: *server
    build: deploy/minio
    image: contract-assets-minio
    pull_policy: build
    command: minio server /data --address 0.0.0.0:9000 --quiet
    environment:
      MINIO_ROOT_USER: ${S3_ACCESS_KEY:?set it in .env}
      MINIO_ROOT_PASSWORD: ${S3_SECRET_KEY:?set it in .env}
      MINIO_KMS_SECRET_KEY:
      MINIO_BROWSER: "off"
      MINIO_UPDATE: "off"
      MINIO_CALLHOME_ENABLE: "off"
    ports: ["${S3_ADDRESS:-127.0.0.1}:9000:9000"]
    volumes: ["minio:/data"]
    healthcheck:
      <<: *health
      test: [CMD, curl, -fsS, "http://127.0.0.1:9000/minio/health/cluster"]

  # Creates the tables, the bucket and Dagster's instance, and ends.
  init:
    <<: *contracts
    build: .
    pull_policy: build
    restart: "no"
    command: contracts init
    depends_on:
      postgres: { condition: service_healthy }
      s3: { condition: service_healthy }

  app:
    <<: *contracts
    command: contracts serve --no-dagster --login --host 0.0.0.0 --port 8000
    ports: ["${APP_ADDRESS:-127.0.0.1}:8000:8000"]
    healthcheck:
      <<: *health
      test: [CMD, curl, -fsS, "http://127.0.0.1:8000/healthz"]

  # Sensors and runs do their work here, so this is the container that needs the cores and the memory.
  # It starts runs for whoever reaches it, so it listens on a socket in the private home, and on no port.
  code:
    <<: *contracts
    command: >-
      dagster api grpc -m contract_assets.definitions --socket /var/lib/contracts/code.sock
      --log-level warning --log-format json
    healthcheck:
      <<: *health
      test: [CMD, dagster, api, grpc-health-check, --socket, /var/lib/contracts/code.sock]
      interval: 1m
      timeout: 30s

  webserver:
    <<: *contracts
    command: contracts dagster-ui --workspace workspace.yaml --host 0.0.0.0 --port 3000
    ports: ["127.0.0.1:3000:3000"] # It answers only to a loopback name.
    depends_on:
      code: { condition: service_healthy }
    healthcheck:
      <<: *health
      test: [CMD, curl, -fsS, "http://127.0.0.1:3000/healthz"]

  daemon:
    <<: *contracts
    command: dagster-daemon run -w workspace.yaml --log-level warning --log-format json
    depends_on:
      code: { condition: service_healthy }
    healthcheck:
      <<: *health
      test: [CMD, dagster-daemon, liveness-check]
      interval: 1m
      timeout: 30s

volumes:
  home:
  postgres:
  minio:
