package install

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"

	"github.com/tailscale/hujson"

	"github.com/shellgate/shellgate/hook/client/hookfile"
	"github.com/shellgate/shellgate/internal/event"
)

// settings is a JSON file with a list of entries per event under "hooks".
type settings struct {
	client  event.Client
	events  []string // those to register
	windows bool
}

// entry is a handler, or a group of handlers with a matcher. Claude Code, Codex
// and Gemini list groups; Copilot and Cursor list handlers.
type entry struct {
	Name       string   `json:"name,omitempty"`
	Type       string   `json:"type,omitempty"`
	Command    string   `json:"command,omitempty"`
	Args       []string `json:"args,omitempty"`
	Bash       string   `json:"bash,omitempty"`
	PowerShell string   `json:"powershell,omitempty"`
	Matcher    string   `json:"matcher,omitempty"`
	Timeout    float64  `json:"timeout,omitempty"`
	TimeoutSec float64  `json:"timeoutSec,omitempty"`
	Async      bool     `json:"async,omitempty"`
	OnFailure  string   `json:"onFailure,omitempty"`
	FailClosed bool     `json:"failClosed,omitempty"`
	Hooks      []entry  `json:"hooks,omitempty"`
}

// timeoutSeconds is long because a gate may run the project's check command,
// and most clients let a call through when its hook times out. It is the
// default of Claude Code and Codex.
const timeoutSeconds = 600

func (s settings) grouped() bool { return s.client != event.Copilot && s.client != event.Cursor }

// readsBOM is false for the clients that take a byte order mark for broken JSON, and run with no hooks.
func (s settings) readsBOM() bool { return s.client == event.Claude }

// entryFor is what Install writes for one event, as compact JSON.
func (s settings) entryFor(name, binary string) []byte {
	powerShell := s.windows && s.client != event.Claude
	e := entry{Type: "command", Command: commandLine(s.client, binary, powerShell), Matcher: Matcher(s.client, name)}
	switch s.client {
	case event.Claude:
		if s.windows && !isPlain(filepath.ToSlash(binary)) {
			// The shell may be Git Bash or PowerShell, and no quoting suits both.
			e.Command, e.Args = filepath.ToSlash(binary), hookArgs(s.client)
		}
		if name == "PreToolUse" {
			e.OnFailure = "block" // Or else a missing binary would switch the guard off unnoticed.
		}
	case event.Codex:
		if name == "PreToolUse" {
			e.Command += orRefuse(powerShell)
		}
	case event.Gemini:
		e.Name, e.Timeout = "shellgate", timeoutSeconds*1000
	case event.Copilot:
		e = entry{Type: "command", TimeoutSec: timeoutSeconds}
		e.Bash, e.PowerShell = commandLine(s.client, binary, false), commandLine(s.client, binary, true)
	case event.Cursor:
		e.Type, e.Timeout, e.FailClosed = "", timeoutSeconds, name == "beforeShellExecution" || name == "preToolUse"
	default:
	}
	if s.grouped() {
		e = entry{Hooks: []entry{e}}
	}
	var out bytes.Buffer
	enc := json.NewEncoder(&out)
	enc.SetEscapeHTML(false)
	_ = enc.Encode(e) // It has only strings, booleans and finite numbers.
	return bytes.TrimSpace(out.Bytes())
}

// parse gives the file and its "hooks" object, which is nil if there is none.
func (s settings) parse(content []byte) (*document, *hujson.Object, error) {
	d, err := parseDocument(content, hookfile.TakesComments(s.client))
	if err != nil {
		return nil, nil, err
	}
	events, err := hookfile.Events(d.root)
	return d, events, err
}

