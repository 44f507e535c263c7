package audit

import (
	"path"
	"slices"
	"strings"
	"time"

	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/repository"
)

// Filter chooses records. Its zero value chooses all.
type Filter struct {
	Since, Until time.Time
	Verdicts     []model.Verdict
	Rule         string // an id, or a glob
	Tag          string
	Client       event.Client
	Session      string // a conversation's id, or its start

	// Project is a full path, or else the name of the project's folder, which is the same on every machine.
	Project string
	// Workspace, if Project is a checkout here, adds the same folder in its other worktrees.
	Workspace *repository.Workspace
}

// Chooses reports whether the record meets every condition.
func (f Filter) Chooses(r Record) bool {
	inPeriod := !r.Time.Before(f.Since) && (f.Until.IsZero() || r.Time.Before(f.Until))
	hasVerdict := len(f.Verdicts) == 0 || slices.Contains(f.Verdicts, r.Verdict)
	inConversation := (f.Client == "" || f.Client == r.Client) && strings.HasPrefix(r.Session, f.Session)
	hasRule := f.Rule == "" && f.Tag == "" || slices.ContainsFunc(r.Rules, f.choosesRule)
	isDecidedSo := hasVerdict && hasRule
	isThenAndThere := inPeriod && inConversation && f.choosesProject(r)
	return isDecidedSo && isThenAndThere
}

func (f Filter) choosesRule(rule Rule) bool {
	fitsID := f.Rule == "" || grammar.Fits(f.Rule, string(rule.ID))
	hasTag := f.Tag == "" || rule.HasTag(f.Tag)
	return fitsID && hasTag
}

func (f Filter) choosesProject(r Record) bool {
	if f.Project == "" {
		return true
	}
	project := model.CleanPath(r.Project)
	if project == "" {
		project = model.CleanPath(r.Dir) // A switch's record has only this.
	}
	if !model.IsAbs(f.Project) {
		return grammar.Fits(f.Project, path.Base(project))
	}
	wanted := f.Project
	if w := f.Workspace; w != nil && w.Holds(project) {
		wanted, project = w.Move(wanted, w.Main), w.Move(project, w.Main)
	}
	return model.Holds(wanted, project)
}
