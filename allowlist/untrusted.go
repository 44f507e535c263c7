package allowlist

import (
	"maps"
	"reflect"
	"slices"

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
		Paths: policy.Paths{Secret: file.Paths.Secret, Protected: file.Paths.Protected},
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
	if len(file.Paths.Disposable) == 0 {
		safe.Paths.Disposable = file.Paths.Disposable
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
		Examples: rule.Examples, Origin: rule.Origin, Untrusted: rule.Untrusted,
		Description: rule.Description, Priority: rule.Priority, Governance: rule.Governance, Justification: rule.Justification,
	}
	if c := rule.Check; c != nil {
		pure := policy.FileCheck{
			Forbid: c.Forbid, Require: c.Require, TrailingWhitespace: c.TrailingWhitespace, FinalNewline: c.FinalNewline,
			Header: c.Header, Suggest: c.Suggest,
		}
		if !pure.IsEmpty() {
			tight.Check = &pure
		}
	}
	// Without its validator, a rule's verdict would hold every time.
	lostCondition := rule.IsConditional() && !tight.IsConditional()
	onlyLogs := rule.Mode == policy.Audit && tight.Outcome() == model.NoVerdict
	return tight, !lostCondition && (onlyLogs || tight.Outcome() > model.Allow && refusesSomething(&tight))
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
