package policy

import (
	"fmt"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// Policy is all layers put together. What an untrusted file may not do has been left out.
type Policy struct {
	Catalogue *grammar.Catalogue
	// PathRules and AnalysisRules are built in, and are made when first needed.
	PathRules     func() []Rule
	AnalysisRules func() []Rule
	BuiltInTools  func() []Tool

	Allow        []Entry
	Approve      model.Class // the classes of work that need no prompt
	Rules        []Rule      // each entry of the ask and deny lists is one too
	Gates        []*Gate     // those in force, with their settings
	Tools        []Tool
	Paths        Paths
	ManagedPaths Paths // the part of Paths that nothing may loosen
	Targets      Targets
	Modes        []ModeSetting // of two that fit, the later counts
	Unattended   model.Verdict // what an ask becomes where nobody can be asked
	UnattendedBy Layer
	Undo         Undo
	ManagedUndo  Undo // the part of Undo that no other layer may change
	Judge        Judge
	JudgeManaged bool // the layers below the managed one have no say in Judge

	Sources []Source // that it was loaded from
	// Vet says why a job may not start. Only a policy that was read for a real checkout has it.
	Vet func(*Policy, Job) error

	Problems  []Problem
	Untrusted []string // project files with something that needs trust
	Skipped   []string // the ids that a switch has turned off
}

// Entry is one line of an allow list.
type Entry struct {
	Pattern string
	Origin  Origin
	// Repository is the top of the only repository that the entry is for, or "".
	Repository string
}

// The ids of the rules that list entries become.
const (
	AskList  model.RuleID = "policy.ask"
	DenyList model.RuleID = "policy.deny"
)

// Problem is a fault in a policy file.
type Problem struct {
	Origin
	Line    int // 0 when it concerns the whole file
	Message string
}

func (p Problem) String() string {
	if p.Line == 0 {
		return Printable(p.Path + ": " + p.Message)
	}
	return Printable(fmt.Sprintf("%s:%d: %s", p.Path, p.Line, p.Message))
}
