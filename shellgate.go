// Package shellgate judges a shell command for a program that embeds the guard.
//
// This package is the only API. The module's other packages are the stages
// behind it, and may change in any release.
package shellgate

import (
	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/machine"
	"github.com/shellgate/shellgate/internal/model"
)

// Shell is the language of a command.
type Shell string

// The shells.
const (
	Bash       Shell = "bash"
	PowerShell Shell = "powershell"
)

// Verdict is the answer to a command.
type Verdict string

// The verdicts, from mildest to strictest.
const (
	Allow Verdict = "allow" // proven read-only, or covered by the user's allow or approve
	Pass  Verdict = "pass"  // ordinary work: the caller's own permission flow decides
	Ask   Verdict = "ask"   // a person should agree
	Deny  Verdict = "deny"  // refused
)

// Decision is a verdict with its grounds.
type Decision struct {
	Verdict Verdict
	Reason  string   // for the agent; empty for Pass
	Rules   []string // the ids of the enforced rules that apply
}

// Check judges a command that would run in dir, an absolute path, by the policy
// files that apply there. It runs no part of the command and changes no state.
func Check(shell Shell, dir, command string) Decision {
	guard := hook.Open(machine.New(), dir, "")
	guard.Policy.Approve &^= model.Files // Only the hook saves what a command would destroy.
	_, d := guard.Decide(event.ShellCall(model.Shell(shell), dir, command))
	account := d.Account()
	result := Decision{Verdict: Verdict(account.Verdict.String()), Reason: d.Reason()}
	if account.Verdict.Stops() {
		for _, rule := range account.Rules {
			result.Rules = append(result.Rules, string(rule))
		}
	}
	return result
}
