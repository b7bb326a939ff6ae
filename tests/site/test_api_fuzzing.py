"""schemathesis sends each operation of the OpenAPI document valid and invalid input, about rows that exist.

FUZZ_EXAMPLES=50 makes it look harder than CI does.
"""

import os
import re
from contextlib import suppress
from functools import cache

import pytest
import requests
import schemathesis
from django.contrib.admindocs.views import simplify_regex
from django.urls import resolve
from drf_spectacular.generators import SchemaGenerator
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis.errors import Unsatisfiable
from schemathesis.core.control import SkipTest
from schemathesis.core.failures import FailureGroup
from schemathesis.specs.openapi import checks

from tests.site.planted.visits import visit
from tests.site.routes import routes
from tests.support.cast import pages

pytestmark = pytest.mark.slow

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "4"))
SHARES = 4  # separate tests, for the workers
CHECKS = [checks.status_code_conformance, checks.content_type_conformance, checks.response_schema_conformance]


@cache
def operations():
    schema = schemathesis.openapi.from_dict(SchemaGenerator().get_schema(public=True))
    return [each.ok() for each in schema.get_all_operations()]


def examples(operation):
    cases = []
    for mode in schemathesis.GenerationMode:

        @given(operation.as_strategy(mode))
        @settings(
            max_examples=EXAMPLES,
            derandomize=True,
            deadline=None,
            database=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        def collect(case):
            cases.append(case)

        with suppress(Unsatisfiable, SkipTest):  # an operation with no input has no invalid input
            collect()
    return cases


def real_arguments(world):
    """For each path of the document, the arguments that name a planted row."""
    found = {}
    for route in routes():
        for address in route.addresses(world)[:1] if route.is_screen and route.parameters else ():
            path = "/api/v1" + simplify_regex(str(route.pattern.pattern))
            found[re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", path)] = {
                key: str(each) for key, each in resolve(address).kwargs.items()
            }
    return found


def with_real_names(values, world):
    """Made-up names would all be refused at the door."""
    real = {"exam": world.exam, "team": world.team.slug, "course": world.course, "objectives": [world.objective]}
    real |= {"person": str(world.people["learner"].uuid), "objective": world.objective}
    return {key: real.get(key, value) for key, value in values.items()} if isinstance(values, dict) else values


def said(failure):
    return f"{failure.message.splitlines()[0][-200:]} at {getattr(failure, 'instance_path', '')}"


def faults_in(case, client, who):
    parts = case.as_transport_kwargs(base_url="http://testserver")
    request = requests.Request(
        **{key: parts[key] for key in ("method", "url", "params", "headers", "json", "data", "files") if key in parts}
    ).prepare()
    kind = request.headers.get("Content-Type", "")
    made = visit(
        who, lambda client: client.generic(request.method, request.path_url, request.body or b"", kind), client
    )
    reply, where = made.reply, f"{who}: {case.method} {request.path_url[:200]} {str(request.body)[:300]}"
    if reply.status_code >= 500:
        return reply.status_code, [f"{where}\n  crashed: {reply.exc_info and reply.exc_info[1]!r}"]
    headers = {key: [value] for key, value in reply.headers.items()}
    try:
        case.validate_response(schemathesis.Response(reply.status_code, headers, made.body, request, 0, True), CHECKS)
    except FailureGroup as failures:
        return reply.status_code, [f"{where}\n  {each.title}: {said(each)}" for each in failures.exceptions]
    return reply.status_code, []


@pytest.mark.parametrize("share", range(SHARES))
def test_no_request_crashes_or_gets_an_undocumented_response(world, share):
    clients = {who: pages(world.people[who]) for who in ("learner", "lead", "admin")}
    for client in clients.values():
        client.raise_request_exception = False
    real, faults, statuses = real_arguments(world), [], set()

    for operation in operations()[share::SHARES]:
        for number, case in enumerate(examples(operation)):
            if number:  # the first keeps its made-up names
                case.path_parameters = real.get(operation.path, case.path_parameters)
                case.body, case.query = with_real_names(case.body, world), with_real_names(case.query, world)
            for who, client in clients.items():
                status, found = faults_in(case, client, who)
                faults += found
                statuses.add(status)
                if status not in (403, 404):
                    break

    assert not faults, "\n".join(faults)
    assert statuses >= {200, 201, 400, 404}
