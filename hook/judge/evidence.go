package judge

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/state"
)

// Evidence is all that a judge is shown, with secrets redacted. It is the protocol's `state`.
type Evidence struct {
	Kind   Kind     `json:"kind"`
	Tool   string   `json:"tool,omitempty"`
	Paths  []string `json:"paths,omitempty"`
	Status Status   `json:"status,omitempty"`
	Part   string   `json:"part,omitempty"` // which chunk of the text this is
	Text   string   `json:"text"`

	Request string `json:"request,omitempty"`
	Runs    []Run  `json:"runs,omitzero"`
}

// Hash names the evidence in the log and in reports.
func (e Evidence) Hash() string { return state.Name(string(encoded(e))) }

// Kind says what the text is.
type Kind string

// The kinds of evidence.
const (
	Prompt Kind = "prompt"
	Call   Kind = "call"   // a tool call that is about to run
	Result Kind = "result" // one that has run, such as a finished edit
	Reply  Kind = "reply"
)

// KindOf gives the kind of an event's evidence, or "" for an event with nothing to judge.
func KindOf(kind event.Kind) Kind {
	switch kind {
	case event.Prompt:
		return Prompt
	case event.PreTool, event.PermissionRequest:
		return Call
	case event.PostTool, event.ToolFailure:
		return Result
	case event.Stop, event.SubagentStop:
		return Reply
	default:
		return ""
	}
}

// Status is how a call ended. For a shell tool it speaks of the whole line.
type Status string

// Statuses lists them in the order of [event.Status].
func Statuses() []Status { return []Status{"unknown", "succeeded", "failed", "unfinished"} }

// maxPaths is how many of a call's files each chunk names.
const maxPaths = 16

var (
	errNoText = errors.New("the event has no text to judge")
	errSecret = errors.New("the call holds the content of a secret file, which is never sent")
)

// Gather gives the evidence that lies in the event itself, or says why there is none to send.
func (j *Judge) Gather(s *selector.Subject) (Evidence, error) {
	ev := s.Event
	e := Evidence{Kind: KindOf(ev.Kind)}
	switch e.Kind {
	case Prompt:
		e.Text = ev.Prompt
	case Reply:
		e.Text = ev.Reply
	case Call, Result:
		reads, writes := touchesSecret(s)
		if writes || reads && e.Kind == Result {
			return e, errSecret
		}
		e.Tool, e.Text = ev.Tool, callText(ev)
		for _, file := range ev.Files[:min(len(ev.Files), maxPaths)] {
			e.Paths = append(e.Paths, conceal(s.Relative(file.Path)))
		}
	}
	if e.Kind == Result {
		e.Status = Statuses()[ev.Result.Status]
		// What a client says of an edit may quote parts of the file that the call never touched.
		if ev.Result.Output != "" && !changesFiles(ev) {
			e.Text += "\n\noutput:\n" + ev.Result.Output
		}
	}
	switch {
	case strings.TrimSpace(e.Text) == "":
		return e, errNoText
	case utf8.RuneCountInString(e.Text) > j.maxRequests*maxRequest:
		return e, errTooLong(j.maxRequests) // Redacting it could use up the deadline for nothing.
	}
	e.Text = concealIn(e.Text, s.Script)
	return e, nil
}

func changesFiles(ev *event.Event) bool {
	changes := func(file event.File) bool { return file.Access != event.Read && file.Access != event.Search }
	return slices.ContainsFunc(ev.Files, changes)
}

// callText is a shell tool's command, or any other tool's arguments.
func callText(ev *event.Event) string {
	if ev.Command != nil {
		return ev.Command.Text
	}
	var text strings.Builder
	writeArguments(&text, "", ev.Input, maxDepth)
	return cmp.Or(strings.TrimSuffix(text.String(), "\n"), ev.Tool)
}

// maxDepth bounds how often nested arguments are decoded again.
const maxDepth = 8

// writeArguments gives each value a line under its name.
// Strings are unquoted, as escapes would hide credentials from redaction.
func writeArguments(text *strings.Builder, name string, value json.RawMessage, depth int) {
	var fields map[string]json.RawMessage
	var items []json.RawMessage
	plain := string(value)
	switch {
	case depth > 0 && json.Unmarshal(value, &fields) == nil:
		for _, key := range slices.Sorted(maps.Keys(fields)) {
			writeArguments(text, key, fields[key], depth-1)
		}
	case depth > 0 && json.Unmarshal(value, &items) == nil:
		for _, item := range items {
			writeArguments(text, name, item, depth-1)
		}
	case len(value) > 0:
		_ = json.Unmarshal(value, &plain) // What is no string stays as it is written.
		gap := " "
		if strings.Contains(plain, "\n") {
			gap = "\n"
		}
		fmt.Fprintf(text, "%s:%s%s\n", cmp.Or(name, "input"), gap, plain)
	}
}
