"""What a program written against one OpenAPI document would miss in another."""


def losses(old, new):
    found = []
    for path, methods in old["paths"].items():
        for method, before in methods.items():
            after, where = new["paths"].get(path, {}).get(method), f"{method.upper()} {path}"
            found += _Comparison(old, new).operation(before, after, where) if after else [f"{where} is gone"]
    return found


class _Comparison:
    def __init__(self, old, new):
        self.documents, self.seen = (old, new), set()

    def operation(self, before, after, where):
        yield from self.schema(_parameters(before), _parameters(after), f"{where} query", sent=True)
        yield from self.content(before.get("requestBody", {}), after.get("requestBody", {}), where, sent=True)
        for status, reply in before["responses"].items():
            if status not in after["responses"]:
                yield f"{where} no longer answers {status}"
            else:
                yield from self.content(reply, after["responses"][status], f"{where} {status}", sent=False)

    def content(self, before, after, where, *, sent):
        if sent and after.get("required") and not before.get("required"):
            yield f"{where} now needs a body"
        for kind, body in before.get("content", {}).items():
            if kind not in after.get("content", {}):
                yield f"{where} has no {kind} any more"
            else:
                yield from self.schema(body["schema"], after["content"][kind]["schema"], where, sent=sent)

    def schema(self, before, after, where, *, sent):
        """What is sent may be no stricter than it was, and what comes back no looser."""
        if "$ref" in before or "allOf" in before:  # a schema may hold itself
            if (pair := (str(before), str(after), sent)) in self.seen:
                return
            self.seen.add(pair)
        before, after = (_resolved(*each) for each in zip((before, after), self.documents, strict=True))
        yield from _changed_rules(before, after, where, sent=sent)
        for name, inner in before.get("properties", {}).items():
            if name in after.get("properties", {}):
                yield from self.schema(inner, after["properties"][name], f"{where}.{name}", sent=sent)
            else:
                yield f"{where}.{name} is gone"
        if "items" in before and "items" in after:
            yield from self.schema(before["items"], after["items"], f"{where}[]", sent=sent)


def _changed_rules(before, after, where, *, sent):
    narrow, wide = (before, after) if sent else (after, before)
    if "type" in before and before["type"] != after.get("type"):
        yield f"{where} is no longer of type {before['type']}"
    if narrow.get("nullable") and not wide.get("nullable"):
        yield f"{where} {'refuses' if sent else 'may now be'} null"
    if "enum" in after and (gone := [each for each in before.get("enum", ()) if each not in after["enum"]]):
        yield f"{where} has lost the values {gone}"
    for name in set(wide.get("required", ())) - set(narrow.get("required", ())):
        yield f"{where}.{name} is {'now required' if sent else 'no longer certain'}"


def _parameters(operation):
    given = operation.get("parameters", [])
    return {
        "properties": {each["name"]: each["schema"] for each in given},
        "required": [each["name"] for each in given if each.get("required")],
    }


def _resolved(schema, document):
    if "$ref" in schema:
        return _resolved(document["components"]["schemas"][schema["$ref"].rpartition("/")[2]], document)
    if len(schema.get("allOf", ())) == 1:
        return _resolved(schema["allOf"][0], document) | {key: schema[key] for key in schema if key != "allOf"}
    return schema
