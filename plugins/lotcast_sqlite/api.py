"""What another database's plugin may use, in order to share this one's SQL or to copy a store."""

from lotcast_sqlite import reads, writes
from lotcast_sqlite import schema as sqlite_schema
from lotcast_sqlite.sql import Sql, marks
from lotcast_sqlite.sql_store import SqlStore, Work

__all__ = ["Sql", "SqlStore", "Work", "marks", "reads", "sqlite_schema", "writes"]
