"""Players' reports of problems, and the tests that the host makes of them."""
