"""Real servers on loopback, started and stopped by the tests."""

import base64
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
import uuid
from contextlib import closing
from pathlib import Path

from tests.programs import program

KEY, SECRET = "testkey", "testsecret123"
BROKER_PASSWORD = "broker-password"


def free_port():
    """Below the range from which the system hands out ports itself, so that a restart finds it free."""
    while True:
        port = 20_000 + int.from_bytes(os.urandom(2)) % 12_000
        with socket.socket() as probe:
            try:
                probe.bind(("127.0.0.1", port))
            except OSError:
                continue
        return port


def wait_for(condition, seconds=120, every=0.2, tolerate=()):
    """The condition's first true value."""
    deadline = time.monotonic() + seconds
    while True:
        try:
            if value := condition():
                return value
            seen = value
        except tolerate as error:
            seen = error
        assert time.monotonic() < deadline, f"still {seen!r} after {seconds} s"
        time.sleep(every)


class Server:
    """Started on entry. `stop` and `start` keep its data and its port."""

    stop_signal = signal.SIGKILL
    user = None

    def __enter__(self):
        self.port, self.folder, self.process = free_port(), Path(tempfile.mkdtemp(prefix="server-")), None
        try:
            self.prepare()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def prepare(self):
        pass

    def environment(self):
        return {}

    def start(self):
        with (self.folder / "log").open("ab") as log:
            self.process = subprocess.Popen(
                list(map(str, self.command())),
                env=os.environ | self.environment(),
                cwd=self.folder,
                user=self.user,
                stdout=log,
                stderr=log,
                process_group=0,
            )
        wait_for(self.answers, tolerate=Exception)

    def stop(self):
        if self.process and self.process.poll() is None:
            self.process.send_signal(self.stop_signal)
            self.process.wait()


class Postgres(Server):
    stop_signal = signal.SIGQUIT  # No checkpoint: the next start recovers as from a crash.
    user = "postgres" if os.geteuid() == 0 else None  # It refuses to run as root.

    def prepare(self):
        initdb = program("initdb")
        if self.user:
            shutil.chown(self.folder, self.user)
        options = ["-U", "postgres", "-A", "trust", "-E", "UTF8", "--locale=C.UTF-8", "-N"]
        subprocess.run(
            [initdb, "-D", "data", *options], cwd=self.folder, user=self.user, check=True, capture_output=True
        )

    def command(self):
        return [
            program("postgres"),
            "-D",
            "data",
            "-h",
            "127.0.0.1",
            "-p",
            self.port,
            "-k",
            self.folder,
            "-F",
            "-N",
            300,
        ]

    def execute(self, statement):
        import psycopg2

        with closing(psycopg2.connect(host="127.0.0.1", port=self.port, user="postgres")) as connection:
            connection.autocommit = True
            connection.cursor().execute(statement)
        return True

    def answers(self):
        return self.execute("SELECT 1")

    def new_database(self):
        name = f"test_{uuid.uuid4().hex}"
        self.execute(f"CREATE DATABASE {name}")
        return f"postgresql://postgres@127.0.0.1:{self.port}/{name}"


class Redis(Server):
    @property
    def url(self):
        return f"redis://:{BROKER_PASSWORD}@127.0.0.1:{self.port}/0"

    def command(self):
        place = ["--bind", "127.0.0.1", "--port", self.port]
        return [program("redis-server"), *place, "--save", "", "--requirepass", BROKER_PASSWORD]

    def client(self):
        import redis

        return redis.Redis.from_url(self.url)

    def answers(self):
        return self.client().ping()


class S3Server(Server):
    key, secret = KEY, SECRET

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def client(self):
        import boto3
        from botocore.config import Config

        keys = {
            "aws_access_key_id": self.key,
            "aws_secret_access_key": self.secret,
            "region_name": "us-east-1",
        }
        return boto3.client("s3", endpoint_url=self.url, config=Config(retries={"max_attempts": 0}), **keys)

    def answers(self):
        client = self.client()
        if "probe" not in [bucket["Name"] for bucket in client.list_buckets()["Buckets"]]:
            client.create_bucket(Bucket="probe")
        return client.put_object(Bucket="probe", Key="probe", Body=b"probe")

    def new_bucket(self):
        """The settings that point at it."""
        name = f"test-{uuid.uuid4().hex}"
        self.client().create_bucket(Bucket=name)
        return {"CONTRACTS_S3_BUCKET": name, "CONTRACTS_S3_ENDPOINT_URL": self.url}


class GivenS3(S3Server):
    """A server that is running already, such as RustFS, named by TEST_S3_ENDPOINT_URL.

    Its keys are TEST_S3_ACCESS_KEY and TEST_S3_SECRET_KEY. The tests' buckets are removed on exit.
    """

    def __enter__(self):
        self.key = os.environ.get("TEST_S3_ACCESS_KEY", KEY)
        self.secret = os.environ.get("TEST_S3_SECRET_KEY", SECRET)
        self._buckets = []
        return self

    def __exit__(self, *_):
        client = self.client()
        for bucket in self._buckets:
            for page in list(client.get_paginator("list_object_versions").paginate(Bucket=bucket)):
                for version in (*page.get("Versions", []), *page.get("DeleteMarkers", [])):
                    client.delete_object(Bucket=bucket, Key=version["Key"], VersionId=version["VersionId"])
            client.delete_bucket(Bucket=bucket)

    @property
    def url(self):
        return os.environ["TEST_S3_ENDPOINT_URL"]

    def new_bucket(self):
        settings = super().new_bucket()
        self._buckets.append(settings["CONTRACTS_S3_BUCKET"])
        return settings | {"AWS_ACCESS_KEY_ID": self.key, "AWS_SECRET_ACCESS_KEY": self.secret}


class Minio(S3Server):
    def environment(self):
        return {
            "MINIO_ROOT_USER": KEY,
            "MINIO_ROOT_PASSWORD": SECRET,
            "MINIO_KMS_SECRET_KEY": f"test:{base64.b64encode(b'k' * 32).decode()}",
            **dict.fromkeys(["MINIO_UPDATE", "MINIO_BROWSER", "MINIO_CALLHOME_ENABLE"], "off"),
        }

    def command(self):
        places = [self.folder / "data", "--certs-dir", self.folder / "certs"]
        return [program("minio"), "server", *places, "--address", f"127.0.0.1:{self.port}", "--quiet"]


class Seaweed(S3Server):
    def environment(self):
        return {"AWS_ACCESS_KEY_ID": KEY, "AWS_SECRET_ACCESS_KEY": SECRET}

    def command(self):
        inner = ["master.port", "master.port.grpc", "volume.port", "volume.port.grpc", "filer.port"]
        return [
            *(program("weed"), "server", f"-dir={self.folder}", "-ip=127.0.0.1", "-ip.bind=127.0.0.1"),
            *(
                "-master.telemetry=false",
                "-master.peers=none",
                "-master.volumeSizeLimitMB=64",
                "-volume.max=200",
            ),
            *(f"-{name}={free_port()}" for name in [*inner, "filer.port.grpc", "s3.port.grpc"]),
            *("-s3", f"-s3.port={self.port}", "-s3.port.iceberg=0"),
        ]
