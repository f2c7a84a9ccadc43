from tests.store.conftest import postgres  # noqa: F401
