package schema

import (
	"encoding"
	"encoding/json"
	"errors"
	"flag"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/shellgate/shellgate/allowlist"

	"github.com/google/go-cmp/cmp"
	"github.com/google/jsonschema-go/jsonschema"
	"github.com/pelletier/go-toml/v2"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

var update = flag.Bool("update", false, "write the schemas afresh")

type node = jsonschema.Schema

func TestSchemaIsCurrent(t *testing.T) {
	forPolicy := newGenerator(t, "testdata/descriptions.toml")
	forPolicy.compare(reflect.TypeFor[policy.File](), "policy", JSON)
	forProgram := newGenerator(t, "testdata/programs.toml")
	forProgram.isForProgram = true
	forProgram.compare(reflect.TypeFor[policy.ProgramFile](), "program", ProgramJSON)
}

func newGenerator(t *testing.T, descriptions string) generator {
	t.Helper()
	g := generator{t: t, tables: map[string]*node{}}
	text, err := os.ReadFile(descriptions)
	if err = errors.Join(err, toml.Unmarshal(text, &g.descriptions)); err != nil {
		t.Fatal(err)
	}
	return g
}

func (g generator) compare(file reflect.Type, name, current string) {
	root := g.table(file)
	// Draft 7 is the one that TOML's editors read.
	root.Schema, root.Title, root.Definitions = "http://json-schema.org/draft-07/schema#", "shellgate "+name, g.tables
	data, err := json.MarshalIndent(root, "", "  ")
	if data = append(data, '\n'); err == nil && *update {
		err = os.WriteFile(name+".schema.json", data, 0o644)
	} else if diff := cmp.Diff(current, string(data)); diff != "" {
		g.t.Errorf("the %s's types have changed; run `go generate ./allowlist/schema`:\n%s", name, diff)
	}
	if err != nil {
		g.t.Fatal(err)
	}
}

type generator struct {
	t            *testing.T
	descriptions map[string]string // by key, or by "Type.key" where its meaning differs
	tables       map[string]*node
	isForProgram bool
}

func (g generator) table(typ reflect.Type) *node {
	table := &node{Type: "object", Properties: map[string]*node{}, AdditionalProperties: &node{Not: &node{}}}
	for _, field := range reflect.VisibleFields(typ) {
		key, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
		isBuiltInOnly := g.isForProgram && (key == "handler" || key == "lists")
		if key == "" || key == "-" || isBuiltInOnly {
			continue
		}
		value := g.value(field.Type)
		if !g.isForProgram {
			value = narrowed(typ.Name(), key, value)
		} else if choices := grammar.Choices(key); choices != nil && value.Type == "string" {
			value = enum(choices)
		}
		if value.Ref != "" {
			value = &node{AllOf: []*node{value}} // Beside $ref, a description would be ignored.
		}
		if value.Description = g.descriptions[typ.Name()+"."+key]; value.Description == "" {
			value.Description = g.descriptions[key]
		}
		if value.Description == "" && !g.isForProgram {
			g.t.Errorf("describe %s.%s in testdata/descriptions.toml", typ.Name(), key)
		}
		table.Properties[key] = value
	}
	if typ == reflect.TypeFor[policy.Gates]() {
		for _, id := range allowlist.BuiltInGates() {
			settings := g.value(reflect.TypeFor[policy.Gate]())
			table.Properties[string(id)] = &node{AllOf: []*node{settings}, Description: g.descriptions[string(id)]}
		}
	}
	return table
}

func (g generator) value(typ reflect.Type) *node {
	switch value := reflect.New(typ).Interface().(type) {
	case *policy.List, *grammar.Condition:
		return oneOrMore(&node{Type: "string"})
	case *policy.Selectors, *policy.Triggers:
		return oneOrMore(g.value(typ.Elem()))
	case *policy.ExampleList:
		text := func() *node { return &node{Type: "string"} }
		call := &node{
			Type: "object", AdditionalProperties: &node{Not: &node{}},
			AnyOf: []*node{{Required: []string{"file"}}, {Required: []string{"tool"}}, {Required: []string{"prompt"}}},
			Properties: map[string]*node{
				"file": text(), "content": text(), "tool": text(), "input": {Type: "object"}, "prompt": text(),
			},
		}
		return oneOrMore(&node{AnyOf: []*node{text(), call}})
	case *policy.Date:
		return &node{Type: "string", Pattern: `^\d{4}-\d\d-\d\d`}
	case *policy.Duration:
		return &node{Type: "string", Pattern: `^([0-9.]+(ns|us|µs|ms|s|m|h|d))+$`}
	case *policy.Size:
		return &node{Type: "string", Pattern: `^(0|[0-9.]+ ?([KMGTkmgt]i?)?[Bb])$`}
	case encoding.TextUnmarshaler:
		return g.choices(value)
	case policy.OneOrMany:
		g.t.Fatalf("%v has two forms, so its schema has to be written here", typ)
	}
	switch typ.Kind() {
	case reflect.Pointer:
		return g.value(typ.Elem())
	case reflect.Slice:
		return &node{Type: "array", Items: g.value(typ.Elem())}
	case reflect.Map:
		return &node{Type: "object", AdditionalProperties: g.value(typ.Elem())}
	case reflect.Struct:
		if _, begun := g.tables[typ.Name()]; !begun {
			g.tables[typ.Name()] = nil // A selector holds selectors.
			g.tables[typ.Name()] = g.table(typ)
		}
		return &node{Ref: "#/definitions/" + typ.Name()}
	default:
		names := map[reflect.Kind]string{
			reflect.String: "string", reflect.Bool: "boolean", reflect.Int: "integer", reflect.Float64: "number",
		}
		if names[typ.Kind()] == "" {
			g.t.Fatalf("%v has no schema", typ)
		}
		return &node{Type: names[typ.Kind()]}
	}
}

// choices takes a type's values from its own error, which lists them for the user.
func (g generator) choices(value encoding.TextUnmarshaler) *node {
	refusal := value.UnmarshalText([]byte("?"))
	if refusal == nil {
		g.t.Fatalf("%T takes any text, so its schema has to be written here", value)
	}
	words := strings.FieldsFunc(refusal.Error(), func(c rune) bool { return !unicode.IsLetter(c) && c != '-' })
	return enum(slices.DeleteFunc(words, func(word string) bool { return value.UnmarshalText([]byte(word)) != nil }))
}

// narrowed adds what the policy checks once a file is decoded.
func narrowed(table, key string, value *node) *node {
	switch {
	case key == "event":
		return oneOrMore(enum(event.Kinds()))
	case key == "approve":
		return oneOrMore(enum(strings.Fields(policy.AllWork + " " + model.AllWork.String())))
	case key == "runs":
		return oneOrMore(enum(strings.Fields(model.ClassNames)))
	case key == "effect":
		return oneOrMore(enum(model.Ops()))
	case key == "source":
		return oneOrMore(enum(policy.Sources()))
	case key == "evidence":
		return oneOrMore(enum([]policy.Background{policy.Request, policy.Runs}))
	case key == "use" && table == "Gates":
		return oneOrMore(enum(allowlist.BuiltInGates()))
	case key == "unattended", key == "verdict" && table == "Gate":
		return enum([]string{"pass", "ask", "deny"})
	case key == "version":
		value.Enum = []any{policy.Version}
	case key == "priority":
		value.Minimum, value.Maximum = new(0.0), new(float64(policy.MaxPriority))
	case key == "threshold":
		value.ExclusiveMinimum, value.Maximum = new(0.0), new(1.0)
	case key == "rule":
		value.Items = &node{AllOf: []*node{value.Items}, Required: []string{"id"}}
	case key == "tool" && table == "File":
		value.Items = &node{AllOf: []*node{value.Items}, Required: []string{"name"}}
	case key == "gate":
		value.Items = &node{AllOf: []*node{value.Items}, Required: []string{"id", "block"}}
	}
	return value
}

func enum[T ~string](names []T) *node {
	value := &node{Type: "string"}
	for _, name := range names {
		value.Enum = append(value.Enum, string(name))
	}
	return value
}

func oneOrMore(item *node) *node {
	return &node{AnyOf: []*node{item, {Type: "array", Items: item.CloneSchemas()}}}
}
