"""A real PgBouncer in transaction pooling, in front of the tests' Postgres."""

import shutil
from contextlib import ExitStack, closing

import psycopg2

from tests.programs import program
from tests.servers import Postgres, Server

SESSIONS = 3


class PgBouncer(Server):
    """For one new database. Each transaction gets the session that has been idle longest."""

    user = Postgres.user  # It refuses to run as root.

    def __init__(self, postgres):
        self.postgres, self.direct_url = postgres, postgres.new_database()

    @property
    def url(self):
        return self.direct_url.replace(f":{self.postgres.port}/", f":{self.port}/")

    def prepare(self):
        if self.user:
            shutil.chown(self.folder, self.user)
        settings = [
            "[databases]",
            f"* = host=127.0.0.1 port={self.postgres.port} user=postgres",
            "[pgbouncer]",
            "listen_addr = 127.0.0.1",
            f"listen_port = {self.port}",
            "unix_socket_dir =",
            "auth_type = any",
            "pool_mode = transaction",
            f"default_pool_size = {SESSIONS}",
            "server_round_robin = 1",
            "query_wait_timeout = 30",
        ]
        (self.folder / "pgbouncer.ini").write_text("\n".join(settings) + "\n")

    def command(self):
        debians = shutil.which("pgbouncer", path="/usr/sbin")  # That folder is on root's path alone.
        return [debians or program("pgbouncer"), "pgbouncer.ini"]

    def answers(self):
        return self.left_in_sessions() == []

    def left_in_sessions(self):
        """The advisory locks and the settings that earlier clients have left. It opens all the sessions."""
        left = []
        with ExitStack() as stack:
            for _ in range(SESSIONS):
                cursor = stack.enter_context(closing(psycopg2.connect(self.url))).cursor()
                cursor.execute(
                    "SELECT name FROM pg_settings WHERE source = 'session' AND setting != reset_val "
                    "UNION ALL "
                    "SELECT locktype FROM pg_locks WHERE locktype = 'advisory' AND pid = pg_backend_pid()"
                )
                left += [name for (name,) in cursor]
                stack.callback(cursor.connection.rollback)  # Or PgBouncer would close the session.
        return left
