# MinIO has withdrawn its images from Docker Hub, so this one is made from conda-forge's build of its source.

FROM mambaorg/micromamba:2 AS download
USER root
RUN micromamba create -y -p /opt/minio --override-channels -c conda-forge minio-server=2025.01.20.14.49.07


FROM debian:bookworm-slim
# curl is for the health check.
RUN apt-get update \
    && apt-get install -y --no-install-recommends curl \
    && rm -rf /var/lib/apt/lists/*
# The program is linked statically, so it needs nothing else of the package.
COPY --from=download /opt/minio/bin/minio /usr/local/bin/minio

# It runs as root, as MinIO's own image did, so a volume which that image wrote stays readable.
VOLUME /data
EXPOSE 9000
CMD ["minio", "server", "/data"]
