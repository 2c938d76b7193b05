"""For whoever hosts a server: `lotcast serve`, `lotcast admin`, the log, and expiry."""
