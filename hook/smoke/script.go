package smoke

import (
	"bytes"
	"os"
	"path"
	"runtime"
	"strings"

	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/machine"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse"
)

// language is what a script is written in, by its usual extension. It is "" if that is not known.
type language string

// The languages that the guard's own parsers read.
const (
	posixShell language = "sh"
	powerShell language = "ps1"
)

// scriptProblems takes direct to mean that the file is started by its path, with no interpreter before it.
func scriptProblems(s *selector.Subject, name string, direct bool) (problems []string) {
	info, err := os.Stat(name)
	if err != nil || info.Size() > limit.ScriptBytes {
		return nil
	}
	raw, err := os.ReadFile(name)
	if err != nil {
		return []string{"it can't be read: " + err.Error()}
	}
	text, marked := bytes.CutPrefix(raw, []byte("\uFEFF"))
	first, _, _ := strings.Cut(string(text), "\n")
	written := languageOf(name, first)
	if runtime.GOOS != "windows" {
		hasShebang := strings.HasPrefix(first, "#!")
		mindsLineEnds := hasShebang && direct || written == posixShell
		needsShebang := direct && written != posixShell && written != ""
		switch {
		case hasShebang && marked:
			problems = append(problems, "a byte order mark hides its #! line; save it without one")
		case strings.HasSuffix(first, "\r") && mindsLineEnds:
			problems = append(problems, "its lines end in CRLF, which a shell misreads; save it with LF")
		case needsShebang && !hasShebang:
			problems = append(problems, "it is started by its path, and has no #! line")
		}
		if direct && info.Mode()&0o111 == 0 {
			problems = append(problems, notExecutable)
		}
	}
	if fault := syntaxFault(s, name, string(text), written); fault != "" {
		problems = append(problems, fault)
	}
	return problems
}

const notExecutable = "it is started by its path, and is not executable; run `chmod +x` on it"

// languageOf goes by a script's #! line, or else by its name.
func languageOf(name, firstLine string) language {
	if !strings.HasPrefix(firstLine, "#!") {
		return language(strings.Replace(strings.TrimPrefix(path.Ext(name), "."), "bash", "sh", 1))
	}
	for word := range strings.FieldsSeq(firstLine) {
		switch strings.TrimRight(path.Base(word), "0123456789.") {
		case "sh", "bash", "dash":
			return posixShell
		case "pwsh":
			return powerShell
		case "python", "uv":
			return "py"
		case "node":
			return "js"
		case "ruby":
			return "rb"
		}
	}
	return ""
}

func syntaxFault(s *selector.Subject, name, text string, written language) string {
	switch written {
	case posixShell:
		return shellFault(s, model.Bash, text)
	case powerShell:
		return shellFault(s, model.PowerShell, text)
	}
	for line := range strings.Lines(s.Policy.Catalogue.Lists().SyntaxChecks) {
		extensions, command, _ := strings.Cut(line, ":")
		if written != "" && grammar.FitsList(extensions, string(written)) {
			return interpreterFault(s, strings.Fields(command), name)
		}
	}
	return ""
}

func shellFault(s *selector.Subject, shell model.Shell, text string) string {
	line := event.Command{Shell: shell, Text: strings.ReplaceAll(text, "\r\n", "\n"), Background: true}
	for _, cmd := range parse.Line(line, s.Zones.Project, s.Policy.Catalogue, model.WithoutFiles(s.Machine)).Commands {
		for _, concern := range cmd.Concerns {
			if concern.Rule == model.RuleSyntax && cmd.Parent == nil {
				return "its syntax is broken: " + strings.TrimSuffix(concern.Detail, ".")
			}
		}
	}
	return ""
}

// interpreterFault has nothing to say if the machine has no such interpreter.
func interpreterFault(s *selector.Subject, words []string, name string) string {
	program := machine.ProgramOutside(s.Machine, words[0], s.Zones.Project)
	if program == "" {
		return ""
	}
	// A version manager picks the interpreter by the folder that it starts in.
	job := machine.Job{Program: append(append([]string{program}, words[1:]...), name), Dir: model.Home(s.Machine)}
	result, err := machine.Run(job)
	if err != nil || result.ExitCode == 0 || !strings.Contains(result.Stderr, path.Base(name)) {
		return ""
	}
	return "its syntax is broken: " + gist(result.Stderr, path.Base(name))
}

// gist keeps, of an interpreter's complaint, the place and the error. It leaves out the code, which may hold a secret.
func gist(complaint, file string) string {
	var place, cause string
	for line := range strings.Lines(complaint) {
		line = strings.TrimSpace(line)
		if place == "" && strings.Contains(line, file) {
			place = line
		} else if first, _, _ := strings.Cut(line, ": "); strings.HasSuffix(first, "Error") {
			cause = line
		}
	}
	return strings.TrimSpace(place + " " + cause)
}
