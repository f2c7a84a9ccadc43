import pytest

from tests.store.conftest import postgres  # noqa: F401

pytest.register_assert_rewrite("tests.released.comparing")


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def postgres_or_not(request):
    return request.getfixturevalue("postgres") if request.param == "postgresql" else None
