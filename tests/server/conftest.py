import pytest
from fastapi.testclient import TestClient

from benchmarks.server import serving
from timewords.server.app import create_app


@pytest.fixture(scope="session")
def client():
    with TestClient(create_app()) as client:
        yield client


@pytest.fixture(scope="session")
def port():
    with serving() as server:
        yield server.port
