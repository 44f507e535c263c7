// Package event is what every client's hook input is translated into, and what
// is translated back. Nothing past the adapters knows a client's JSON.
package event

import (
	"encoding/json"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

// Client names a coding agent's client.
type Client string

// The supported clients.
const (
	Claude   Client = "claude"
	Codex    Client = "codex"
	Gemini   Client = "gemini"
	Copilot  Client = "copilot"
	Cursor   Client = "cursor"
	OpenCode Client = "opencode"
	Omp      Client = "omp"
)

// Kind is the moment in a conversation at which a hook is called. The values
// are Claude Code's names, which is what policies write in `event`.
type Kind string

// The kinds of event.
const (
	Unknown           Kind = ""
	SessionStart      Kind = "SessionStart"
	SessionEnd        Kind = "SessionEnd"
	Prompt            Kind = "UserPromptSubmit"
	PreTool           Kind = "PreToolUse"
	PostTool          Kind = "PostToolUse"
	ToolFailure       Kind = "PostToolUseFailure"
	PermissionRequest Kind = "PermissionRequest"
	PreCompact        Kind = "PreCompact"
	PostCompact       Kind = "PostCompact"
	SubagentStart     Kind = "SubagentStart"
	SubagentStop      Kind = "SubagentStop"
	Stop              Kind = "Stop"
	TaskCompleted     Kind = "TaskCompleted"
	TeammateIdle      Kind = "TeammateIdle"
	Notification      Kind = "Notification"
	Setup             Kind = "Setup"
	BeforeModel       Kind = "BeforeModel"
	AfterModel        Kind = "AfterModel"
	ToolSelection     Kind = "BeforeToolSelection"
)

// Kinds lists every known kind.
func Kinds() []Kind {
	return []Kind{
		SessionStart, SessionEnd, Prompt, PreTool, PostTool, ToolFailure, PermissionRequest, PreCompact, PostCompact,
		SubagentStart, SubagentStop, Stop, TaskCompleted, TeammateIdle, Notification, Setup,
		BeforeModel, AfterModel, ToolSelection,
	}
}

// PermissionMode is the client's own mode, under Claude Code's name. It is empty where the client does not say.
type PermissionMode string

// PermissionModes names all that clients send.
const PermissionModes = "default plan acceptEdits auto dontAsk bypassPermissions"

// The modes that the guard tells apart.
const (
	PlanMode   PermissionMode = "plan"
	BypassMode PermissionMode = "bypassPermissions"
)

// Event is one call of the hook.
type Event struct {
	Client     Client
	Kind       Kind
	Name       string        // the client's own name for the event
	Session    string        // the conversation; subagents share their parent's
	Agent      string        // the subagent, where the client names it
	AgentType  string        // what kind of subagent it is, such as Explore
	CallID     string        // ties a tool's result to its call, where the client gives one
	Dir        string        // where the tool call starts
	Project    string        // the conversation's own folder, if it is known; the model can't choose it
	Folders    []string      // the further folders that the client was given
	Refused    []ClientRules // what the user's settings tell the client to deny or ask about
	Mode       PermissionMode
	Can        Abilities
	Unattended bool // nobody can be asked, so an ask would not stop the call

	Tool    string          // Claude Code's name for the tool, where it has one: Bash, Write, Edit, Read, Grep
	Input   json.RawMessage // the tool's arguments as the client sent them
	Command *Command        // set for a tool that runs a shell
	Files   []File          // set for a tool that reads or changes files
	URL     string          // set for a tool that fetches a page
	Result  Result          // set after a tool ran

	Prompt string // on a prompt
	Reply  string // the agent's last message, at the end of a turn
	Source string // why a conversation started: startup, resume, clear or compact

	Raw []byte // the event as it arrived
}

// IsFromUser rules out what clients send as a prompt by themselves: news of a task, and the guard's own refusal.
func (ev *Event) IsFromUser() bool {
	prompt := strings.TrimSpace(ev.Prompt)
	return !strings.HasPrefix(prompt, "<task-notification>") && !strings.HasPrefix(prompt, "shellgate [")
}

// ClientRules is one list of a client's own permission rules, in its own syntax.
type ClientRules struct {
	Entries []string
	Top     string // where a path that is anchored to the settings starts; "" for the project's top
}

// Command is the text that a shell tool was given.
type Command struct {
	Text       string
	Shell      model.Shell
	Background bool // the client does not wait for it, so it can't hang the agent
}

// Access is what a file tool does to a file.
type Access uint8

// The kinds of access.
const (
	Read   Access = iota
	Search        // reads all that is below a folder
	Write         // replaces the whole file
	Edit          // changes a part
	Delete
)

// File is one file that a tool call touches.
type File struct {
	Access   Access
	Path     string      // absolute, or relative to Event.Dir; a search may end in a glob
	Content  string      // the text written: all of it for Write, the new part for Edit
	Replaced string      // the text that an Edit takes out, as far as the tool says
	View     *model.View // how much a read or a search shows; nil is all of it
}

// Status is what the client proves about how a tool call ended.
type Status uint8

// The statuses. For a shell tool they speak of the whole line's exit status.
const (
	Unproven   Status = iota // the client does not say
	Succeeded                // exit status 0
	Failed                   // any other exit status
	Unfinished               // launched in the background, timed out or interrupted
)

// Result is how a tool call ended.
type Result struct {
	Status Status
	Output string // both streams, as far as the client passes them on
}
