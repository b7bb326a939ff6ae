from io import StringIO

from django.core.management import call_command

from tests.support.cast import pages


def test_the_openapi_document_is_valid_and_describes_every_view():
    call_command("spectacular", "--validate", "--fail-on-warn", stdout=StringIO())


def test_it_is_served_as_json_with_the_apis_paths_only(db):
    document = pages().get("/api/v1/schema/?format=json").json()

    assert document["openapi"].startswith("3.")
    assert all(path.startswith("/api/v1/") for path in document["paths"])
    assert {"email", "name"} <= document["components"]["schemas"]["Person"]["properties"].keys()


def test_each_operation_says_what_it_does_and_which_role_it_needs(db):
    document = pages().get("/api/v1/schema/?format=json").json()
    operations = {(method, path): each for path, item in document["paths"].items() for method, each in item.items()}

    assert [key for key, each in operations.items() if not each.get("summary")] == []
    adding = operations["post", "/api/v1/teams/"]
    assert (adding["summary"], adding["description"]) == ("Make a team.", "It needs the admin role.")
    assert "description" not in operations["get", "/api/v1/teams/"]
    assert "description" not in document["components"]["schemas"]["BookingInputRequest"]
