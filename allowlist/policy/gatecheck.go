package policy

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/shellgate/shellgate/internal/model"
)

func (f *flaws) gates(file *File) {
	builtIn := file.Gates.BuiltIn()
	for _, name := range file.Gates.Use {
		if !slices.ContainsFunc(builtIn, func(gate BuiltInGate) bool { return string(gate.ID) == name }) {
			nearest := slices.MinFunc(builtIn, func(a, b BuiltInGate) int {
				return cmp.Compare(distance(name, string(a.ID)), distance(name, string(b.ID)))
			})
			f.add(name, fmt.Sprintf("%q is no built-in gate; the nearest is %q", name, nearest.ID))
		}
	}
	for _, gate := range builtIn {
		if settings := *gate.Settings; settings != nil {
			f.gateValues(settings)
			if settings.ID != "" {
				f.add(string(settings.ID), "a built-in gate keeps its id; write a [[gate]] for one of your own")
			}
		}
	}
	seen := map[model.RuleID]bool{}
	for i := range file.OwnGates {
		gate := &file.OwnGates[i]
		if seen[gate.ID] {
			f.add(string(gate.ID), fmt.Sprintf("two gates have the id %q", gate.ID))
		}
		seen[gate.ID] = true
		f.gateShape(gate)
		f.gateValues(gate)
	}
}

// gateShape finds keys that are missing, or that mean nothing together.
func (f *flaws) gateShape(gate *Gate) {
	fault := func(message string) { f.add(string(gate.ID), fmt.Sprintf("the gate %q %s", gate.ID, message)) }
	switch {
	case gate.ID == "":
		f.add("[[gate]]", `a gate needs an id, such as id = "lint-before-commit"`)
	case len(gate.Block) == 0:
		fault(`blocks nothing: add a key such as block = { command = "git push" }`)
	case len(gate.Record) == 0 && (gate.FailFirst || len(gate.Reset) > 0):
		fault("has `fail_first` or `reset`, which need `record`")
	case len(gate.Arm) == 0 && (len(gate.Disarm) > 0 || gate.Key == TestKey || gate.Inspect == InspectErrors):
		fault("needs `arm`")
	case gate.Key == "" && len(gate.Only)+len(gate.Ignore) > 0:
		fault("has `only` or `ignore`, which need `key`")
	case gate.Inspect != InspectErrors && (gate.Check != "" || gate.Errors != nil || gate.Timeout != 0):
		fault("has `check`, `errors` or `timeout`, which need inspect = \"errors\"")
	case (gate.Inspect == InspectFile) != (gate.File != "") || gate.File == "" && gate.Says != nil:
		fault("needs both `file` and inspect = \"file\" to watch a file")
	case gate.Inspect != InspectReply && (gate.MaxWords != nil || gate.Banned != nil || gate.Sections != nil):
		fault("has `max_words`, `banned` or `sections`, which need inspect = \"reply\"")
	}
}

func (f *flaws) gateValues(gate *Gate) {
	if gate.Verdict == model.Allow {
		f.add("allow", "a gate's verdict is deny, ask or pass")
	}
	f.expressions(slices.Concat(gate.Errors, gate.Says))
	for _, trigger := range slices.Concat(gate.Arm, gate.Disarm, gate.Record, gate.Reset, gate.Block) {
		f.selector(&trigger.Selector)
		f.expressions(trigger.Output)
		for _, source := range trigger.Source {
			if !slices.Contains(Sources(), source) {
				f.add(source, fmt.Sprintf("%q is no source: use startup, resume, clear or compact", source))
			}
		}
	}
	for _, trigger := range slices.Concat(gate.Arm, gate.Disarm, gate.Reset, gate.Block) {
		if trigger.Result != "" {
			f.add(string(trigger.Result), "only `record` takes `result`")
		}
	}
}
