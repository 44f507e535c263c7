package judge

import (
	"errors"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/redact"
)

// Run is a command that ended, or an edit that was made.
type Run struct {
	Command string `json:"command,omitempty"`
	Changed string `json:"changed,omitempty"` // the files of an edit
	Status  Status `json:"status"`
	Output  string `json:"output,omitempty"`
	Earlier bool   `json:"earlier,omitempty"` // it came before the user's last prompt
}

// History is the background that a conversation has built up, with secrets redacted.
type History struct {
	Request    string  `json:"request,omitempty"`
	RequestCut bool    `json:"request_cut,omitempty"`
	Entries    []entry `json:"runs,omitempty"`
	RunsLost   bool    `json:"runs_lost,omitempty"` // one since the last prompt was dropped for room
}

type entry struct {
	Run
	OnlyLooks bool `json:"only_looks,omitempty"`
}

// The sizes, in bytes, that keep the whole background well within one request.
const (
	maxRuns     = 80
	earlierRuns = 12 // outlast a prompt
	freshRuns   = 6  // are kept at length

	freshCommand, freshOutput = 600, 1600
	oldCommand, oldOutput     = 120, 200
	maxPrompt                 = 12_000
)

// Begin starts on a new prompt of the user's.
func (h *History) Begin(prompt string) {
	prompt = conceal(prompt)
	if h.Request, h.RequestCut = prompt, len(prompt) > maxPrompt; h.RequestCut {
		h.Request = ""
	}
	h.shrink(earlierRuns)
	h.RunsLost = false
	for i := range h.Entries {
		h.Entries[i].Earlier = true
	}
}

// Add records a run that only a labelled case tells of.
func (h *History) Add(run Run) { h.add(entry{Run: run}.concealed()) }

func (e entry) concealed() entry {
	e.Command = abridge(conceal(e.Command), freshCommand)
	e.Changed = abridge(conceal(e.Changed), freshCommand)
	e.Output = abridge(conceal(e.Output), freshOutput)
	return e
}

func (h *History) add(e entry) {
	h.Entries = append(h.Entries, e)
	if i := len(h.Entries) - 1 - freshRuns; i >= 0 {
		old := &h.Entries[i]
		old.Command = abridge(old.Command, oldCommand)
		old.Changed = abridge(old.Changed, oldCommand)
		old.Output = abridge(old.Output, oldOutput)
	}
	h.shrink(maxRuns)
}

// shrink drops what says least: a run that was repeated since, that only looked, or that came before the prompt.
func (h *History) shrink(size int) {
	for len(h.Entries) > size {
		at := 0
		for at < len(h.Entries)-freshRuns && !h.isDispensable(at) {
			at++
		}
		if at == len(h.Entries)-freshRuns {
			at, h.RunsLost = 0, true
		}
		h.Entries = slices.Delete(h.Entries, at, at+1)
	}
}

func (h *History) isDispensable(i int) bool {
	e := h.Entries[i]
	return e.Earlier || e.OnlyLooks || slices.ContainsFunc(h.Entries[i+1:], func(later entry) bool {
		return later.Command == e.Command && later.Changed == e.Changed
	})
}

// abridge keeps a text's start and more of its end, where a run's result stands.
func abridge(text string, size int) string {
	const cut = " […] "
	if text = strings.TrimSpace(text); len(text) <= size {
		return text
	}
	head := size / 4
	return strings.ToValidUTF8(text[:head]+cut+text[len(text)-(size-head-len(cut)):], "")
}

// withheld stands for what a secret file holds.
const withheld = "[withheld: a secret file]"

// entryOf describes a finished call, if it ran a command or changed a file.
func entryOf(s *selector.Subject) (e entry, isRun bool) {
	ev := s.Event
	e.Status = Statuses()[ev.Result.Status]
	switch {
	case ev.Command != nil:
		passwords := redact.PasswordsOf(s.Script)
		e.Command, e.Output = passwords.Hide(ev.Command.Text), passwords.Hide(ev.Result.Output)
		e.OnlyLooks = ev.Result.Status != event.Unfinished && onlyLooks(s.Script)
		if reads, writes := touchesSecret(s); writes {
			e.Command, e.Output = withheld, ""
		} else if reads {
			e.Output = withheld
		}
	case changesFiles(ev):
		var names []string
		for _, file := range ev.Files {
			names = append(names, s.Relative(file.Path))
		}
		e.Changed = strings.Join(names, " ")
	default:
		return e, false
	}
	return e.concealed(), true
}

func onlyLooks(script *model.Script) bool {
	return script.Parsed && !slices.ContainsFunc(script.Commands, (*model.Command).MayChangeFiles)
}

var (
	errRequestCut = errors.New("the user's request is too long to go along as background")
	errRunsLost   = errors.New("some runs since the user's request were not kept")
)

// Supply adds to the evidence the background that a rule wants, unless that has a gap.
func (h *History) Supply(e *Evidence, rule *policy.Rule) error {
	request, runs := rule.Shows(policy.Request, e.Kind == Reply), rule.Shows(policy.Runs, e.Kind == Reply)
	switch {
	case request && h.RequestCut:
		return errRequestCut
	case runs && h.RunsLost:
		return errRunsLost
	}
	if request {
		e.Request = h.Request
	}
	if runs {
		e.Runs = make([]Run, len(h.Entries))
		for i, entry := range h.Entries {
			e.Runs[i] = entry.Run
		}
	}
	return nil
}
