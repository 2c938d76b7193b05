"""Several servers as one, on PostgreSQL. `docs/cluster.md` explains how."""
