package model

// Raise records that a built-in rule applies.
func (c *Command) Raise(rule RuleID, detail string) {
	for _, concern := range c.Concerns {
		if concern.Rule == rule {
			return
		}
	}
	c.Concerns = append(c.Concerns, Concern{Rule: rule, Detail: detail})
}

// Concern is a built-in rule that a command meets. One from the catalogue brings
// its verdict and reason; one that the analysis raises brings only its id.
type Concern struct {
	Rule    RuleID
	Detail  string
	Verdict Verdict
	Reason  string
	Loses   []Loss // it applies only if one of these would be lost
	Branch  string // it applies only on this branch
	Layer   Layer  // of the entry that it stands in
}

// RuleID names a rule or a gate.
type RuleID string

// The rules that the analysis raises.
const (
	RuleUnparsed          RuleID = "shell.unparsed"
	RuleSyntax            RuleID = "shell.syntax"
	RuleLimit             RuleID = "shell.limit"
	RuleUnresolvedCode    RuleID = "shell.unresolved-code"
	RuleUnresolvedProgram RuleID = "shell.unresolved-program"
	RuleDownloadRun       RuleID = "flow.download-executed"
	RuleDecodedRun        RuleID = "flow.decoded-executed"
	RuleSecretSent        RuleID = "secret.send"
	RuleSecretPrinted     RuleID = "secret.print"
	RuleSecretDumped      RuleID = "secret.dump"
	RuleSecretTraced      RuleID = "secret.trace"
	RuleUnreadRun         RuleID = "flow.download-unread"
	RuleDestroysData      RuleID = "sql.destructive"
	RuleToolDestroys      RuleID = "tool.destructive"
	RuleWaitsForInput     RuleID = "hang.stdin"
	RuleRepl              RuleID = "hang.repl"
	RuleEndlessLoop       RuleID = "hang.loop"
	RuleForkLoop          RuleID = "process.fork-loop"
	RuleSaysDestroy       RuleID = "unknown.destructive"
	RuleResetsDatabase    RuleID = "database.reset"
	RuleDeletesOnServer   RuleID = "http.delete"
)
