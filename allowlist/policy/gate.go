package policy

import (
	"fmt"
	"reflect"
	"slices"
	"time"

	"github.com/shellgate/shellgate/internal/model"
)

// Gate is a rule with a memory. docs/gates.md describes each key.
type Gate struct {
	ID model.RuleID `toml:"id"`

	Arm    Triggers `toml:"arm"`
	Disarm Triggers `toml:"disarm"`
	Record Triggers `toml:"record"`
	Reset  Triggers `toml:"reset"`
	Block  Triggers `toml:"block"`

	FailFirst bool      `toml:"fail_first"`
	Scope     GateScope `toml:"scope"`
	Expires   Span      `toml:"expires"`
	Key       GateKey   `toml:"key"`
	Only      List      `toml:"only"`
	Ignore    List      `toml:"ignore"`

	Verdict model.Verdict `toml:"verdict"`
	Reason  string        `toml:"reason"`
	Mode    Mode          `toml:"mode"`
	Inject  string        `toml:"inject"`

	// Inspect names what the gate looks at in place of a record. The keys below it are the inspections' own.
	Inspect  Inspection `toml:"inspect"`
	Check    string     `toml:"check"`
	Errors   List       `toml:"errors"`
	Timeout  Span       `toml:"timeout"`
	File     string     `toml:"file"`
	Says     List       `toml:"says"`
	MaxWords *int       `toml:"max_words"`
	Banned   List       `toml:"banned"`
	Sections List       `toml:"sections"`

	Origin    Origin `toml:"-"`
	Untrusted bool   `toml:"-"`
}

// OnlyRefuses reports whether the gate runs no program and tells the model nothing but why it refuses.
func (g *Gate) OnlyRefuses() bool {
	return g.Inject == "" && g.Check == "" && g.File == "" && g.Verdict != model.Pass && (g.Inspect == "" || g.Inspect == InspectCredentials)
}

// Take lays the keys that settings gives over the gate's own.
func (g *Gate) Take(settings *Gate) {
	to, from := reflect.ValueOf(g).Elem(), reflect.ValueOf(settings).Elem()
	for i := range to.NumField() {
		if to.Type().Field(i).Tag != `toml:"-"` && !from.Field(i).IsZero() {
			to.Field(i).Set(from.Field(i))
		}
	}
}

// Gates is the [gates] table: the built-in gates in use, and the settings of each.
type Gates struct {
	Use List `toml:"use"`

	Probe          *Gate `toml:"probe"`
	UIState        *Gate `toml:"ui-state"`
	LegScope       *Gate `toml:"leg-scope"`
	Verify         *Gate `toml:"verify"`
	PRClaim        *Gate `toml:"pr-claim"`
	MutationProof  *Gate `toml:"mutation-proof"`
	TestBeforePush *Gate `toml:"test-before-push"`
	BranchGuard    *Gate `toml:"branch-guard"`
	ProtectPaths   *Gate `toml:"protect-paths"`
	ResearchOnly   *Gate `toml:"research-only"`
	RunReferee     *Gate `toml:"run-referee"`
	PasteGuard     *Gate `toml:"paste-guard"`
	ReplyShape     *Gate `toml:"reply-shape"`
}

// BuiltInGate is a built-in gate's id, with the place of its settings in a [gates] table.
type BuiltInGate struct {
	ID       model.RuleID
	Settings **Gate
}

// BuiltIn lists every built-in gate.
func (g *Gates) BuiltIn() []BuiltInGate {
	return []BuiltInGate{
		{"probe", &g.Probe}, {"ui-state", &g.UIState}, {"leg-scope", &g.LegScope}, {"verify", &g.Verify},
		{"pr-claim", &g.PRClaim}, {"mutation-proof", &g.MutationProof}, {"test-before-push", &g.TestBeforePush},
		{"branch-guard", &g.BranchGuard}, {"protect-paths", &g.ProtectPaths}, {"research-only", &g.ResearchOnly},
		{"run-referee", &g.RunReferee}, {"paste-guard", &g.PasteGuard}, {"reply-shape", &g.ReplyShape},
	}
}

// GateLayers is what all the files say of gates, each list in the order of the layers.
type GateLayers struct {
	Used     []Gate // built-in gates, of which only the id and the origin are filled in
	Settings []Gate
	Own      []Gate
}

// GateScope is who shares a gate's memory.
type GateScope string

// The scopes.
const (
	ConversationScope GateScope = "conversation"
	ProjectScope      GateScope = "project"
)

// UnmarshalText reads a scope's name.
func (s *GateScope) UnmarshalText(text []byte) error {
	return oneOf(s, string(text), ConversationScope, ProjectScope)
}

// GateKey is the kind of thing that a gate tracks one by one.
type GateKey string

// The kinds of key.
const (
	FileKey   GateKey = "file"
	HostKey   GateKey = "host"
	FigureKey GateKey = "figure"
	TestKey   GateKey = "test"
)

// UnmarshalText reads the name of a kind of key.
func (k *GateKey) UnmarshalText(text []byte) error {
	return oneOf(k, string(text), FileKey, HostKey, FigureKey, TestKey)
}

// Inspection is something that a gate finds out when it is asked to block.
type Inspection string

// The inspections.
const (
	InspectErrors      Inspection = "errors"
	InspectFile        Inspection = "file"
	InspectCredentials Inspection = "credentials"
	InspectReply       Inspection = "reply"
	InspectCheckout    Inspection = "checkout"
)

// UnmarshalText reads an inspection's name.
func (i *Inspection) UnmarshalText(text []byte) error {
	return oneOf(i, string(text), InspectErrors, InspectFile, InspectCredentials, InspectReply, InspectCheckout)
}

func oneOf[T ~string](to *T, text string, names ...T) error {
	if *to = T(text); !slices.Contains(names, *to) {
		return fmt.Errorf("%q is not one of %v", text, names)
	}
	return nil
}

// Span is a length of time.
type Span time.Duration

// UnmarshalText reads a span such as "30m".
func (s *Span) UnmarshalText(text []byte) error {
	span, err := time.ParseDuration(string(text))
	if *s = Span(span); err != nil || span <= 0 {
		return fmt.Errorf(`%q is no length of time: write it like "90s", "30m" or "12h"`, text)
	}
	return nil
}
