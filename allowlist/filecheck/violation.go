package filecheck

import (
	"cmp"
	"fmt"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/model"
)

// Severity follows from the mode of a violation's rule.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
	Info    Severity = "info"
)

// severityOf gives the severity of a rule in a mode.
func severityOf(mode policy.Mode) Severity {
	switch mode {
	case policy.Warn:
		return Warning
	case policy.Audit:
		return Info
	default:
		return Error
	}
}

// Violation is one place where a file breaks a rule. It never quotes the file, which may hold a secret.
type Violation struct {
	Rule       model.RuleID `json:"rule"`
	File       string       `json:"file"`
	Line       int          `json:"line,omitempty"` // 0 when it concerns the whole file, or the line is not known
	Severity   Severity     `json:"severity"`
	Message    string       `json:"message"`
	Suggestion string       `json:"suggested_fix"`
	Fixable    bool         `json:"fixable"`
	Fixed      bool         `json:"fixed"`
	Broken     bool         `json:"-"` // the check itself failed, and Message says how
}

// Place is the file and the line.
func (v Violation) Place() string {
	if v.Line == 0 {
		return v.File
	}
	return fmt.Sprintf("%s:%d", v.File, v.Line)
}

// Describe gives a violation its rule and file. The rule's own words go before the check's.
func (v Violation) Describe(rule *policy.Rule, mode policy.Mode, file string) Violation {
	v.Rule, v.File, v.Severity = rule.ID, file, severityOf(mode)
	if reason := cmp.Or(rule.Reason, rule.Description); !v.Fixable && !v.Broken {
		v.Message = cmp.Or(reason, v.Message)
	} else if reason != "" {
		v.Message += " " + reason
	}
	if rule.Check != nil {
		v.Suggestion = cmp.Or(rule.Check.Suggest, v.Suggestion)
	}
	return v
}
