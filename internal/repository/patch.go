package repository

import (
	"slices"
	"strconv"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

// Change is what a patch says of one file.
type Change struct {
	Name   string // below the top of the checkout
	Text   string // the new lines
	Shown  string // those, the old ones, and the lines around them
	IsText bool
}

// plainPatch makes git print a patch in the one form that is read here, whatever the settings say.
func plainPatch() []string {
	return []string{
		"--patch", "--no-color", "--no-ext-diff", "--no-textconv", "--no-renames", "--no-relative",
		"--ignore-submodules=all", "--src-prefix=a/", "--dst-prefix=b/",
	}
}

// Additions lists what `git diff` with these arguments shows to be added.
func Additions(m model.Machine, dir string, args ...string) []Change {
	output, _ := m.Git(dir, slices.Concat([]string{"diff", "--unified=0", "--diff-filter=d"}, plainPatch(), args)...)
	return changesIn(output)
}

// CommitMark is a format with which git prints nothing of a commit but a mark, for [Patch] to count.
const CommitMark = "--format=%x00"

// Patch lists the changes that a subcommand of git shows, and counts the commits that it marks.
func Patch(m model.Machine, dir string, subcommand, args []string) (changes []Change, commits int) {
	output, _ := m.Git(dir, slices.Concat(subcommand, plainPatch(), args)...)
	return changesIn(output), strings.Count("\n"+output, "\n\x00")
}

func changesIn(patch string) (changes []Change) {
	_, files, _ := strings.Cut("\n"+patch, "\ndiff --")
	for file := range strings.SplitSeq(files, "\ndiff --") {
		header, hunks, isText := strings.Cut(file, "\n@@")
		if !isText && !strings.Contains(header, "\nBinary files ") {
			continue
		}
		title, _, _ := strings.Cut(header, "\n")
		// A merge has a column of marks for each parent, and as many more @ signs.
		columns := 1 + len(hunks) - len(strings.TrimLeft(hunks, "@"))
		var added, shown strings.Builder
		for line := range strings.Lines("@" + hunks) {
			marks, text := line[:min(columns, len(line))], line[min(columns, len(line)):]
			if marks[0] == '@' {
				// A hunk's heading quotes a line from above it.
				_, text, _ = strings.Cut(line, "@ ")
				_, text, _ = strings.Cut(text, "@ ")
			}
			shown.WriteString(text)
			if strings.Contains(marks, "+") {
				added.WriteString(text)
			}
		}
		changes = append(changes, Change{nameIn(title), added.String(), shown.String(), isText})
	}
	return changes
}

// nameIn reads "git a/NAME b/NAME", or a merge's "cc NAME".
func nameIn(title string) string {
	form, name, _ := strings.Cut(title, " ")
	if form == "git" {
		name = strings.TrimPrefix(name[len(name)/2:], " ") // With no renames, the two names are the same.
	}
	if unquoted, err := strconv.Unquote(name); err == nil {
		name = unquoted
	}
	if form == "git" {
		return strings.TrimPrefix(name, "b/")
	}
	return name
}
