package install

import (
	"cmp"
	"errors"
	"path/filepath"
	"runtime"

	"github.com/shellgate/shellgate/internal/event"
)

// ForUser is the file that guards all of a user's projects.
func ForUser(client event.Client, getenv func(string) string) (Target, error) {
	home := getenv("HOME")
	if runtime.GOOS == "windows" {
		home = getenv("USERPROFILE")
	}
	dir := func(variable string, inHome ...string) string {
		return cmp.Or(getenv(variable), filepath.Join(home, filepath.Join(inHome...)))
	}
	var path string
	switch client {
	case event.Claude:
		path = filepath.Join(dir("CLAUDE_CONFIG_DIR", ".claude"), "settings.json")
	case event.Codex:
		path = filepath.Join(dir("CODEX_HOME", ".codex"), "hooks.json")
	case event.Gemini:
		path = filepath.Join(dir("GEMINI_CLI_HOME"), ".gemini", "settings.json")
	case event.Copilot:
		path = filepath.Join(dir("COPILOT_HOME", ".copilot"), "hooks", "shellgate.json")
	case event.Cursor:
		path = filepath.Join(home, ".cursor", "hooks.json")
	case event.OpenCode:
		path = filepath.Join(dir("XDG_CONFIG_HOME", ".config"), "opencode", "plugins", "shellgate.js")
	case event.Omp:
		path = filepath.Join(dir("PI_CODING_AGENT_DIR", ".omp", "agent"), "extensions", "shellgate.js")
	}
	if home == "" && !filepath.IsAbs(path) {
		return Target{}, errors.New("there is no home folder: set HOME, or use --project")
	}
	path, err := filepath.Abs(path)
	return Target{Client: client, Path: path}, err
}

// ForProject is the file that guards the project at root.
func ForProject(client event.Client, root string) Target {
	var path string
	switch client {
	case event.Claude:
		path = ".claude/settings.json"
	case event.Codex:
		path = ".codex/hooks.json"
	case event.Gemini:
		path = ".gemini/settings.json"
	case event.Copilot:
		path = ".github/hooks/shellgate.json"
	case event.Cursor:
		path = ".cursor/hooks.json"
	case event.OpenCode:
		path = ".opencode/plugins/shellgate.js"
	case event.Omp:
		path = ".omp/extensions/shellgate.js"
	}
	return Target{Client: client, Path: filepath.Join(root, filepath.FromSlash(path)), Project: true}
}

// Events lists the client's names for the events that rules and gates need.
// The first is the one before a shell command.
func Events(client event.Client) []string {
	switch client {
	case event.Claude:
		return []string{
			"PreToolUse", "PostToolUse", "PostToolUseFailure", "PermissionRequest", "UserPromptSubmit", "Stop", "SessionStart",
			"SessionEnd", "PreCompact", "PostCompact", "SubagentStart", "SubagentStop", "Notification", "Setup",
		}
	case event.Codex:
		return []string{
			"PreToolUse", "PostToolUse", "PermissionRequest", "UserPromptSubmit", "Stop", "SessionStart",
			"SessionEnd", "PreCompact", "PostCompact", "SubagentStart", "SubagentStop",
		}
	case event.Gemini:
		return []string{
			"BeforeTool", "AfterTool", "BeforeAgent", "AfterAgent", "SessionStart", "SessionEnd", "PreCompress",
			"Notification", "BeforeModel", "AfterModel", "BeforeToolSelection",
		}
	case event.Copilot:
		return []string{
			"preToolUse", "postToolUse", "postToolUseFailure", "permissionRequest", "userPromptSubmitted", "agentStop",
			"sessionStart", "sessionEnd", "preCompact", "subagentStart", "subagentStop", "notification",
		}
	case event.Cursor:
		return []string{
			"beforeShellExecution", "preToolUse", "postToolUse", "postToolUseFailure", "beforeSubmitPrompt", "stop",
			"sessionStart", "sessionEnd", "preCompact", "subagentStop",
		}
	case event.OpenCode:
		return []string{"tool.execute.before"} // The plugin is one piece, so one event stands for all.
	default:
		return []string{"tool_call"}
	}
}

// Matcher is the choice of tools that Install writes for an event. Empty is all of them.
func Matcher(client event.Client, name string) string {
	if client == event.Cursor && name == "preToolUse" {
		// Shell has an event of its own, and a call must be judged only once.
		return "Read|Write|Edit|StrReplace|Delete|Grep|Glob|Task|WebFetch|WebSearch|MCP"
	}
	return ""
}

func formatOf(client event.Client) format {
	if client == event.OpenCode || client == event.Omp {
		return plugin{client}
	}
	return settings{client}
}
