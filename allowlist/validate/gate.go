package validate

import (
	"maps"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/internal/decoded"
	"github.com/shellgate/shellgate/allowlist/policy"

	"github.com/shellgate/shellgate/internal/model"
)

func (f *flaws) gates(file *policy.File) {
	for _, name := range file.Gates.Use {
		if id, known := model.RuleID(name), decoded.GateIDs(); !slices.Contains(known, id) {
			f.add(name, "%q is no built-in gate; the nearest is %q", id, policy.Nearest(id, known))
		}
	}
	for _, id := range slices.Sorted(maps.Keys(file.Gates.Settings)) {
		settings := file.Gates.Settings[id]
		if known := decoded.GateIDs(); !slices.Contains(known, id) {
			f.add(string(id), "unknown key %q; the nearest valid key is %q", id, policy.Nearest(id, known))
		}
		f.gateValues(settings)
		if settings.ID != "" {
			f.add(string(settings.ID), "a built-in gate keeps its id; write a [[gate]] for one of your own")
		}
	}
	seen := map[model.RuleID]bool{}
	for i := range file.OwnGates {
		gate := &file.OwnGates[i]
		if seen[gate.ID] {
			f.add(string(gate.ID), "two gates have the id %q", gate.ID)
		}
		seen[gate.ID] = true
		f.gateShape(gate)
		f.gateValues(gate)
	}
}

// gateShape finds keys that are missing, or that mean nothing together.
func (f *flaws) gateShape(gate *policy.Gate) {
	fault := func(message string) { f.add(string(gate.ID), "the gate %q %s", gate.ID, message) }
	needsRecord := gate.FailFirst || len(gate.Reset) > 0
	needsArm := len(gate.Disarm) > 0 || gate.Key == policy.TestKey || gate.Inspect == policy.InspectErrors
	hasErrorKeys := gate.Check != "" || gate.Errors != nil || gate.Timeout != 0
	hasFileKeys := gate.File != "" || gate.Says != nil || gate.Inspect == policy.InspectFile
	watchesFile := gate.File != "" && gate.Inspect == policy.InspectFile
	hasReplyKeys := gate.MaxWords != nil || gate.Banned != nil || gate.Sections != nil
	switch {
	case gate.ID == "":
		f.add("[[gate]]", `a gate needs an id, such as id = "lint-before-commit"`)
	case len(gate.Block) == 0:
		fault(`blocks nothing: add a key such as block = { command = "git push" }`)
	case needsRecord && len(gate.Record) == 0:
		fault("has `fail_first` or `reset`, which need `record`")
	case len(gate.Overlook) > 0 && len(gate.Reset) == 0:
		fault("has `overlook`, which needs `reset`")
	case needsArm && len(gate.Arm) == 0:
		fault("needs `arm`")
	case gate.Key == "" && len(gate.Only)+len(gate.Ignore) > 0:
		fault("has `only` or `ignore`, which need `key`")
	case hasErrorKeys && gate.Inspect != policy.InspectErrors:
		fault("has `check`, `errors` or `timeout`, which need inspect = \"errors\"")
	case hasFileKeys && !watchesFile:
		fault("needs both `file` and inspect = \"file\" to watch a file")
	case hasReplyKeys && gate.Inspect != policy.InspectReply:
		fault("has `max_words`, `banned` or `sections`, which need inspect = \"reply\"")
	}
}

func (f *flaws) gateValues(gate *policy.Gate) {
	if gate.Verdict == model.Allow {
		f.add("allow", "a gate's verdict is deny, ask or pass")
	}
	f.expressions(slices.Concat(gate.Errors, gate.Says))
	// Settings leave the key to the built-in gate, so only what has braces is surely a glob of files.
	lacksBraces := func(pattern string) bool { return !strings.Contains(pattern, "{") }
	if gate.Key == "" || gate.Key == policy.FileKey {
		f.globs(slices.DeleteFunc(slices.Concat(gate.Only, gate.Ignore), lacksBraces))
	}
	for _, trigger := range gate.Triggers() {
		f.selector(&trigger.Selector)
		f.expressions(trigger.Output)
		for _, source := range trigger.Source {
			if !slices.Contains(policy.Sources(), source) {
				f.add(source, "%q is no source: use startup, resume, clear or compact", source)
			}
		}
	}
	for _, trigger := range slices.Concat(gate.Arm, gate.Disarm, gate.Reset, gate.Block, gate.Overlook) {
		if trigger.Result != "" {
			f.add(string(trigger.Result), "only `record` takes `result`")
		}
	}
}
