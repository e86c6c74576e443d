# RustFS in MinIO's place, on a volume of its own. No test has started it.
#   docker compose -f docker-compose.yml -f docker-compose.rustfs.yml up -d --wait

services:
  s3:
    image: rustfs/rustfs:1.0.1
    build: !reset null
    pull_policy: !reset null
    command: !reset null
    environment: !override
      RUSTFS_ACCESS_KEY: ${S3_ACCESS_KEY:?set it in .env}
      RUSTFS_SECRET_KEY: ${S3_SECRET_KEY:?set it in .env}
      RUSTFS_ADDRESS: 0.0.0.0:9000
      RUSTFS_VOLUMES: /data
      RUSTFS_CONSOLE_ENABLE: "false"
    volumes: !override ["rustfs:/data"]
    healthcheck:
      test: [CMD, curl, -fsS, "http://127.0.0.1:9000/health"]

volumes:
  rustfs:
