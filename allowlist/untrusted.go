package allowlist

import (
	"maps"
	"reflect"
	"slices"

	"github.com/shellgate/shellgate/allowlist/internal/decoded"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

// onlyTighten strips a file of all that could loosen the policy, run a program
// or speak to the model. It reports whether there was any such thing.
//
// It copies what is known to be safe, so a key that is added later needs trust until it is listed here.
func onlyTighten(file *policy.File) (stripped bool) {
	safe := policy.File{
		Version: file.Version, Ask: file.Ask, Deny: file.Deny, Modes: maps.Clone(file.Modes),
		Paths:   policy.Paths{Secret: file.Paths.Secret, Protected: file.Paths.Protected},
		Targets: policy.Targets{Production: file.Targets.Production},
		Tools:   file.Tools, Examples: file.Examples,
	}
	maps.DeleteFunc(safe.Modes, func(_ string, mode policy.Mode) bool { return mode != policy.Enforce })
	if file.Unattended == model.Deny {
		safe.Unattended = model.Deny
	}
	for _, rule := range file.Rules {
		if tight, ok := tightening(rule); ok {
			safe.Rules = append(safe.Rules, tight)
		}
	}
	safe.Gates, safe.OwnGates = refusingGates(file)
	// An empty list, as `shellgate init` writes them, asks for nothing.
	if len(file.Allow) == 0 {
		safe.Allow = file.Allow
	}
	if len(file.Approve) == 0 {
		safe.Approve = file.Approve
	}
	if len(file.Targets.Local) == 0 {
		safe.Targets.Local = file.Targets.Local
	}
	if len(file.Paths.Readable) == 0 {
		safe.Paths.Readable = file.Paths.Readable
	}
	if len(file.Paths.Disposable) == 0 {
		safe.Paths.Disposable = file.Paths.Disposable
	}
	if len(file.Judge.Written) == 0 {
		safe.Judge.Written = file.Judge.Written
	}
	stripped = !reflect.DeepEqual(*file, safe)
	*file = safe
	return stripped
}

// tightening gives the part of a rule that needs no trust, if that is still a rule.
func tightening(rule policy.Rule) (policy.Rule, bool) {
	tight := policy.Rule{
		ID: rule.ID, Selector: rule.Selector, Verdict: rule.Verdict, Reason: rule.Reason, Mode: rule.Mode,
		Actions:  policy.Actions{Assert: rule.Assert, Fail: rule.Fail},
		Examples: rule.Examples, Origin: rule.Origin, Untrusted: rule.Untrusted, Written: rule.Written,
		Description: rule.Description, Priority: rule.Priority,
		Governance: rule.Governance, Justification: rule.Justification,
	}
	if c := rule.Check; c != nil {
		pure := policy.FileCheck{
			Forbid: c.Forbid, Require: c.Require, Header: c.Header, Suggest: c.Suggest,
			TrailingWhitespace: c.TrailingWhitespace, FinalNewline: c.FinalNewline,
		}
		if !pure.IsEmpty() {
			tight.Check = &pure
		}
	}
	// Without its validator, a rule's verdict would hold every time.
	lostCondition := rule.IsConditional() && !tight.IsConditional()
	onlyLogs := rule.Mode == policy.Audit && tight.Outcome() == model.NoVerdict
	refuses := tight.Outcome() > model.Allow && refusesSomething(&tight)
	return tight, !lostCondition && (onlyLogs || refuses)
}

// refusesSomething reports whether a rule's verdict stops a call or a prompt, or faults a written file.
// At any other moment its reason would only be an instruction to the model.
func refusesSomething(rule *policy.Rule) bool {
	return !slices.ContainsFunc(rule.Event, func(name string) bool {
		switch event.Kind(name) {
		case event.PreTool, event.PermissionRequest, event.Prompt:
			return false
		case event.PostTool, event.ToolFailure:
			return rule.Check == nil
		default:
			return true
		}
	}) && len(rule.Reply) == 0
}

// refusingGates is a file's gates without those that run a program or speak to the model.
func refusingGates(file *policy.File) (gates policy.Gates, own []policy.Gate) {
	gates = policy.Gates{Use: slices.Clone(file.Gates.Use), Settings: maps.Clone(file.Gates.Settings)}
	doesMore := func(name string) bool { return !decoded.Gate(model.RuleID(name)).OnlyRefuses() }
	gates.Use = slices.DeleteFunc(gates.Use, doesMore)
	maps.DeleteFunc(gates.Settings, func(_ model.RuleID, settings *policy.Gate) bool { return !settings.OnlyRefuses() })
	own = slices.DeleteFunc(slices.Clone(file.OwnGates), func(gate policy.Gate) bool { return !gate.OnlyRefuses() })
	return gates, own
}
