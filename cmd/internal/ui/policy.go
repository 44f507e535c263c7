package ui

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"unicode/utf8"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/settings"
	"github.com/shellgate/shellgate/cmd/internal/manage"
	"github.com/shellgate/shellgate/cmd/internal/replay"
	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/hook/audit"
	"github.com/shellgate/shellgate/internal/limit"
)

type policyFile struct {
	Path    string `json:"path"`
	Name    string `json:"name"`
	Layer   string `json:"layer"`
	Text    string `json:"text"`
	Exists  bool   `json:"exists"`
	Trusted bool   `json:"trusted"`
	Locked  string `json:"locked"` // why it can't be edited here
}

// withMainFiles gives the policy's files, with the user's and the project's config.toml even if there is none yet.
func withMainFiles(editor *settings.Editor) []policy.Source {
	editor.MainFile(policy.User)
	editor.MainFile(policy.Project)
	return editor.Sources
}

func editable(g *hook.Guard) (sources []policy.Source, err error) {
	err = g.Folders.Edit(func(editor *settings.Editor) error {
		sources = withMainFiles(editor)
		return nil
	})
	return sources, err
}

func whyLocked(source policy.Source) string {
	switch {
	case source.Layer == policy.Managed:
		return "only an administrator can change the managed policy"
	case source.Err != nil:
		return source.Err.Error()
	case len(source.Text) > limit.PolicyBytes:
		return "it is too large, so only its start was read"
	case !utf8.ValidString(source.Text):
		return "it is not saved as UTF-8"
	}
	return ""
}

func policyFiles(g *hook.Guard, _ nothing) (files []policyFile, err error) {
	sources, err := editable(g)
	for _, source := range sources {
		_, absent := os.Lstat(source.Path)
		files = append(files, policyFile{
			Path: source.Path, Name: source.Name, Layer: source.Layer.String(), Text: source.Text,
			Exists: absent == nil, Trusted: source.Trusted, Locked: whyLocked(source),
		})
	}
	return files, err
}

// draft is the editor's text of a file.
type draft struct {
	Path, Text string
	Base       string // the text on disk when editing began
}

// placeIn finds the draft's file. So the page can write no other than one of the policy's.
func (d draft) placeIn(sources []policy.Source) (int, error) {
	at := slices.IndexFunc(sources, func(source policy.Source) bool { return source.Path == d.Path })
	if at < 0 {
		return 0, fmt.Errorf("%s is not a file of the policy", d.Path)
	}
	return at, nil
}

// tried gives the policy's files with the draft's text in its place, and that file.
func (d draft) tried(g *hook.Guard) ([]policy.Source, policy.Source, error) {
	sources, err := editable(g)
	if err != nil {
		return nil, policy.Source{}, err
	}
	at, err := d.placeIn(sources)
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
		sources := withMainFiles(editor)
		at, err := d.placeIn(sources)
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
