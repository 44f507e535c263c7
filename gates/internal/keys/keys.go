// Package keys finds the things that a gate tracks one by one: files, hosts, figures and tests.
package keys

import (
	"iter"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/gates/internal/ledger"
	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/model"
)

// Named lists the keys that a command or a write speaks of.
func Named(s *selector.Subject, gate *policy.Gate, hit selector.Hit) []string {
	var named []string
	for _, hit := range spread(s, hit) {
		switch gate.Key {
		case policy.FileKey:
			named = append(named, files(s, hit)...)
		case policy.HostKey:
			named = append(named, hosts(s, hit)...)
		case policy.FigureKey:
			named = append(named, claims(bodyOf(s, hit.Command))...)
		case policy.TestKey:
			named = append(named, newTests(s, hit)...)
		}
	}
	slices.Sort(named)
	return slices.DeleteFunc(slices.Compact(named), func(key string) bool {
		return len(gate.Only) > 0 && !isListed(s, gate, gate.Only, key) || isListed(s, gate, gate.Ignore, key)
	})
}

// spread makes a hit on the whole event a hit on each of its commands.
func spread(s *selector.Subject, hit selector.Hit) (hits []selector.Hit) {
	if hit.Command != nil {
		return []selector.Hit{hit}
	}
	for _, cmd := range s.Script.Commands {
		hits = append(hits, selector.Hit{Command: cmd})
	}
	return hits
}

func isListed(s *selector.Subject, gate *policy.Gate, patterns policy.List, key string) bool {
	if gate.Key == policy.FileKey {
		return s.Zones.MatchesAny(patterns, model.Resolve(s.Zones.Project, model.Literal(key)).Name, false)
	}
	return slices.ContainsFunc(patterns, func(pattern string) bool { return grammar.Fits(pattern, key) })
}

// Needed lists the keys that must be recorded for a hit to go through.
func Needed(s *selector.Subject, gate *policy.Gate, hit selector.Hit) []string {
	if gate.Key == "" {
		return []string{ledger.Whole}
	}
	return Named(s, gate, hit)
}

// Proven lists the keys that a run which counts stands for. With failing, it is a run that was to fail.
func Proven(s *selector.Subject, gate *policy.Gate, hit selector.Hit, state *ledger.State, failing bool) []string {
	switch {
	case gate.Key == policy.FigureKey:
		return measured(s)
	case gate.Key == policy.TestKey && failing:
		return failedTests(s, state)
	case gate.Key == policy.TestKey:
		return coveredTests(s, hit.Command, state)
	}
	return Needed(s, gate, hit)
}

// Equivalents lists the keys of which any one satisfies key.
func Equivalents(gate *policy.Gate, key string) []string {
	if number, _, counted := strings.Cut(key, " "); counted && gate.Key == policy.FigureKey {
		return []string{key, number + unlabelled}
	}
	return []string{key}
}

// Remaining lists the armed keys that still stand for something. A test that was taken out needs no proof.
func Remaining(m model.Machine, gate *policy.Gate, owed map[string]string) map[string]bool {
	remaining, byFile := map[string]bool{}, map[string][]string{}
	for key, file := range owed {
		if gate.Key != policy.TestKey || file == "" {
			remaining[key] = true
		} else {
			byFile[file] = append(byFile[file], key)
		}
	}
	for file, names := range byFile {
		text, readable := m.Head(file, limit.ScriptBytes)
		isWhole := readable && len(text) < limit.ScriptBytes // The rest of a long file may hold any of them.
		index := indexOf(slices.Values(names))
		for line := range strings.Lines(text) {
			index.each(line, func(name string) { remaining[name] = true })
		}
		for _, name := range names {
			remaining[name] = remaining[name] || !isWhole && m.Kind(file) != model.Missing
		}
	}
	return remaining
}

// typedFlags pairs each word with what would be its value if it were a flag. It needs no entry for the program.
func typedFlags(cmd *model.Command) iter.Seq2[string, string] {
	return func(yield func(flag, value string) bool) {
		for i, arg := range cmd.Args {
			flag, value, joined := strings.Cut(arg.Text, "=")
			if !joined && i+1 < len(cmd.Args) {
				value = cmd.Args[i+1].Text
			}
			if !yield(flag, value) {
				return
			}
		}
	}
}
