// Package audit is the log of decisions: one line of JSON for each, with no
// credential and no file's content in it. docs/audit.md describes the fields.
package audit

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions/decision"
)

// Record is one line of the log.
type Record struct {
	Version int        `json:"version"`
	ID      ID         `json:"id"`
	Time    time.Time  `json:"time"`
	Event   event.Kind `json:"event"`

	Client  event.Client `json:"client,omitempty"`
	Session string       `json:"session,omitempty"`
	Call    string       `json:"call,omitempty"`
	Dir     string       `json:"cwd,omitempty"`
	Project string       `json:"project,omitempty"`

	Tool     string      `json:"tool,omitempty"`
	Shell    model.Shell `json:"shell,omitempty"`
	Command  string      `json:"command,omitempty"`
	Redacted bool        `json:"redacted,omitempty"` // Command is not the exact text
	Input    string      `json:"input,omitempty"`    // the SQL or shell text that another tool was given
	Programs []string    `json:"programs,omitempty"`
	Target   []string    `json:"target,omitempty"` // the names of what the commands are aimed at
	Paths    []string    `json:"paths,omitempty"`
	URL      string      `json:"url,omitempty"`
	Result   Result      `json:"result,omitempty"`

	Verdict    model.Verdict `json:"verdict,omitempty"`
	Unattended bool          `json:"unattended,omitempty"`
	Rules      []Rule        `json:"rules,omitempty"`
	Switches   []string      `json:"switches,omitempty"`
	Micros     int64         `json:"duration_us"`
	Snapshot   string        `json:"snapshot,omitempty"` // of what was saved first

	Fingerprint string    `json:"fingerprint,omitempty"` // of a refused command, for a grant
	Grant       ID        `json:"grant,omitempty"`       // the refusal that a grant is for
	Until       time.Time `json:"until,omitzero"`        // when a switch or a grant ends
}

// The events of the lines that a person's commands write.
const (
	SwitchOff event.Kind = "SwitchOff"
	SwitchOn  event.Kind = "SwitchOn"
	Granted   event.Kind = "Grant"
)

// Rule is a rule or gate that applied.
type Rule struct {
	ID      model.RuleID  `json:"id"`
	Verdict model.Verdict `json:"verdict,omitempty"`
	Mode    policy.Mode   `json:"mode"`
	Layer   string        `json:"layer"`
	Managed bool          `json:"managed,omitempty"` // no switch or grant lifts it
	Granted bool          `json:"granted,omitempty"`
	Part    string        `json:"part,omitempty"`
	File    string        `json:"file,omitempty"`
	Path    string        `json:"path,omitempty"`
	Reason  string        `json:"reason,omitempty"`

	Judgement *decision.Judgement `json:"judgement,omitempty"`

	Governance    *policy.Governance `json:"governance,omitempty"`
	Justification string             `json:"justification,omitempty"`
	ApprovedBy    string             `json:"approved_by,omitempty"`
}

// Stops reports whether the rule held the call back.
func (r Rule) Stops() bool { return r.Mode == policy.Enforce && r.Verdict.Stops() && !r.Granted }

// HasTag reports whether the rule's governance lists the tag.
func (r Rule) HasTag(tag string) bool {
	return r.Governance != nil && slices.Contains(r.Governance.Tags, tag)
}

// Result is how a tool call ended.
type Result string

func resultOf(ev *event.Event) Result {
	if ev.Kind != event.PostTool && ev.Kind != event.ToolFailure {
		return ""
	}
	return [...]Result{
		event.Unproven: "unknown", event.Succeeded: "succeeded", event.Failed: "failed", event.Unfinished: "unfinished",
	}[ev.Result.Status]
}

// ID names a record.
type ID string

// NewID makes an id of 60 random bits, in letters that are hard to mistake.
func NewID() ID {
	const alphabet = "0123456789abcdefghjkmnpqrstvwxyz"
	var id [12]byte
	for i, bits := 0, rand.Uint64(); i < len(id); i, bits = i+1, bits>>5 {
		id[i] = alphabet[bits%32]
	}
	return ID(id[:])
}
