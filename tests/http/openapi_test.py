import json
import re

from jsonschema import Draft202012Validator
from serving import ROOT, ServeCase

DOCUMENT = json.loads((ROOT / "docs/openapi.json").read_text())
SCHEMAS = DOCUMENT["components"]["schemas"]
OPERATIONS = {(method.upper(), path): operation for path, methods in DOCUMENT["paths"].items()
              for method, operation in methods.items()}


class OpenApi(ServeCase):
    def test_the_copy_in_docs_is_up_to_date(self) -> None:
        self.assertTrue(self.populace("schema", "--openapi").stdout == (ROOT / "docs/openapi.json").read_text(),
                        "run: scripts/run schema --openapi > docs/openapi.json")

    def test_its_schemas_are_valid(self) -> None:
        for schema in SCHEMAS.values():
            Draft202012Validator.check_schema(schema)

    def test_the_routes_that_are_served_are_those_documented(self) -> None:
        self.serve()
        index = self.request("GET", "/v1")[1]
        self.assertEqual(set(re.findall(r"^(GET|POST) +(/\S*)", index, re.MULTILINE)), set(OPERATIONS))
        for (method, path), operation in OPERATIONS.items():
            connection = self.connect()
            connection.request(method, path, "{}" if method == "POST" else None)
            response = connection.getresponse()
            self.assertNotIn(response.status, (404, 405), path)
            documented = operation["responses"]
            answer = documented.get(str(response.status)) or documented["4XX"]
            kinds = answer.get("content", {"application/json": {}})
            self.assertIn(response.headers.get_content_type(), kinds, path)
            self.assertEqual(self.request("DELETE", path)[0], 405)
        self.assertEqual(self.request("GET", "/v1/nothing")[0], 404)

    def test_the_routes_that_need_no_token_are_those_documented(self) -> None:
        self.serve("--token-file", self.write("token", "s3cret"))
        for (method, path), operation in OPERATIONS.items():
            self.assertEqual(self.request(method, path)[0] != 401, operation.get("security") == [])

    def test_the_commands_are_those_documented(self) -> None:
        self.serve()
        served = self.request("GET", "/v1")[1].split("Commands:")[1].split()
        self.assertCountEqual(SCHEMAS["Command"]["discriminator"]["mapping"], served)
        for answer in self.post([{"do": name, "oddity": 0} for name in served])[1]:
            self.assertIn("oddity: is not a known field", answer["error"]["message"])

    def test_the_events_are_those_documented(self) -> None:
        self.serve()
        documented = SCHEMAS["EventName"]["enum"]
        self.assertEqual(self.stream("?events=" + ",".join(documented)).status, 200)
        header = (ROOT / "messages/include/populace/events.hpp").read_text()
        self.assertCountEqual(re.findall(r'tag = "(\w+)"', header), documented)

    def test_every_reference_leads_somewhere(self) -> None:
        references = re.findall(r'"#/components/(\w+)/(\w+)"', json.dumps(DOCUMENT))
        self.assertTrue(references)
        for section, name in references:
            self.assertIn(name, DOCUMENT["components"][section])
