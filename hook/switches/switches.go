// Package switches keeps what the user has turned off, in a file that each event reads.
package switches

import (
	"path"
	"slices"
	"time"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/state"
)

// Switch turns off the rules and gates whose ids fit Name.
type Switch struct {
	Name  string    `json:"name"`
	Until time.Time `json:"until,omitzero"`

	// With either of these it holds only there.
	Project      string `json:"project,omitempty"`      // the top of the workspace's first worktree
	Conversation string `json:"conversation,omitempty"` // as [state.FileName] spells it
}

// Reach says in words where the switch holds.
func (s Switch) Reach() string {
	switch {
	case s.Conversation != "":
		return "in the conversation " + s.Conversation
	case s.Project != "":
		return "in " + s.Project
	}
	return "in every project"
}

// HoldsIn reports whether the switch is for a conversation in a project. One with no id has no switches of its own.
func (s Switch) HoldsIn(project, conversation string) bool {
	inConversation := s.Conversation == "" || conversation != "" && s.Conversation == state.FileName(conversation)
	return inConversation && (s.Project == "" || s.Project == project)
}

// SameReach reports whether two switches hold in the same place.
func (s Switch) SameReach(other Switch) bool {
	return s.Project == other.Project && s.Conversation == other.Conversation
}

func (s Switch) String() string {
	name := s.Name
	if name == policy.Everything {
		name = "the whole guard"
	}
	if s.Until.IsZero() {
		return name + " is off until `shellgate on`"
	}
	return name + " is off until " + s.Until.Local().Format(time.DateTime)
}

// File is the path of the record of switches.
type File string

// In is the record in a state folder.
func In(state string) File { return File(path.Join(state, "switches.json")) }

// Load lists the switches in force. A record that can't be read turns nothing off.
func (f File) Load(now time.Time) ([]Switch, error) {
	all, err := state.Load[[]Switch](string(f))
	return inForce(all, now), err
}

func inForce(all []Switch, now time.Time) []Switch {
	return slices.DeleteFunc(all, func(s Switch) bool { return !s.Until.IsZero() && !now.Before(s.Until) })
}

// Off sets a switch, in the place of any of the same name and reach.
func (f File) Off(s Switch, now time.Time) error {
	return state.Update(string(f), func(all *[]Switch) bool {
		isReplaced := func(other Switch) bool { return other.Name == s.Name && other.SameReach(s) }
		*all = append(slices.DeleteFunc(inForce(*all, now), isReplaced), s)
		return true
	})
}

// On removes the switches that lifts chooses, and lists them and the rest.
func (f File) On(lifts func(Switch) bool, now time.Time) (lifted, kept []Switch, err error) {
	err = state.Update(string(f), func(all *[]Switch) bool {
		for _, s := range inForce(*all, now) {
			if lifts(s) {
				lifted = append(lifted, s)
			} else {
				kept = append(kept, s)
			}
		}
		*all = kept
		return true
	})
	return lifted, kept, err
}
