// Package policy is the schema of the TOML that users write, and the policy
// that results once its layers are put together. docs/policy.md describes it.
package policy

import (
	"github.com/shellgate/shellgate/internal/model"
)

// Version is the format that this release reads.
const Version = 1

// File is one policy file.
type File struct {
	Version    int             `toml:"version"`
	Allow      List            `toml:"allow"`
	AllowIn    map[string]List `toml:"allow_in"` // by the top of the repository that they are for
	Approve    List            `toml:"approve"`
	Ask        List            `toml:"ask"`
	Deny       List            `toml:"deny"`
	Unattended model.Verdict   `toml:"unattended"`
	Paths      Paths           `toml:"paths"`
	Targets    Targets         `toml:"targets"`
	Modes      map[string]Mode `toml:"modes"`
	Rules      []Rule          `toml:"rule"`
	Starter    Starter         `toml:"starter"`
	Judge      Judge           `toml:"judge"`
	Undo       Undo            `toml:"undo"`
	Gates      Gates           `toml:"gates"`
	OwnGates   []Gate          `toml:"gate"`
	Tools      []Tool          `toml:"tool"`
	Examples   Outcomes        `toml:"examples"`
}

// Starter opts into the built-in rules on content, by name or glob.
type Starter struct {
	Use List `toml:"use"`
}

// Paths are the user's additions to the built-in zones.
type Paths struct {
	Secret     List `toml:"secret"`
	Protected  List `toml:"protected"`
	Disposable List `toml:"disposable"`
	Readable   List `toml:"readable"`
}

// Targets are globs of contexts, profiles, projects, workspaces and hosts. They add to the built-in ones.
type Targets struct {
	Production List `toml:"production"`
	Local      List `toml:"local"`
}

// Rule says what to do about the events that its selector chooses.
type Rule struct {
	ID model.RuleID `toml:"id"`
	Selector
	Actions

	Verdict   model.Verdict `toml:"verdict"`
	Reason    string        `toml:"reason"`
	Mode      Mode          `toml:"mode"`
	Overrides List          `toml:"overrides"`
	Examples  Examples      `toml:"examples"`

	Description   string      `toml:"description"`
	Priority      *int        `toml:"priority"`
	Governance    *Governance `toml:"governance"`
	Justification string      `toml:"justification"` // why the rule is only advisory, or overrides another

	Origin    Origin `toml:"-"`
	Untrusted bool   `toml:"-"`
	Written   Table  `toml:"-"`
}

// Loosens reports whether the rule approves calls or displaces other rules.
func (r *Rule) Loosens() bool { return r.Verdict == model.Allow || len(r.Overrides) > 0 }

// Layer is where a file stands.
type Layer = model.Layer

// The layers.
const (
	BuiltIn = model.BuiltInLayer
	Managed = model.ManagedLayer
	User    = model.UserLayer
	Project = model.ProjectLayer
)

// Origin is the file that something was written in.
type Origin struct {
	Path  string
	Layer Layer
	Scope Scope
}

// Source is a policy file as it was found.
type Source struct {
	Origin
	Name    string // in its folder of policy, such as rules/team.toml
	Text    string
	Err     error // why it could not be read
	Trusted bool  // false for a project's file until the user pins its content
}
