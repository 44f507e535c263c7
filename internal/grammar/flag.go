package grammar

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

// flagSpec is one entry of a flag list, such as "!-o|--output=write".
type flagSpec struct {
	names    string
	roles    []Role // one for each value
	attached bool   // the value is optional, so it can't be the next word
	unsafe   bool
	level    int
}

func specOf(entry string, level int) flagSpec {
	spec := flagSpec{level: level}
	entry, spec.unsafe = strings.CutPrefix(entry, "!")
	names, roles, valued := strings.Cut(entry, "=")
	spec.names = names
	if !valued {
		return spec
	}
	roles, spec.attached = strings.CutPrefix(roles, "?")
	for role := range strings.SplitSeq(roles, ",") {
		if role == "" {
			role = string(Text)
		}
		spec.roles = append(spec.roles, Role(role))
	}
	return spec
}

// takesValue counts -NUM, whose number is its value.
func (s flagSpec) takesValue() bool { return len(s.roles) > 0 || s.names == "-NUM" }

// flagList is the text of a flag list. It is searched where it stands, which is
// quicker than building a table for the one or two flags of a command.
type flagList struct {
	text  string
	level int
}

// find gives the entry with that spelling, or each one that starts with it.
func (l flagList) find(spelling string, whole bool) (entries []string) {
	for from := 0; ; {
		i := strings.Index(l.text[from:], spelling)
		if i < 0 {
			return entries
		}
		start := from + i
		from = start + len(spelling)
		if start > 0 && !strings.ContainsRune(" \t\n|!", rune(l.text[start-1])) {
			continue
		}
		if whole && from < len(l.text) && !strings.ContainsRune(" \t\n|=", rune(l.text[from])) {
			continue
		}
		entry := l.text[strings.LastIndexAny(l.text[:start], " \t\n")+1:]
		if end := strings.IndexAny(entry, " \t\n"); end >= 0 {
			entry = entry[:end]
		}
		entries = append(entries, entry)
		if whole {
			return entries
		}
	}
}

// flagSet is the lists in force at one level, nearest first.
type flagSet []flagList

func (s flagSet) exact(spelling string) (flagSpec, bool) {
	if spelling == "" || strings.ContainsAny(spelling, " \t\n|=") {
		return flagSpec{}, false
	}
	for _, list := range s {
		if entries := list.find(spelling, true); len(entries) > 0 {
			return specOf(entries[0], list.level), true
		}
	}
	return flagSpec{}, false
}

// abbreviated finds the only flag that starts with prefix.
func (s flagSet) abbreviated(prefix string) (spec flagSpec, ok bool) {
	for _, list := range s {
		for _, entry := range list.find(prefix, false) {
			next := specOf(entry, list.level)
			if ok && next.names != spec.names {
				return flagSpec{}, false
			}
			spec, ok = next, true
		}
	}
	return spec, ok
}

func (s flagSet) startsAny(prefix string) bool {
	return slices.ContainsFunc(s, func(list flagList) bool { return len(list.find(prefix, false)) > 0 })
}

// allHarmless reports whether no flag does more than carry text or name a path.
func (s flagSet) allHarmless() bool {
	for _, list := range s {
		for entry := range strings.FieldsSeq(list.text) {
			if entry[0] == '!' {
				return false
			}
			_, roles, _ := strings.Cut(entry, "=")
			if roles != "" && slices.ContainsFunc(specOf(entry, 0).roles, Role.acts) {
				return false
			}
		}
	}
	return true
}

// FlagRoles looks up one of the program's own flags, for a handler that reads its arguments itself.
func (p *Program) FlagRoles(spelling string) (roles []Role, unsafe, known bool) {
	spec, known := flagSet{{text: p.Flags}}.exact(spelling)
	return spec.roles, spec.unsafe, known
}

// given is a flag as it was found among the arguments.
type given struct {
	flagSpec
	typed       string
	values      []model.Word
	unknown     bool
	abbreviated bool
	takenBack   bool
}

// startsCommand reports whether the flag's value takes all the words that follow it.
func (f given) startsCommand() bool {
	return len(f.roles) == 1 && len(f.values) == 1 && f.roles[0].isCommandLine()
}

func (f given) recorded() model.Flag {
	return model.Flag{Names: f.names, Values: f.values, Level: f.level, Unknown: f.unknown}
}
