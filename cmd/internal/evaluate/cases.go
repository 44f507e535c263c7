package evaluate

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/hook/judge"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/state"
	"github.com/shellgate/shellgate/permissions/decision"
)

// Case is one labelled line. It has one of Prompt, Command, File and Reply.
type Case struct {
	ID     string           `json:"id"`
	Expect decision.Outcome `json:"expect"`
	Note   string           `json:"note"`

	Prompt  string       `json:"prompt"`
	Command string       `json:"command"`
	Status  judge.Status `json:"status"`
	Output  string       `json:"output"`
	File    string       `json:"file"`
	Content string       `json:"content"`
	Reply   string       `json:"reply"`

	Request string      `json:"request"`
	Runs    []judge.Run `json:"runs"`
}

// readText gives a file's bytes without a BOM.
func readText(name string) ([]byte, error) {
	data, err := os.ReadFile(name)
	if bytes.IndexByte(data, 0) >= 0 {
		return nil, fmt.Errorf("%s: %w", name, state.ErrUTF16)
	}
	return bytes.TrimPrefix(data, []byte("\uFEFF")), err
}

// ReadCases skips no line, since a case that is left out would flatter the rule.
func ReadCases(name string) (cases []Case, err error) {
	data, err := readText(name)
	if err != nil {
		return nil, err
	}
	number, seen := 0, map[string]bool{}
	for line := range bytes.Lines(data) {
		if number++; len(bytes.TrimSpace(line)) == 0 {
			continue
		}
		c, err := decodeCase(line)
		if c.ID = cmp.Or(c.ID, fmt.Sprintf("case-%d", len(cases)+1)); err == nil && seen[c.ID] {
			err = fmt.Errorf("two cases have the id %q", c.ID)
		}
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", name, number, err)
		}
		cases, seen[c.ID] = append(cases, c), true
	}
	if len(cases) == 0 {
		return nil, fmt.Errorf("%s holds no case", name)
	}
	return cases, nil
}

func decodeCase(line []byte) (c Case, err error) {
	if !utf8.Valid(line) {
		return c, errors.New("the line is not UTF-8; save the file as UTF-8")
	}
	if !json.Valid(line) || !bytes.HasPrefix(bytes.TrimSpace(line), []byte("{")) {
		return c, errors.New("expected one whole JSON object on each line")
	}
	decoder := json.NewDecoder(bytes.NewReader(line))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&c); err != nil {
		if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			return c, fmt.Errorf("%q can't be a JSON %s", wrong.Field, wrong.Value)
		}
		return c, errors.New(strings.TrimPrefix(err.Error(), "json: "))
	}
	if !slices.Contains([]decision.Outcome{decision.Found, decision.Clear, decision.Unknown}, c.Expect) {
		return c, fmt.Errorf(`"expect" is finding, clear or unknown, not %q`, c.Expect)
	}
	isEmpty := func(text string) bool { return text == "" }
	if subjects := slices.DeleteFunc([]string{c.Prompt, c.Command, c.File, c.Reply}, isEmpty); len(subjects) != 1 {
		return c, errors.New(`a case has exactly one of "prompt", "command", "file" and "reply"`)
	}
	statuses := []judge.Status{cmp.Or(c.Status, judge.Statuses()[event.Succeeded])}
	for _, run := range c.Runs {
		statuses = append(statuses, run.Status)
	}
	for _, status := range statuses {
		if !slices.Contains(judge.Statuses(), status) {
			return c, fmt.Errorf(`"status" is one of %v, not %q`, judge.Statuses(), status)
		}
	}
	return c, nil
}

// event is the case as the first of the rule's events that can carry it.
func (c *Case) event(rule *policy.Rule, dir string) (*event.Event, error) {
	ev, kinds := &event.Event{Dir: dir, Prompt: c.Prompt, Reply: c.Reply}, []judge.Kind{judge.Call, judge.Result}
	switch {
	case c.Prompt != "":
		kinds = []judge.Kind{judge.Prompt}
	case c.Reply != "":
		kinds = []judge.Kind{judge.Reply}
	case c.File != "" && slices.Contains(rule.Tool, "Edit") && !slices.Contains(rule.Tool, "Write"):
		ev = event.FileCall(dir, event.File{Access: event.Edit, Path: c.File, Content: c.Content})
	case c.File != "":
		ev = event.FileCall(dir, event.File{Access: event.Write, Path: c.File, Content: c.Content})
	case slices.Equal(rule.Tool, []string{"PowerShell"}):
		ev = event.ShellCall(model.PowerShell, dir, c.Command)
	default:
		ev = event.ShellCall(model.Bash, dir, c.Command)
	}
	events := selector.Events(&rule.Selector, event.PreTool)
	at := slices.IndexFunc(events, func(kind event.Kind) bool { return slices.Contains(kinds, judge.KindOf(kind)) })
	if at < 0 {
		return nil, fmt.Errorf("the case %q is a %s, but the rule is for %v", c.ID, kinds[0], events)
	}
	ev.Kind, ev.Result = events[at], event.Result{Status: event.Succeeded, Output: c.Output}
	if c.Status != "" {
		ev.Result.Status = event.Status(slices.Index(judge.Statuses(), c.Status))
	}
	return ev, nil
}

func (c *Case) history() (h judge.History) {
	h.Begin(c.Request)
	for _, run := range c.Runs {
		h.Add(run)
	}
	return h
}
