package settings

import (
	"crypto/sha256"
	"encoding/hex"
	"io"
	"os"
	"path"
	"runtime"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/machine"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse"
)

// checkoutCode is what a job would run of the checkout.
type checkoutCode struct {
	files   map[string]string // the hash of each, by its path in the checkout
	hasMore bool              // it also runs code that can't be named
}

// noting is a machine that remembers which files the analysis looked into: scripts, Makefiles and package.json.
type noting struct {
	model.Machine
	read *[]string
}

func (m noting) ReadFile(name string) (string, bool) {
	text, ok := m.Machine.ReadFile(name)
	if ok && !strings.Contains(name+"/", "/.git/") {
		*m.read = append(*m.read, name)
	}
	return text, ok
}

// codeOf analyses a job as it would an agent's command.
func (f Folders) codeOf(job policy.Job, catalogue *grammar.Catalogue) checkoutCode {
	var names []string
	// A script that is too large to look into is still pinned, and must not make the agent's own call ask.
	m := noting{machine.With(os.Environ()), &names}
	script := parse.Line(lineOf(job, m), job.Dir, catalogue, m)
	code := checkoutCode{files: map[string]string{}, hasMore: job.Builds}
	for _, cmd := range script.Commands {
		names = append(names, cmd.Runs...)
		for _, dir := range cmd.Dirs {
			// A package runner such as npx looks among the installed packages first.
			if cmd.Parent != nil && cmd.Program != "" {
				names = append(names, model.FindUpward(m, dir, "node_modules/.bin/"+path.Base(cmd.Typed)))
			}
		}
	}
	for _, name := range names {
		at, found := f.Workspace.Find(name)
		switch {
		case strings.Contains(name, model.Hole):
			code.hasMore = true
		case found && !at.Given && m.Kind(name) == model.RegularFile:
			code.files[at.Rest] = hashOf(name)
		}
	}
	return code
}

// lineOf spells a job for the analysis. A script with a #! line is fed to that interpreter.
func lineOf(job policy.Job, m model.Machine) event.Command {
	words, text := slices.Clone(job.Program), strings.ReplaceAll(job.Script, "\r\n", "\n")
	first, _, _ := strings.Cut(text, "\n")
	interpreter, hasInterpreter := strings.CutPrefix(first, "#!")
	switch {
	case len(words) > 0:
		words[0] = model.ExpandHome(m, words[0])
		for i, word := range words {
			words[i] = quoted(word)
		}
		text = strings.Join(words, " ")
	case hasInterpreter:
		_, body, _ := strings.Cut(text, "\n")
		text = "printf %s " + quoted(body) + " | " + interpreter
	case runtime.GOOS == "windows":
		text = "$env:SHELLGATE_PROJECT = '" + strings.ReplaceAll(job.Dir, "'", "''") + "'\n" + text
		return event.Command{Shell: model.PowerShell, Text: text, Background: true}
	}
	text = "export SHELLGATE_PROJECT=" + quoted(job.Dir) + "\n" + text
	return event.Command{Shell: model.Bash, Text: text, Background: true}
}

func quoted(word string) string { return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'" }

// hashOf gives a file's SHA-256. One that can't be read can't be run either.
func hashOf(name string) string {
	file, err := os.Open(name)
	if err != nil {
		return "unreadable"
	}
	defer func() { _ = file.Close() }()
	hash := sha256.New()
	if _, err := io.Copy(hash, file); err != nil {
		return "unreadable"
	}
	return hex.EncodeToString(hash.Sum(nil))
}
