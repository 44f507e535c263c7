// Package target works out what a command is aimed at: which cluster, account, host, database or environment.
//
// It looks where the tool itself would, in the tool's order, and asks nothing of the network. The catalogue says
// where that is. A name that may not be the one in force is never taken for a local one.
package target

import (
	"slices"
	"strings"
	"unicode"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/redact"
)

// Target is one thing that a command is, or may be, aimed at.
type Target struct {
	Kind     *grammar.TargetKind
	Name     string // with a hole for each part that is not resolved
	Source   string // where the name was found
	Standing Standing
	Doubtful bool // another name may be in force when the command runs

	variable string // what the line calls a name that is not resolved
}

// Standing is how much a target matters.
type Standing string

// The standings.
const (
	Ordinary   Standing = ""
	Production Standing = "production"
	Local      Standing = "local"
)

// Names are a policy's globs, which add to what is built in.
type Names struct{ Production, Local []string }

// IsResolved reports whether the whole name is known.
func (t Target) IsResolved() bool { return !strings.Contains(t.Name, model.Hole) }

// String is the name, fit to be shown and stored.
func (t Target) String() string {
	const maxShown = 200
	if t.variable != "" {
		return "$" + t.variable
	}
	return redact.Text(model.Show(strings.ToValidUTF8(t.Name[:min(len(t.Name), maxShown)], "")))
}

// Fits reports whether the name fits a glob, in any letter case.
func (t Target) Fits(glob string) bool {
	return grammar.Fits(strings.ToLower(glob), strings.ToLower(t.Name))
}

// IsWorthTelling is false for a detail that changes nothing, and for a target of which nothing is known.
func (t Target) IsWorthTelling() bool {
	hasName := t.Name != model.Hole || t.variable != ""
	return t.Standing == Production || !t.Kind.Detail && hasName
}

// Excuses reports whether a rule is beside the point, because all that it guards is on this machine.
func Excuses(targets []Target, rule model.RuleID) bool {
	excused := false
	for _, t := range targets {
		excuses := grammar.FitsList(t.Kind.Excuses, string(rule))
		if t.Standing == Production || excuses && t.Standing != Local {
			return false
		}
		excused = excused || excuses
	}
	return excused
}

// Changes reports whether a command changes what it is aimed at.
func Changes(cmd *model.Command) bool {
	return cmd.Changes || slices.ContainsFunc(cmd.Effects, func(effect model.Effect) bool {
		isScratch := cmd.Remote && strings.HasPrefix(effect.Path.Name, "/tmp/")
		return effect.Path.Remote && !effect.Op.Reads() && !isScratch
	})
}

// standingOf goes by the name alone. Only a local name that a policy spells out in full beats the built-in words.
func (r *Resolver) standingOf(t Target) Standing {
	isSpelledLocal := slices.ContainsFunc(r.Names.Local, func(name string) bool {
		return strings.EqualFold(name, t.Name)
	})
	switch {
	case slices.ContainsFunc(r.Names.Production, t.Fits):
		return Production
	case !isSpelledLocal && r.saysProduction(t.Name+" "+t.variable):
		return Production
	case t.Kind.Detail || t.Doubtful || !t.IsResolved():
		return Ordinary
	case slices.ContainsFunc(r.Names.Local, t.Fits) || r.isBuiltInLocal(t):
		return Local
	}
	return Ordinary
}

func (r *Resolver) isBuiltInLocal(t Target) bool {
	name := strings.ToLower(t.Name)
	isThisMachine := t.Kind.Form == grammar.HostName && grammar.FitsList(r.Catalogue.Lists().LocalHosts, name)
	return isThisMachine || grammar.FitsList(t.Kind.Local, name)
}

func (r *Resolver) saysProduction(name string) bool {
	previous := ""
	for _, word := range Words(name) {
		if previous != "non" && grammar.FitsList(r.Catalogue.Lists().ProductionWords, word) {
			return true
		}
		previous = word
	}
	return false
}

// Words splits a name at all that is no letter, and where a capital starts a word. They are in lower case.
func Words(name string) []string {
	var spaced strings.Builder
	letters := []rune(name)
	for i, c := range letters {
		endsLower := i > 0 && unicode.IsLower(letters[i-1])
		startsLower := i+1 < len(letters) && unicode.IsLower(letters[i+1])
		if unicode.IsUpper(c) && (endsLower || startsLower) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(unicode.ToLower(c))
	}
	return strings.FieldsFunc(spaced.String(), func(c rune) bool { return !unicode.IsLetter(c) })
}
