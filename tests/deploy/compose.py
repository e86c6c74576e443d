"""The compose files as Compose resolves them, and their services as plain processes on loopback."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import ExitStack, suppress
from pathlib import Path

import psutil

from tests.programs import ROOT, program
from tests.servers import KEY, SECRET, Postgres, free_port, wait_for
from tests.serving import listening

SECRETS = {"POSTGRES_PASSWORD": "p@ss/word:1", "S3_ACCESS_KEY": KEY, "S3_SECRET_KEY": SECRET}
_HOST = re.compile(r"0\.0\.0\.0|(?<=@)postgres(?=:)|(?<=//)s3(?=:)")
_PORT = re.compile(r"(?:^|(?<=:))(?:5432|9000|8000|3000)\b")


def resolve(folder, variables, *overlays):
    """`docker-compose config`, with the example as .env and these variables added to it."""
    files = ["docker-compose.yml", *overlays]
    for name in files:
        shutil.copy(ROOT / name, folder)
    added = "".join(f"{name}={value}\n" for name, value in variables.items())
    (folder / ".env").write_text((ROOT / "deploy/env.example").read_text() + added)
    command = [program("docker-compose"), *(f"--file={name}" for name in files), "config", "--format=json"]
    return subprocess.run(command, cwd=folder, env={"HOME": str(folder)}, capture_output=True, text=True)


def services_of(folder, variables, *overlays):
    done = resolve(folder, variables, *overlays)
    assert done.returncode == 0 and not done.stderr, done.stderr
    return json.loads(done.stdout)["services"]


class _PostgresImage(Postgres):
    """Does what the image's entry point does with its variables, then runs the service's command."""

    def __init__(self, service):
        self._service, self._variables = service, service["environment"]

    def command(self):
        return [*super().command(), *self._service["command"][1:]]

    def start(self):
        super().start()
        user, password, database = (self._variables[f"POSTGRES_{n}"] for n in ("USER", "PASSWORD", "DB"))
        self.execute(f"CREATE ROLE {user} SUPERUSER LOGIN PASSWORD '{password}'")
        self.execute(f"CREATE DATABASE {database} OWNER {user}")
        rules = "host all postgres 127.0.0.1/32 trust\nhost all all 127.0.0.1/32 scram-sha-256\n"
        (self.folder / "data/pg_hba.conf").write_text(rules)
        self.execute("SELECT pg_reload_conf()")


class Stack(ExitStack):
    """Only hosts, ports and the volumes' places are changed. No variable comes from outside the file."""

    def __init__(self, folder, services):
        super().__init__()
        self._folder, self._services, self._processes = folder, services, {}
        self.ports = {port: free_port() for port in (9000, 8000, 3000)}

    def __enter__(self):
        self.ports[5432] = self.enter_context(_PostgresImage(self._services["postgres"])).port
        self._processes["postgres"] = None
        workspace = (ROOT / "deploy/workspace.yaml").read_text()
        home = self._services["code"]["volumes"][0]
        here = workspace.replace(home["target"], str(self._folder / home["source"]))
        (self._folder / "workspace.yaml").write_text(here)
        return self

    def up(self, *names):
        """Start these services, each once those that it depends on are as it wants them."""
        for name in names:
            if name in self._processes:
                continue
            for needed, how in self._services[name].get("depends_on", {}).items():
                self.up(needed)
                if how["condition"] == "service_healthy":
                    self.wait_until_healthy(needed)
                else:
                    assert self._processes[needed].wait(300) == 0
            self._start(name)

    def run(self, name, *command, **options):
        """As `docker compose run` and `exec` do."""
        process = self._process(name, command)
        return subprocess.run(**process, capture_output=True, text=True, timeout=300, **options)

    def is_healthy(self, name):
        process = self._processes.get(name)
        assert process is None or process.poll() is None, f"{name} has ended"
        return self.run(name, *self._services[name]["healthcheck"]["test"][1:]).returncode == 0

    def wait_until_healthy(self, name):
        wait_for(lambda: self.is_healthy(name), 300, every=1)

    def listening(self, *names):
        return listening(psutil.Process(self._processes[name].pid) for name in names)

    def log(self, name):
        return (self._folder / f"{name}.log").read_text(errors="replace")

    def _start(self, name):
        with (self._folder / f"{name}.log").open("wb") as log:
            process = self._process(name, self._services[name]["command"])
            self._processes[name] = subprocess.Popen(**process, stdout=log, stderr=log, process_group=0)
        self.callback(self._stop, name)

    def _stop(self, name):
        with suppress(psutil.NoSuchProcess):
            for child in psutil.Process(self._processes[name].pid).children(recursive=True):
                with suppress(psutil.NoSuchProcess):
                    child.kill()
        self._processes[name].send_signal(signal.SIGKILL)
        self._processes[name].wait()
        print(name, self.log(name)[-3000:])

    def _process(self, name, command):
        service, ours = self._services[name], Path(sys.executable).parent
        path = os.pathsep.join([str(ours), os.environ["PATH"]])
        variables = {key: value for key, value in service["environment"].items() if value is not None}
        volumes = {v["target"]: str(self._folder / v["source"]) for v in service["volumes"]}

        def here(value):
            for target, source in volumes.items():
                value = re.sub(f"^{target}", source, value)
            return self._here(value)

        executable = shutil.which(command[0], path=str(ours)) or program(command[0])
        return {
            "args": [executable, *map(here, command[1:])],
            "env": {"PATH": path, "HOME": str(self._folder), **{k: here(v) for k, v in variables.items()}},
            "cwd": self._folder,
        }

    def _here(self, text):
        return _PORT.sub(lambda port: str(self.ports[int(port[0])]), _HOST.sub("127.0.0.1", text))
