package ui

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/settings"
	"github.com/shellgate/shellgate/cmd/internal/manage"
	"github.com/shellgate/shellgate/cmd/internal/replay"
	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/hook/audit"
)

// draft is the editor's text of a file.
type draft struct {
	fileName
	Text string
	Base string // the text on disk when editing began
}

// tried gives the policy's files with the draft's text in its place, and that file.
func (d draft) tried(g *hook.Guard) ([]policy.Source, policy.Source, error) {
	sources, at, err := d.findIn(g, g.Folders.Sources())
	if err != nil {
		return nil, policy.Source{}, err
	}
	sources[at].Text = d.Text
	return sources, sources[at], nil
}

type remark struct {
	Line    int    `json:"line"` // 0 for the whole file, or for another
	Message string `json:"message"`
	IsFault bool   `json:"isFault"`
}

func checkDraft(g *hook.Guard, d draft) ([]remark, error) {
	sources, source, err := d.tried(g)
	if err != nil {
		return nil, err
	}
	remarks := []remark{}
	for _, problem := range g.Validate(sources) {
		if problem.Path == d.Path {
			remarks = append(remarks, remark{problem.Line, problem.Message, true})
		} else {
			remarks = append(remarks, remark{Message: problem.String()})
		}
	}
	if len(remarks) == 0 {
		for _, note := range manage.Notes(g, sources)(source) {
			remarks = append(remarks, remark{Line: note.Line, Message: note.Message})
		}
	}
	return remarks, nil
}

func flipsOf(g *hook.Guard, d draft) (*replay.Summary, error) {
	_, source, err := d.tried(g)
	if err != nil {
		return nil, err
	}
	summary := replay.Run(replay.Options{
		Files: audit.In(g.Folders.State).Files(), Env: os.Environ(), Change: replay.Edited(source, g.Folders),
	})
	summary.Risky = nil
	return summary, errors.Join(summary.Failures...)
}

var errChangedOnDisk = errors.New("the file has changed on disk since you opened it, so nothing was saved")

func saveDraft(g *hook.Guard, d draft) (nothing, error) {
	return nothing{}, g.Folders.Edit(func(editor *settings.Editor) error {
		sources, at, err := d.findIn(g, editor.Sources)
		switch {
		case err != nil:
			return err
		case whyLocked(sources[at]) != "":
			return errors.New(whyLocked(sources[at]))
		case sources[at].Text != d.Base:
			return errChangedOnDisk
		}
		sources[at].Text = d.Text
		faults := slices.DeleteFunc(g.Validate(sources), func(p policy.Problem) bool { return p.Path != d.Path })
		if len(faults) > 0 {
			return fmt.Errorf("nothing was saved, as it has a fault: %w", manage.Faults(faults))
		}
		return editor.Save(sources[at])
	})
}
