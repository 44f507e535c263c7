package repository

import (
	"slices"
	"strconv"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

// History lists what was ever added, on any branch or in the reflog, unless there are more than so many commits.
func History(m model.Machine, dir string, most int) (changes []Change, isWhole bool) {
	everything := []string{"--all", "--reflog", "--max-count=" + strconv.Itoa(most+1)}
	ids, ok := m.Git(dir, append([]string{"rev-list"}, everything...)...)
	if !ok || strings.Count(ids, "\n") > most {
		return nil, false
	}
	return added(m, dir, append(everything, "-m")), true
}

// added lists what each of the commits that `git log` finds has added.
func added(m model.Machine, dir string, args []string) []Change {
	changes, _ := Patch(m, dir, []string{"log", CommitMark, "--root", "--unified=0", "--diff-filter=d"}, args)
	return changes
}

// Outgoing lists what is added by the newest of a push's commits that no remote is known to have.
func Outgoing(m model.Machine, dir string, cmd *model.Command, most int) []Change {
	if !isGit(cmd, "push") || cmd.Has("--dry-run") || cmd.Has("--delete") {
		return nil
	}
	sources := pushedRevisions(cmd)
	if len(sources) == 0 {
		return nil
	}
	// A branch that the line makes is not there yet.
	options := []string{"--max-count=" + strconv.Itoa(most), "--ignore-missing"}
	return added(m, dir, slices.Concat(options, sources, []string{"--not", "--remotes", "--"}))
}

func pushedRevisions(cmd *model.Command) (sources []string) {
	for _, refspec := range cmd.Refspecs {
		switch source, _, _ := strings.Cut(strings.TrimPrefix(refspec.Text, "+"), ":"); {
		case refspec.HasHole():
			sources = append(sources, "HEAD")
		case source != "" && source[0] != '-':
			sources = append(sources, source)
		}
	}
	switch {
	case cmd.Has("--all") || cmd.Has("--mirror"):
		return append(sources, "--branches")
	case cmd.Has("--tags"):
		return append(sources, "--tags")
	case len(cmd.Refspecs) == 0:
		return []string{"HEAD"}
	}
	return sources
}

// Published gives a file's text in the newest commit that changed it and that a remote has.
func Published(m model.Machine, top, rest string) string {
	id, _ := m.Git(top, "rev-list", "--max-count=1", "--remotes", "--", ":(literal)"+rest)
	if id == "" {
		return ""
	}
	text, _ := m.Git(top, "cat-file", "blob", strings.TrimSpace(id)+":"+rest)
	return text
}

// Grep lists the lines that a search shows of each file in the given revisions and paths. It fails if there are none.
func Grep(m model.Machine, dir string, match model.Match, where []string) (changes []Change, ok bool) {
	output, ok := m.Git(dir, slices.Concat(grepArguments(match), where)...)
	texts := map[string]*strings.Builder{}
	for line := range strings.Lines(output) {
		name, text, isMatch := strings.Cut(line, "\x00")
		if !isMatch {
			continue
		}
		name = name[strings.LastIndexByte(name, ':')+1:] // after the revision
		if texts[name] == nil {
			texts[name], changes = new(strings.Builder), append(changes, Change{Name: name, IsText: true})
		}
		texts[name].WriteString(text)
	}
	for i := range changes {
		changes[i].Shown = texts[changes[i].Name].String()
	}
	return changes, ok
}

func grepArguments(match model.Match) []string {
	args := []string{
		"grep", "--null", "-I", "-H", "--full-name", "--no-color", "--no-line-number", "--no-column", "--no-textconv",
		"-B" + strconv.Itoa(match.Before), "-A" + strconv.Itoa(match.After),
	}
	for _, flag := range [...]struct {
		name  string
		given bool
	}{
		{"-E", match.Dialect == model.ExtendedRegexp},
		{"-P", match.Dialect == model.PerlRegexp},
		{"-F", match.Dialect == model.FixedText},
		{"-i", match.IgnoreCase},
		{"-w", match.WholeWord},
		{"-v", match.Inverted},
	} {
		if flag.given {
			args = append(args, flag.name)
		}
	}
	for _, choice := range match.Choices {
		args = append(args, "-e", choice)
	}
	return args
}
