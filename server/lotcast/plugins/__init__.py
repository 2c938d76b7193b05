"""The boundary with plugins: how they are found and checked, and how their code is run."""
