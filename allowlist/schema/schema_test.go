package schema

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/shellgate/shellgate/allowlist/validate"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/pelletier/go-toml/v2"

	"github.com/shellgate/shellgate/allowlist/policy"
)

// validator judges a TOML text as an editor would.
func validator(t *testing.T) func(text string) error {
	t.Helper()
	var root jsonschema.Schema
	if err := json.Unmarshal([]byte(JSON), &root); err != nil {
		t.Fatal(err)
	}
	resolved, err := root.Resolve(nil)
	if err != nil {
		t.Fatal(err)
	}
	return func(text string) error {
		var document map[string]any
		if err := toml.Unmarshal([]byte(text), &document); err != nil {
			t.Fatal(err)
		}
		data, err := json.Marshal(document)
		if err != nil || json.Unmarshal(data, &document) != nil {
			t.Fatal("not JSON:", text)
		}
		return resolved.Validate(document)
	}
}

func TestSchemaTakesEveryPolicyInTheManual(t *testing.T) {
	bySchema, policies := validator(t), 0
	pages, _ := filepath.Glob("../../docs/*.md")
	for _, name := range pages {
		page, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, block := range regexp.MustCompile("(?ms)^```toml\n(.*?)^```$").FindAllStringSubmatch(string(page), -1) {
			if _, problems := validate.File(policy.Source{Text: block[1]}); len(problems) > 0 {
				continue // It is another kind of file.
			}
			if policies++; bySchema(block[1]) != nil {
				t.Errorf("%s: %v", name, bySchema(block[1]))
			}
		}
	}
	if policies < 5 {
		t.Errorf("only %d policies were found", policies)
	}
}

func TestSchemaAgreesWithTheDecoder(t *testing.T) {
	bySchema := validator(t)
	for valid, texts := range map[bool][]string{
		true: {
			``,
			`allow = "make test"`,
			`modes."git.*" = "warn"`,
			`rule = [{ id = "r", unless = [{ unless.tool = "Read" }], fields.url = "string", timeout = "1m30s", ` +
				`priority = 1000 }]`,
			`rule = [{ id = "r", governance.last_reviewed = 2026-01-31, examples.match = ["ls", { file = "a" }] }]`,
			`gate = [{ id = "g", block.event = "Stop", record = [{ runs = "tests", result = "any" }], ` +
				`arm.source = "resume" }]`,
			`gates = { use = "verify", verify.check = "make", reply-shape.banned = [] }`,
		},
		false: {
			`alow = []`,
			`allow = [1]`,
			`version = 2`,
			`unattended = "allow"`,
			`modes.x = "loud"`,
			`paths.secrets = "a"`,
			`rule = [{ command = "ls" }]`,
			`rule = [{ id = "r", event = "Later" }]`,
			`rule = [{ id = "r", timeout = "5" }]`,
			`rule = [{ id = "r", priority = 1001 }]`,
			`rule = [{ id = "r", unless.comand = "ls" }]`,
			`rule = [{ id = "r", examples.match = { content = "a" } }]`,
			`rule = [{ id = "r", judge = "Is it?", threshold = 0.0 }]`,
			`gate = [{ id = "g" }]`,
			`gate = [{ id = "g", block.runs = "bulids" }]`,
			`gates.use = "prob"`,
			`gates.probe.verdict = "allow"`,
		},
	} {
		for _, text := range texts {
			_, problems := validate.File(policy.Source{Text: text})
			if err := bySchema(text); (err == nil) != valid || (len(problems) == 0) != valid {
				t.Errorf("%s\nthe schema says %v, and the decoder %v", text, err, problems)
			}
		}
	}
}