func (s settings) add(content []byte, binary string) ([]byte, error) {
	d, events, err := s.parse(content)
	if err != nil {
		return nil, err
	}
	if !s.readsBOM() {
		d.bom = ""
	}
	if !s.grouped() {
		d.ensure(d.root, 0, "version", "1")
	}
	if events == nil {
		events, _ = d.ensure(d.root, 0, "hooks", "{}").Value.(*hujson.Object)
	}
	for _, name := range s.events {
		list, ok := d.ensure(events, 1, name, "[]").Value.(*hujson.Array)
		if !ok {
			return nil, fmt.Errorf(`its "hooks.%s" is not a list`, name)
		}
		// An entry that is right stays in its place, by which Codex remembers its approval.
		want, found := s.entryFor(name, binary), s.find(list, name, binary)
		if len(found) != 1 || !sameJSON(hookfile.Plain(list.Elements[found[0].Group]), want) {
			s.drop(list, found)
			d.push(list, 2, want)
		}
	}
	s.dropAll(events, binary, s.events)
	return d.bytes(), nil
}

// sameJSON ignores the order of keys, which clients change when they save their settings.
func sameJSON(a, b []byte) bool {
	var first, second any
	if json.Unmarshal(a, &first) != nil || json.Unmarshal(b, &second) != nil {
		return false
	}
	return reflect.DeepEqual(first, second)
}

func (s settings) remove(content []byte, binary string) ([]byte, error) {
	d, events, err := s.parse(content)
	if err != nil || events == nil || !s.dropAll(events, binary, nil) {
		return content, err
	}
	if len(events.Members) == 0 {
		if s.client == event.Copilot {
			return nil, nil // This file is shellgate's own.
		}
		if s.grouped() && len(events.AfterExtra) == 0 {
			dropMember(d.root, hookfile.Member(d.root, "hooks"))
		}
	}
	return d.bytes(), nil
}

func (s settings) hooks(content []byte, binary string) ([]Hook, error) {
	d, events, err := s.parse(content)
	if events == nil {
		return nil, err
	}
	if d.bom != "" && !s.readsBOM() {
		return nil, errors.New("it starts with a byte order mark, which the client does not read and install removes")
	}
	var hooks []Hook
	for _, m := range events.Members {
		if list, ok := m.Value.Value.(*hujson.Array); ok {
			hooks = append(hooks, s.find(list, hookfile.KeyOf(m), binary)...)
		}
	}
	return hooks, nil
}

// find lists shellgate's handlers in one event's list.
func (s settings) find(list *hujson.Array, name, binary string) []Hook {
	var hooks []Hook
	for i, element := range list.Elements {
		var group entry
		_ = json.Unmarshal(hookfile.Plain(element), &group) // What has another shape is not ours.
		handlers := []entry{group}
		if s.grouped() {
			handlers = group.Hooks
		}
		for j, e := range handlers {
			hook := Hook{
				Event: name, Matcher: group.Matcher, Command: cmp.Or(e.Bash, e.Command), Args: e.Args,
				Timeout: cmp.Or(e.Timeout, e.TimeoutSec), Async: e.Async, Group: i, Index: j,
			}
			if s.windows {
				hook.Command = cmp.Or(e.PowerShell, hook.Command)
			}
			if hook.recognise(binary) {
				hooks = append(hooks, hook)
			}
		}
	}
	return hooks
}

// drop removes handlers, and the groups that this leaves empty.
func (s settings) drop(list *hujson.Array, hooks []Hook) {
	for _, hook := range slices.Backward(hooks) {
		if s.grouped() {
			value := list.Elements[hook.Group].Find("/hooks")
			if value == nil {
				continue
			}
			if handlers, ok := value.Value.(*hujson.Array); ok && len(handlers.Elements) > max(1, hook.Index) {
				dropElement(handlers, hook.Index)
				continue
			}
		}
		dropElement(list, hook.Group)
	}
}

// dropAll removes shellgate from every event but the kept ones, and reports whether it was in any.
func (s settings) dropAll(events *hujson.Object, binary string, keep []string) (dropped bool) {
	for i, m := range slices.Backward(events.Members) {
		list, ok := m.Value.Value.(*hujson.Array)
		if !ok || slices.Contains(keep, hookfile.KeyOf(m)) {
			continue
		}
		if found := s.find(list, hookfile.KeyOf(m), binary); len(found) > 0 {
			dropped = true
			if s.drop(list, found); len(list.Elements) == 0 && len(list.AfterExtra) == 0 {
				dropMember(events, &events.Members[i].Value)
			}
		}
	}
	return dropped
}
