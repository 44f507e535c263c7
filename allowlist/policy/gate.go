package policy

import (
	"fmt"
	"slices"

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

	// Overlook chooses the files whose changes reset nothing while git does not track them.
	Overlook Triggers `toml:"overlook"`

	FailFirst bool      `toml:"fail_first"`
	Scope     GateScope `toml:"scope"`
	Expires   Duration  `toml:"expires"`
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
	Timeout  Duration   `toml:"timeout"`
	File     string     `toml:"file"`
	Says     List       `toml:"says"`
	MaxWords *int       `toml:"max_words"`
	Banned   List       `toml:"banned"`
	Sections List       `toml:"sections"`

	Origin    Origin `toml:"-"`
	Untrusted bool   `toml:"-"`
	Written   Table  `toml:"-"`
}

// OnlyRefuses reports whether the gate runs no program and tells the model nothing but why it refuses.
func (g *Gate) OnlyRefuses() bool {
	speaks := g.Inject != "" || g.Verdict == model.Pass
	looksAround := g.Inspect != "" && g.Inspect != InspectCredentials
	usesCheckout := g.Check != "" || g.File != ""
	return !speaks && !looksAround && !usesCheckout
}

// Triggers lists the triggers of all its keys.
func (g *Gate) Triggers() []Trigger {
	return slices.Concat(g.Arm, g.Disarm, g.Record, g.Reset, g.Block, g.Overlook)
}

// Gates is the [gates] table: the built-in gates in use, and settings for them.
type Gates struct {
	Use List `toml:"use"`
	// Settings are the tables below it, each under the name that it was written with.
	Settings map[model.RuleID]*Gate `toml:"-"`
}

// add gives the settings for a gate.
func (g *Gates) add(id model.RuleID) *Gate {
	if g.Settings == nil {
		g.Settings = map[model.RuleID]*Gate{}
	}
	g.Settings[id] = &Gate{}
	return g.Settings[id]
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
