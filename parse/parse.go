// Package parse turns Bash, PowerShell and cmd text into one list of commands and their effects. It sees through
// wrappers, global options, absolute paths, nested shells and pipes, and never runs anything.
//
// The work has three layers, all below internal/. A shell's walker (bash, powershell, cmd) resolves words as far as
// the text allows, and keeps every possibility where branches disagree. The engine takes one command's words, whatever
// their shell, and with the catalogue turns them into effects. It calls back into a walker for `sh -c` and scripts,
// and into a reader in lang for sed, SQL, inline code and task files.
//
// Nothing here decides. What is not understood is recorded as a doubt on its command, and input that passes a limit
// as a concern, so every text gives a result.
package parse

import (
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/bash"
	"github.com/shellgate/shellgate/parse/internal/cmd"
	"github.com/shellgate/shellgate/parse/internal/engine"
	"github.com/shellgate/shellgate/parse/internal/powershell"
)

// Line analyses a command line that starts in dir. What can't be read is reported inside the result.
func Line(line event.Command, dir string, catalogue *grammar.Catalogue, machine model.Machine) *model.Script {
	return newEngine(catalogue, machine).Analyse(startIn(dir, line.Shell, line.Background), line.Text)
}

// Tool analyses a call of a tool whose arguments are described. Its server ends a command that takes too long.
func Tool(call grammar.ToolCall, dir string, catalogue *grammar.Catalogue, machine model.Machine) *model.Script {
	return newEngine(catalogue, machine).AnalyseTool(startIn(dir, model.Bash, true), call)
}

func newEngine(catalogue *grammar.Catalogue, machine model.Machine) *engine.Engine {
	return &engine.Engine{
		Catalogue: catalogue,
		Machine:   machine,
		Shells: map[model.Shell]engine.Interpreter{
			model.Bash:       bash.Interpret,
			model.PowerShell: powershell.Interpret,
			model.Cmd:        cmd.Interpret,
		},
	}
}

func startIn(dir string, shell model.Shell, bounded bool) engine.Context {
	if !model.IsAbs(dir) {
		dir = model.Hole
	}
	return engine.Context{Shell: shell, Dirs: []string{dir}, Bounded: bounded}
}
