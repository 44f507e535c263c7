package selector

import (
	"regexp"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/zone"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// Hit is one thing that a selector chose.
type Hit struct {
	Command *model.Command // nil when the selector speaks only of the event
	Effect  *model.Effect  // nil when it speaks of no file
	Place   zone.Place     // what Effect reaches
	ByClass bool           // `runs` chose it, and no pattern
	Unsure  bool           // it hangs on a word that is not resolved, or on Fault
	Scope   policy.Scope   // of the selector, where its relative paths start
	Fault   error          // why `when` could not be worked out
}

// Use is what a match is for.
type Use uint8

// The uses.
const (
	// ToTighten chooses a command that contains the pattern's parts, and any of whose branches fits.
	ToTighten Use = iota
	// ToLoosen chooses only a command that starts as the pattern does, and all of whose branches fit.
	ToLoosen
	// toExcept is for the `unless` of a rule that tightens: the command contains the parts, and all its branches fit.
	toExcept
)

func (u Use) ofException() Use {
	if u == ToTighten {
		return toExcept
	}
	return ToTighten
}

// Events gives the kinds of event that a selector is for. With no `event`, that follows from its other keys.
func Events(sel *policy.Selector, otherwise event.Kind) []event.Kind {
	switch {
	case len(sel.Event) > 0:
		kinds := make([]event.Kind, len(sel.Event))
		for i, name := range sel.Event {
			kinds[i] = event.Kind(name)
		}
		return kinds
	case len(sel.Prompt) > 0:
		return []event.Kind{event.Prompt}
	case len(sel.Reply) > 0:
		return []event.Kind{event.Stop}
	}
	return []event.Kind{otherwise}
}

// Match lists what a selector chooses in the event. Without `event` it is for a tool call that is about to run.
func (s *Subject) Match(sel *policy.Selector, use Use) []Hit {
	if !slices.Contains(Events(sel, event.PreTool), s.Event.Kind) {
		return nil
	}
	return s.Select(sel, use)
}

// Select is [Subject.Match] for any kind of event that the selector does not rule out by `event`.
func (s *Subject) Select(sel *policy.Selector, use Use) []Hit {
	if !s.fitsEvent(sel) {
		return nil
	}
	hits := s.inScope(sel.Scope, s.candidates(sel, use), use)
	if len(hits) == 0 || !s.hasFields(sel.Fields) || !s.fitsText(sel) {
		return nil
	}
	for i := range sel.Unless {
		if exceptions := s.Select(&sel.Unless[i], use.ofException()); len(exceptions) > 0 {
			hits = except(hits, exceptions, &sel.Unless[i], use)
		}
	}
	return s.when(sel.When, hits, use)
}

func (s *Subject) fitsEvent(sel *policy.Selector) bool {
	ev := s.Event
	return anyOf(sel.Event, func(name string) bool { return event.Kind(name) == ev.Kind }) &&
		fitsName(sel.Tool, ev.Tool) &&
		fitsName(sel.PermissionMode, string(ev.Mode)) &&
		fitsName(sel.AgentType, ev.AgentType) &&
		anyOf(sel.Env, func(setting string) bool {
			name, pattern, valued := strings.Cut(setting, "=")
			value := s.Machine.Getenv(name)
			if !valued {
				return value != ""
			}
			return grammar.Fits(pattern, value)
		})
}

// fitsName reports whether a key of globs is absent, or the event has a name that fits one, in any letter case.
func fitsName(patterns policy.List, name string) bool {
	return anyOf(patterns, func(pattern string) bool {
		return name != "" && grammar.Fits(strings.ToLower(pattern), strings.ToLower(name))
	})
}

// fitsText comes late, as compiling an expression costs more than any other key.
func (s *Subject) fitsText(sel *policy.Selector) bool {
	ev := s.Event
	if len(sel.Raw) > 0 && (ev.Command == nil || !Finds(sel.Raw, ev.Command.Text)) {
		return false
	}
	return Finds(sel.Prompt, ev.Prompt) && Finds(sel.Reply, ev.Reply)
}

// anyOf reports whether a key is absent, or one of its values fits.
func anyOf(values policy.List, fits func(string) bool) bool {
	return len(values) == 0 || slices.ContainsFunc(values, fits)
}

// Finds reports whether a key of regular expressions is absent, or one of them occurs in text.
func Finds(expressions policy.List, text string) bool {
	return anyOf(expressions, func(expression string) bool {
		found, _ := regexp.MatchString(expression, text) // A broken one is a problem of its file.
		return found
	})
}

// candidates applies the keys that speak of commands and files.
func (s *Subject) candidates(sel *policy.Selector, use Use) []Hit {
	var hits []Hit
	switch {
	case sel.NamesCommands():
		for _, pattern := range sel.Command {
			hits = append(hits, s.commands(pattern, sel.Scope, use)...)
		}
		if len(sel.Runs) > 0 {
			hits = s.classed(sel, use, hits)
		}
	case speaksOfFiles(sel) || len(sel.Branch)+len(sel.Target) > 0 && len(s.Script.Commands) > 0:
		for _, cmd := range s.Script.Commands {
			if len(cmd.Effects) > 0 || !speaksOfFiles(sel) {
				hits = append(hits, Hit{Command: cmd})
			}
		}
	default:
		hits = []Hit{{}}
	}
	if speaksOfFiles(sel) {
		hits = s.effects(sel, hits, use)
	}
	if len(sel.Branch) > 0 {
		hits = narrowed(hits, func(cmd *model.Command) grammar.Truth { return s.OnBranch(sel.Branch, cmd, use) })
	}
	if len(sel.Target) > 0 {
		hits = narrowed(hits, func(cmd *model.Command) grammar.Truth { return s.aimedAt(sel.Target, cmd, use) })
	}
	return hits
}

// except drops the hits that an `unless` covers.
func except(hits, exceptions []Hit, unless *policy.Selector, use Use) []Hit {
	type key struct {
		cmd    *model.Command
		effect *model.Effect
	}
	excepted, exceptsCall := map[key]bool{}, false
	for _, exception := range exceptions {
		if exception.Unsure && use == ToTighten {
			continue
		}
		excepted[key{exception.Command, exception.Effect}], excepted[key{cmd: exception.Command}] = true, true
		// Another entry's reading of a command speaks only for itself.
		exceptsCall = exceptsCall || exception.Command == nil || exception.Command.Origin.Kind != model.InEntry
	}
	return slices.DeleteFunc(hits, func(hit Hit) bool {
		switch {
		case exceptions[0].Command == nil:
			return true
		case hit.Command == nil:
			return exceptsCall
		case speaksOfFiles(unless):
			return excepted[key{hit.Command, hit.Effect}]
		}
		return excepted[key{cmd: hit.Command}]
	})
}

// narrowed keeps the hits whose command meets a test, and marks those that only may.
func narrowed(hits []Hit, test func(*model.Command) grammar.Truth) []Hit {
	kept := hits[:0]
	for _, hit := range hits {
		if fits := test(hit.Command); fits != grammar.No {
			hit.Unsure = hit.Unsure || fits == grammar.Maybe
			kept = append(kept, hit)
		}
	}
	return kept
}
