from tests.upstream import host, standin  # noqa: F401
