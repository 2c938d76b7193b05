"""What another database's plugin may use, in order to share this one's SQL or to copy a store."""

from lotcast_sqlite import audit, backups, reads, writes
from lotcast_sqlite import schema as sqlite_schema
from lotcast_sqlite.packs import record_from
from lotcast_sqlite.sql import Sql, Work, marks
from lotcast_sqlite.sql_store import SqlStore

__all__ = [
    "Sql",
    "SqlStore",
    "Work",
    "audit",
    "backups",
    "marks",
    "reads",
    "record_from",
    "sqlite_schema",
    "writes",
]
