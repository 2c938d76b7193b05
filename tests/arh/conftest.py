from tests.swd.conftest import library

__all__ = ["library"]
