"""The default store: one SQLite file. Its SQL is written so that other databases can share it."""
