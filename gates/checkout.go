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
func (k *keeper) isPerCheckout() bool {
	selectsClass := func(trigger policy.Trigger) bool { return len(trigger.Runs) > 0 }
	return k.tiesToCode() || k.gate.Key == "" && slices.ContainsFunc(k.gate.Record, selectsClass)
}

// topOf is the top of the checkout that holds a path, with a submodule taken for a part of it. It is "" in none.
func (k *keeper) topOf(name string) string {
	if strings.Contains(name, model.Hole) {
		return ""
	}
	name = k.Machine.RealPath(name)
	at, inside := k.Zones.Workspace.Find(name)
	if inside && len(at.Submodules) > 0 {
		return at.Top
	}
	return repository.Root(k.Machine, name)
}

// keyOf is the key of the checkout that holds a path. What lies in none goes with the conversation's own.
func (k *keeper) keyOf(name string) string {
	if top := k.topOf(name); top != k.topOf(k.Zones.Project) {
		return top
	}
	return ledger.Whole
}

func (k *keeper) topOfKey(key string) string { return cmp.Or(key, k.topOf(k.Zones.Project)) }

// keysAt lists the checkouts that a hit acts on.
func (k *keeper) keysAt(hit selector.Hit) (all []string) {
	switch {
	case hit.Command == nil || !k.isPerCheckout():
		return []string{ledger.Whole}
	case namesFile(hit):
		return []string{k.keyOf(hit.Effect.Path.Name)}
	}
	for _, dir := range hit.Command.Dirs {
		all = append(all, k.keyOf(dir))
	}
	slices.Sort(all)
	return slices.Compact(all)
}

func (k *keeper) keyOfRun(run proof.Run) string { return k.keysAt(selector.Hit{Command: run.Outer})[0] }

// misplaced says why the folder of a run keeps it from counting, or gives "".
func (k *keeper) misplaced(run proof.Run) string {
	if run.Outer == nil || run.Effect != nil || k.gate.Key == policy.HostKey {
		return ""
	}
	for _, dir := range run.Outer.Dirs {
		_, inside := k.Zones.Relative(k.Machine.RealPath(dir))
		hasOwnRecord := k.isPerCheckout() && k.keyOf(dir) != ledger.Whole
		if strings.Contains(dir, model.Hole) {
			return "its folder is not known before it runs; spell the folder out"
		}
		if !inside && dir != k.Zones.Project && !hasOwnRecord {
			return "it does not run in this project's folder"
		}
	}
	if len(k.keysAt(selector.Hit{Command: run.Outer})) > 1 {
		return "it may have run in either of two checkouts; join the `cd` to it with &&"
	}
	return ""
}
