from home.privacy.core.names import Names


def test_a_name_that_is_also_a_stored_choice_or_a_year_leaves_those_alone():
    names = Names(["team", "2027"], "a@example.org", "old", "[erased]", "new")
    stored = {"to": "team", "on": "2027-03-03", "people": ["team"], "all": [{"key": "old", "reason": "Off sick."}]}

    assert names.from_json(stored) == stored | {"people": ["[erased]"], "all": [{"key": "new", "reason": ""}]}
