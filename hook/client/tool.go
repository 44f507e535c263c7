package client

import (
	"cmp"
	"errors"
	"strings"

	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/model"
)

// claudeToolName gives Claude Code's name for another client's tool.
func claudeToolName(name string) string {
	switch name {
	case "bash", "Shell", "run_shell_command":
		return "Bash"
	case "powershell":
		return "PowerShell"
	case "read", "view", "read_file", "read_many_files":
		return "Read"
	case "write", "create", "write_file":
		return "Write"
	case "edit", "replace", "str_replace", "StrReplace", "apply_patch", "patch", "ast_edit":
		return "Edit"
	case "multiedit":
		return "MultiEdit"
	case "grep", "rg", "grep_search", "search_file_content", "ast_grep":
		return "Grep"
	case "glob":
		return "Glob"
	case "webfetch", "web_fetch", "Fetch":
		return "WebFetch"
	case "websearch", "web_search", "google_web_search":
		return "WebSearch"
	case "task", "Task", "spawn_agent":
		return "Agent"
	default:
		return name
	}
}

// shellTool is what differs between the clients' shell tools.
type shellTool struct {
	dirKey          string // the argument that says where to start
	background      bool
	windowsLanguage model.Shell // what the client runs on Windows, whatever the tool is called
}

// Describe fills in what a made-up call would do, if it has only a tool's name and arguments.
func Describe(ev *event.Event) error {
	if !ev.IsOtherTool() {
		return nil
	}
	args := readArguments(ev.Input)
	return describeCall(ev, ev.Tool, args, shellTool{background: args.isSet("run_in_background")})
}

// describeCall fills in what the named tool would do with these arguments.
func describeCall(ev *event.Event, name string, args arguments, shell shellTool) error {
	ev.Tool = claudeToolName(name)
	var err error
	switch ev.Tool {
	case "":
		return errors.New("the event names no tool")
	case "Monitor":
		if _, runs := args["command"]; runs || args["ws"] == nil {
			return describeCommand(ev, args, shellTool{background: true})
		}
		ev.URL = readArguments(args["ws"]).text("url")
	case "Bash", "PowerShell":
		return describeCommand(ev, args, shell)
	case "Read":
		ev.Files, err = namedFiles(event.Read, args, "")
		for i := range ev.Files {
			ev.Files[i].View = readView(args)
		}
	case "Write":
		content := strings.Join(args.texts("content", "contents", "file_text"), "\n")
		ev.Files, err = namedFiles(event.Write, args, content)
	case "Edit", "MultiEdit", "NotebookEdit":
		ev.Files, err = editedFiles(name, args)
	case "Delete":
		ev.Files, err = namedFiles(event.Delete, args, "")
	case "Grep":
		ev.Files, err = searchedFiles(ev.Client, args)
	case "WebFetch":
		ev.URL = cmp.Or(args.text("url"), firstURL(args.text("prompt")))
	}
	return err
}

func describeCommand(ev *event.Event, args arguments, tool shellTool) error {
	text, err := args.required("command")
	if err != nil {
		return err
	}
	language := model.Bash
	if ev.Tool == "PowerShell" {
		language = model.PowerShell
	} else if isWindowsPath(ev.Dir) {
		language = cmp.Or(tool.windowsLanguage, language)
	}
	if tool.dirKey != "" {
		ev.Dir = resolve(ev.Dir, args.text(tool.dirKey))
	}
	ev.Command = &event.Command{Text: text, Shell: language, Background: tool.background}
	return nil
}

func namedFiles(access event.Access, args arguments, content string) ([]event.File, error) {
	var files []event.File
	names := args.texts("file_path", "filePath", "notebook_path", "absolute_path", "path", "paths", "include")
	for _, name := range names {
		files = append(files, event.File{Access: access, Path: name, Content: content})
	}
	if len(files) == 0 {
		return nil, errors.New("the tool call names no file")
	}
	return files, nil
}

func editedFiles(tool string, args arguments) ([]event.File, error) {
	if tool == "apply_patch" || tool == "patch" {
		return patchedFiles(strings.Join(args.texts("command", "input", "patch", "patchText"), "\n"))
	}
	var added, removed []string
	for _, edit := range append(args.list("edits"), args) {
		added = append(added, edit.texts("new_string", "newString", "new_str", "new_source", "new_text", "newText")...)
		removed = append(removed, edit.texts("old_string", "oldString", "old_str", "old_text", "oldText")...)
	}
	files, err := namedFiles(event.Edit, args, strings.Join(added, "\n"))
	replaced := strings.Join(removed, "\n")
	for i := range files {
		files[i].Replaced = replaced
	}
	return files, err
}

// searchedFiles gives each place searched, and after it the place narrowed by
// each glob: a glob can single out a secret, and is ignored for a file.
func searchedFiles(client event.Client, args arguments) ([]event.File, error) {
	places := args.texts("path", "paths", "dir_path", "file_path")
	if len(places) == 0 {
		places = []string{"."}
	}
	globs := strings.Fields(strings.Join(args.texts("glob", "include", "include_pattern"), " "))
	var files []event.File
	view := searchView(client, args, globs)
	ofGlob := &model.View{Covered: true, Filters: view.Filters}
	size := 0
	for _, place := range places {
		files = append(files, event.File{Access: event.Search, Path: place, View: view})
		for _, glob := range globs {
			narrowed := strings.TrimSuffix(place, "/") + "/**/" + strings.TrimPrefix(glob, "**/")
			if size += len(narrowed); size > limit.ExpandedBytes {
				return files, limit.ErrExpansion
			}
			if !strings.HasPrefix(glob, "!") {
				files = append(files, event.File{Access: event.Search, Path: narrowed, View: ofGlob})
			}
		}
	}
	return files, nil
}

// firstURL serves Gemini's fetch tool, which takes its addresses inside a prompt.
func firstURL(text string) string {
	for word := range strings.FieldsSeq(text) {
		if isWebURL(word) {
			return word
		}
	}
	return ""
}

func isWebURL(text string) bool {
	return strings.HasPrefix(text, "https://") || strings.HasPrefix(text, "http://")
}

func statusOf(exitCode int) event.Status {
	if exitCode == 0 {
		return event.Succeeded
	}
	return event.Failed
}

func inBackground(ev *event.Event) bool { return ev.Command != nil && ev.Command.Background }
