import pytest
from fastapi.testclient import TestClient

from timewords.server.app import create_app


@pytest.fixture(scope="module")
def guarded():
    return TestClient(create_app(token="sesame"))


@pytest.mark.parametrize("header", [b"", b"Bearer", b"Bearer sesam", b"sesame", b"Basic a", b"Bearer \xff"])
def test_every_route_that_takes_text_needs_the_token(guarded, header):
    paths = guarded.get("/openapi.json").json()["paths"]
    routes = [path for path, methods in paths.items() if any("requestBody" in one for one in methods.values())]
    assert {"/v1/due", "/v1/review", "/parse"} < set(routes)
    for route in routes:
        response = guarded.post(route, content="{", headers={b"Authorization": header})
        assert (response.status_code, response.headers["WWW-Authenticate"]) == (401, "Bearer")
        assert paths[route]["post"]["security"] == [{"token": []}]


def test_the_token_opens_them_as_a_bearer_or_as_a_password(guarded):
    assert guarded.post("/v1/due", json={"text": "kal"}, headers={"Authorization": "bearer sesame"}).is_success
    assert guarded.post("/parse", data={"text": "kal"}, auth=("rasa", "sesame")).is_success
    assert guarded.post("/parse", data={"text": "kal"}, auth=("sesame", "wrong")).status_code == 401


@pytest.mark.parametrize("path", ["/", "/healthz", "/playground/main.js"])
def test_routes_without_text_stay_open(guarded, path):
    assert guarded.get(path).is_success
