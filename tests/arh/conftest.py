import pytest


@pytest.fixture(scope="session")
def library(real_library):
    return real_library
