// Package grant lets one refused command through once.
//
// The log holds only a redacted command, so a refusal also carries a keyed hash of the exact
// one. The key stays on this machine: a shipped log can't be used to guess a password.
package grant

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"path"
	"slices"
	"time"

	"github.com/shellgate/shellgate/hook/audit"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/state"
)

// The time for which a grant holds.
const (
	DefaultLife = 10 * time.Minute
	MaxLife     = time.Hour
)

// Grant is leave to run one command despite the rules that refused it.
type Grant struct {
	Refusal     audit.ID       `json:"refusal"`
	Fingerprint string         `json:"fingerprint"`
	Rules       []model.RuleID `json:"rules"`
	Until       time.Time      `json:"until"`
}

type ledger struct {
	Key    string  `json:"key"`
	Grants []Grant `json:"grants"`
}

// Book is the file of a state folder's grants.
type Book string

// In is the book of a state folder.
func In(state string) Book { return Book(path.Join(state, "grants.json")) }

// Present offers a command that the given rules refuse. It gives the command's
// fingerprint, and uses up a grant that covers all those rules if there is one.
func (b Book) Present(ev *event.Event, rules []model.RuleID, now time.Time) (fingerprint string, used *Grant) {
	covers := func(g Grant) bool {
		return g.Fingerprint == fingerprint && now.Before(g.Until) &&
			!slices.ContainsFunc(rules, func(rule model.RuleID) bool { return !slices.Contains(g.Rules, rule) })
	}
	if stored, _ := state.Load[ledger](string(b)); stored.Key != "" {
		if fingerprint = stored.fingerprint(ev); !slices.ContainsFunc(stored.Grants, covers) {
			return fingerprint, nil
		}
	}
	err := state.Update(string(b), func(stored *ledger) bool {
		fresh := stored.Key == ""
		if fresh {
			// The runtime seeds this ChaCha8 generator from the system, and crypto/rand would slow every start.
			stored.Key = fmt.Sprintf("%016x%016x", rand.Uint64(), rand.Uint64())
		}
		fingerprint = stored.fingerprint(ev)
		if i := slices.IndexFunc(stored.Grants, covers); i >= 0 {
			used = new(stored.Grants[i])
			stored.Grants = slices.Delete(stored.Grants, i, i+1)
		}
		return fresh || used != nil
	})
	if err != nil {
		return "", nil // A grant that can't be struck off would work twice.
	}
	return fingerprint, used
}

func (l *ledger) fingerprint(ev *event.Event) string {
	var kind, text string
	if ev.Command != nil {
		kind, text = string(ev.Command.Shell), ev.Command.Text
	} else {
		kind, text = "tool "+ev.Tool, inOrder(ev.Arguments())
	}
	sum := sha256.Sum256(fmt.Appendf(nil, "%s %s %q %s", l.Key, kind, model.CleanPath(ev.Dir), text))
	return fmt.Sprintf("%x", sum[:16])
}

// inOrder spells a tool's arguments by name, as a model that tries again may give them in another order.
func inOrder(arguments []byte) string {
	var byName map[string]json.RawMessage
	if json.Unmarshal(arguments, &byName) == nil {
		arguments, _ = json.Marshal(byName) // It was JSON just now.
	}
	return string(arguments)
}

// RuleSwitch refuses an agent that runs `shellgate grant` or `off`. To grant that would hand over the keys.
const RuleSwitch model.RuleID = "self.switch"

// For makes the grant for a refusal, or says why there can be none.
func For(refusal audit.Record, until time.Time) (Grant, error) {
	g := Grant{Refusal: refusal.ID, Fingerprint: refusal.Fingerprint, Until: until.UTC()}
	if !refusal.Verdict.Stops() {
		return g, errors.New("it was not refused")
	}
	for _, rule := range refusal.Rules {
		switch {
		case !rule.Stops():
		case rule.Managed:
			return g, fmt.Errorf("the rule %s is managed, and only its administrator can lift it", rule.ID)
		case rule.ID == RuleSwitch:
			return g, errors.New("it would let the agent loosen the guard; run it yourself")
		default:
			g.Rules = append(g.Rules, rule.ID)
		}
	}
	if g.Fingerprint == "" {
		return g, errors.New("only a shell command or an MCP call that is about to run can be granted")
	}
	return g, nil
}

// Issue stores a grant. Granting a command again does not let it through twice.
func (b Book) Issue(g Grant, now time.Time) error {
	return state.Update(string(b), func(stored *ledger) bool {
		stored.Grants = append(slices.DeleteFunc(stored.Grants, func(old Grant) bool {
			return old.Fingerprint == g.Fingerprint || !now.Before(old.Until)
		}), g)
		return true
	})
}
