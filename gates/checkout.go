package gates

import (
	"cmp"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/gates/internal/ledger"
	"github.com/shellgate/shellgate/gates/internal/proof"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/repository"
)

// A gate about code keeps one record for each checkout. Its key is the checkout's top, or ledger.Whole for the
// conversation's own.

// isPerCheckout reports whether what the gate records is true of one checkout only.
func (p *pass) isPerCheckout() bool {
	selectsClass := func(trigger policy.Trigger) bool { return len(trigger.Runs) > 0 }
	return p.tiesToCode() || p.gate.Key == "" && slices.ContainsFunc(p.gate.Record, selectsClass)
}

// topOf is the top of the checkout that holds a path, with a submodule taken for a part of it. It is "" in none.
func (p *pass) topOf(name string) string {
	if strings.Contains(name, model.Hole) {
		return ""
	}
	name = p.Machine.RealPath(name)
	at, inside := p.Zones.Workspace.Find(name)
	if inside && len(at.Submodules) > 0 {
		return at.Top
	}
	return repository.Root(p.Machine, name)
}

// keyOf is the key of the checkout that holds a path. What lies in none goes with the conversation's own.
func (p *pass) keyOf(name string) string {
	if top := p.topOf(name); top != p.topOf(p.Zones.Project) {
		return top
	}
	return ledger.Whole
}

func (p *pass) topOfKey(key string) string { return cmp.Or(key, p.topOf(p.Zones.Project)) }

// keysAt lists the checkouts that a hit acts on.
func (p *pass) keysAt(hit selector.Hit) (all []string) {
	switch {
	case hit.Command == nil || !p.isPerCheckout():
		return []string{ledger.Whole}
	case hit.Effect != nil && !hit.Effect.Path.Unresolved():
		return []string{p.keyOf(hit.Effect.Path.Name)}
	}
	for _, dir := range hit.Command.Dirs {
		all = append(all, p.keyOf(dir))
	}
	slices.Sort(all)
	return slices.Compact(all)
}

func (p *pass) keyOfRun(run proof.Run) string { return p.keysAt(selector.Hit{Command: run.Outer})[0] }

// misplaced says why the folder of a run keeps it from counting, or gives "".
func (p *pass) misplaced(run proof.Run) string {
	if run.Outer == nil || run.Effect != nil || p.gate.Key == policy.HostKey {
		return ""
	}
	for _, dir := range run.Outer.Dirs {
		_, inside := p.Zones.Relative(p.Machine.RealPath(dir))
		hasOwnRecord := p.isPerCheckout() && p.keyOf(dir) != ledger.Whole
		if strings.Contains(dir, model.Hole) {
			return "its folder is not known before it runs; spell the folder out"
		}
		if !inside && dir != p.Zones.Project && !hasOwnRecord {
			return "it does not run in this project's folder"
		}
	}
	if len(p.keysAt(selector.Hit{Command: run.Outer})) > 1 {
		return "it may have run in either of two checkouts; join the `cd` to it with &&"
	}
	return ""
}
