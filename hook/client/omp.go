package client

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

// ompEvent is an extension's event, and what our extension adds from its context.
type ompEvent struct {
	Name    string          `json:"type"`
	CallID  string          `json:"toolCallId"`
	Tool    string          `json:"toolName"`
	Input   json.RawMessage `json:"input"`
	Content textParts       `json:"content"`
	IsError *bool           `json:"isError"`
	Details json.RawMessage `json:"details"`
	Prompt  string          `json:"prompt"`
	Reply   struct {
		Content textParts `json:"content"`
	} `json:"last_assistant_message"`

	Session string `json:"session_id"`
	Dir     string `json:"cwd"`
	HasUI   bool   `json:"hasUI"`
}

func decodeOmp(ev *event.Event) error {
	var e ompEvent
	err := unmarshalEvent(ev.Raw, &e)
	ev.Name, ev.Session, ev.CallID = e.Name, e.Session, e.CallID
	ev.Dir, ev.Project, ev.Unattended = e.Dir, e.Dir, !e.HasUI
	switch e.Name {
	case "session_start", "session_switch":
		ev.Kind, ev.Source = event.SessionStart, "startup"
	case "session_compact":
		ev.Kind, ev.Source = event.SessionStart, "compact"
	case "session_shutdown":
		ev.Kind = event.SessionEnd
	case "before_agent_start":
		ev.Kind, ev.Prompt = event.Prompt, e.Prompt
	case "session_stop":
		ev.Kind, ev.Reply = event.Stop, e.Reply.Content.text()
	case "tool_call":
		ev.Kind = event.PreTool
	case "tool_result":
		ev.Kind = event.PostTool
	}
	if !ev.Kind.HasTool() {
		return err
	}
	ev.Input = e.Input
	err = cmp.Or(err, describeOmpCall(ev, e.Tool, readArguments(e.Input)))
	if ev.Kind == event.PostTool {
		ev.Result = event.Result{Status: ompStatus(ev, &e), Output: e.Content.text()}
	}
	return err
}

func describeOmpCall(ev *event.Event, tool string, args arguments) error {
	if device, isCall := ompDevice(tool, args); isCall {
		ev.Input = json.RawMessage(args.text("content"))
		if !json.Valid(ev.Input) {
			ev.Input = args["content"]
		}
		return describeOmpCall(ev, device, readArguments(ev.Input))
	}
	if tool == "hub" && args.text("op") == "start" {
		return describeOmpLaunch(ev, args)
	}
	// A named command is a service, which omp leaves running.
	shell := shellTool{dirKey: "cwd", background: args.isSet("async") || args.text("name") != ""}
	err := describeCall(ev, tool, args, shell)
	if tool == "edit" {
		if files, patchErr := patchedFiles(strings.Join(args.texts("input", "_input"), "\n")); patchErr == nil {
			ev.Files, err = files, nil
		}
		for _, edit := range args.list("edits") {
			if edit.text("op") == "delete" || edit.text("rename") != "" {
				ev.Files = append(ev.Files, event.File{Access: event.Delete, Path: args.text("path")})
			}
			if name := edit.text("rename"); name != "" {
				ev.Files = append(ev.Files, event.File{Access: event.Edit, Path: name})
			}
		}
	}
	resolveOmpPaths(ev)
	return err
}

// ompDevice gives the tool that a write to xd://TOOL calls, with the content for its arguments.
func ompDevice(tool string, args arguments) (device string, isCall bool) {
	scheme, device, _ := strings.Cut(strings.TrimSpace(args.text("path")), "://")
	asksForHelp := strings.TrimSpace(args.text("content")) == "?"
	isDevice := strings.EqualFold(scheme, "xd") && device != ""
	return device, tool == "write" && isDevice && !asksForHelp
}

// describeOmpLaunch spells a program that omp starts with no shell as the line that would start it.
func describeOmpLaunch(ev *event.Event, args arguments) error {
	program, err := args.required("application")
	if err != nil {
		return err
	}
	var words, programArgs []string
	if raw := args["args"]; raw != nil && json.Unmarshal(raw, &programArgs) != nil {
		return errors.New(`the tool call's "args" is not a list of strings`)
	}
	if env := readArguments(args["env"]); len(env) > 0 {
		words = append(words, "env")
		for _, name := range slices.Sorted(maps.Keys(env)) {
			words = append(words, name+"="+env.text(name))
		}
	}
	words = slices.Concat(words, []string{program}, programArgs)
	for i, word := range words {
		if words[i], err = syntax.Quote(word, syntax.LangBash); err != nil {
			return err
		}
	}
	ev.Tool, ev.Dir = "Bash", resolve(ev.Dir, args.text("cwd"))
	ev.Command = &event.Command{Text: strings.Join(words, " "), Shell: model.Bash, Background: true}
	return nil
}

// resolveOmpPaths reads omp's path syntax: one argument may be an address, or
// several paths joined by semicolons, each with a selector such as :10-20.
func resolveOmpPaths(ev *event.Event) {
	var files []event.File
	for _, file := range ev.Files {
		if isWebURL(file.Path) {
			ev.Tool, ev.URL = "WebFetch", file.Path
			continue
		}
		names := []string{file.Path}
		reads := file.Access == event.Read || file.Access == event.Search
		if reads {
			names = strings.Split(file.Path, ";")
		}
		for _, name := range names {
			file.Path = strings.TrimPrefix(strings.TrimSpace(name), "file://")
			if rest, marked := strings.CutPrefix(file.Path, "@"); marked && isAbsolute(rest) {
				file.Path = rest
			}
			if file.Path == "" || strings.Contains(file.Path, "://") {
				continue // omp's own resources are not files.
			}
			drive := min(len("C:"), len(file.Path))
			if selector := strings.IndexByte(file.Path[drive:], ':'); reads && selector >= 0 {
				file.Path = file.Path[:drive+selector]
			}
			files = append(files, file)
		}
	}
	ev.Files = files
}

func ompStatus(ev *event.Event, e *ompEvent) event.Status {
	details := readArguments(e.Details)
	switch {
	case inBackground(ev) || details["async"] != nil || details.isSet("timedOut"):
		return event.Unfinished
	case details["exitCode"] != nil && string(details["exitCode"]) != "0":
		return event.Failed
	case e.IsError == nil:
		return event.Unproven
	case !*e.IsError:
		return event.Succeeded
	case ev.Command == nil:
		return event.Failed
	default:
		return event.Unproven
	}
}
