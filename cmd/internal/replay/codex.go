package replay

import (
	"bytes"
	"cmp"
	"encoding/json"
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// payload is what a line of a Codex transcript holds.
type payload struct {
	Dir string `json:"cwd"` // of the conversation, or of the turn that follows

	Type      string    `json:"type"`
	ID        string    `json:"call_id"`
	Name      string    `json:"name"`
	Arguments string    `json:"arguments"` // a shellCall, as JSON
	Action    shellCall `json:"action"`
}

// shellCall is the arguments of any of the shell tools that Codex has had.
type shellCall struct {
	Text    string          `json:"cmd"`
	Command json.RawMessage `json:"command"` // a text, or a program with its arguments
	Shell   string          `json:"shell"`
	Workdir string          `json:"workdir"`
	Folder  string          `json:"working_directory"`
}

// setsFolder reports whether a line may say where Codex's later calls run.
func setsFolder(line []byte) bool {
	// The line's type comes right after its time, and what follows can be long.
	head := line[:min(len(line), 128)]
	return bytes.Contains(head, []byte(`"session_meta"`)) || bytes.Contains(head, []byte(`"turn_context"`))
}

func mayHoldCodexCall(line []byte) bool {
	return bytes.Contains(line, []byte(`"function_call"`)) || bytes.Contains(line, []byte(`"local_shell_call"`))
}

// call gives the shell command in a payload, for a conversation that works in project.
func (p payload) call(project string) (call Call, ok bool) {
	asked := p.Action
	isShellTool := slices.Contains([]string{"exec_command", "shell", "shell_command", "container.exec"}, p.Name)
	switch {
	case p.Type == "local_shell_call":
	case p.Type != "function_call" || !isShellTool || json.Unmarshal([]byte(p.Arguments), &asked) != nil:
		return call, false
	}
	call = Call{Text: asked.Text, Shell: model.Bash, Dir: project, Project: project}
	if dir := cmp.Or(asked.Workdir, asked.Folder); dir != "" {
		call.Dir = model.Resolve(model.CleanPath(project), model.Literal(model.CleanPath(dir))).Name
	}
	var words []string
	if json.Unmarshal(asked.Command, &words) == nil && len(words) > 0 {
		call.Text, asked.Shell = scriptOf(words)
	} else if call.Text == "" {
		_ = json.Unmarshal(asked.Command, &call.Text) // Anything else is no command.
	}
	if isPowerShell(asked.Shell) || asked.Shell == "" && model.HasDrive(project) {
		call.Shell = model.PowerShell
	}
	return call, call.Text != ""
}

// scriptOf gives the text that the words hand to a shell, or else the words as Bash would spell them.
func scriptOf(words []string) (text, shell string) {
	last := len(words) - 1
	isShell := isPowerShell(words[0]) || grammar.FitsList("sh bash zsh", path.Base(words[0]))
	if isShell && last >= 2 && grammar.FitsList("-c -lc -Command", words[last-1]) {
		return words[last], words[0]
	}
	for i, word := range words {
		if word == "" || strings.ContainsAny(word, " \t\n'\"\\$`&|;<>()*?[]{}~#!") {
			words[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(words, " "), "bash"
}

func isPowerShell(program string) bool {
	return grammar.FitsList("*pwsh *pwsh.exe *powershell *powershell.exe", strings.ToLower(program))
}
