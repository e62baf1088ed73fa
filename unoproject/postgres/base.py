from typing import Any, Self

import psycopg
from django.db.backends.postgresql import base
from psycopg_pool import ConnectionPool

PATIENCE_SECONDS = 5.0
# A wait for a lock must end on the server too, or each connection given up would keep its slot.
# A transaction whose machine has vanished must not keep its room locked.
SERVER_LIMITS = "SET lock_timeout = '4s'; SET idle_in_transaction_session_timeout = '20s'"
NO_SERVER_LIMITS = "RESET lock_timeout; RESET idle_in_transaction_session_timeout"


class ImpatientConnection(psycopg.Connection[Any]):
    """Postgres's own timeouts can't help when Postgres is what has stopped answering."""

    patience: float | None = PATIENCE_SECONDS

    @classmethod
    def connect(cls, *args: Any, **kwargs: Any) -> Self:
        connection = super().connect(*args, **kwargs)
        connection.execute(SERVER_LIMITS)
        return connection

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        try:
            return super().wait(gen, interval, timeout or self.patience)
        except psycopg.OperationalError:
            if self.pgconn.transaction_status == psycopg.pq.TransactionStatus.ACTIVE:
                self.pgconn.finish()
            raise


class DatabaseWrapper(base.DatabaseWrapper):
    pool: ConnectionPool | None

    def __init__(self, settings_dict: dict[str, Any], *args: Any, **kwargs: Any) -> None:
        # Named here, so that a site on SQLite never loads psycopg for its settings.
        if pool := settings_dict["OPTIONS"].get("pool"):
            pool["connection_class"] = ImpatientConnection
        super().__init__(settings_dict, *args, **kwargs)

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        """The pool's own check sleeps after each dead connection, and a restart kills them all."""
        connection = super().get_new_connection(conn_params)
        if self.pool:
            try:
                connection.execute("")
            except psycopg.OperationalError:
                self.pool.putconn(connection)
                self.pool.drain()
                return super().get_new_connection(conn_params)
        return connection

    def prepare_database(self) -> None:
        """Called before migrating, which takes as long as it takes."""
        self.ensure_connection()
        self.connection.patience = None
        self.connection.execute(NO_SERVER_LIMITS)
        if self.pool:
            self.pool.drain()  # So that this connection is closed when it goes back.
