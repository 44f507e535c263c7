package selector

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/shellgate/shellgate/allowlist/glob"

	"github.com/shellgate/shellgate/allowlist/expression"
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/model"
)

// when keeps the hits for which an expression holds. One that fails to work out never loosens.
func (s *Subject) when(expressions policy.List, hits []Hit, use Use) []Hit {
	if len(expressions) == 0 {
		return hits
	}
	kept := hits[:0]
	for _, hit := range hits {
		var fault error
		holds := slices.ContainsFunc(expressions, func(source string) bool {
			holds, err := s.Holds(source, hit)
			if err != nil {
				fault = err
			}
			return holds
		})
		if holds {
			kept = append(kept, hit)
		} else if fault != nil && use == ToTighten {
			hit.Unsure, hit.Fault = true, fault
			kept = append(kept, hit)
		}
	}
	return kept
}

// Holds works out an expression for one thing that a selector chose.
func (s *Subject) Holds(source string, hit Hit) (bool, error) {
	// An expression that ran out of time goes on running, and must then keep off the subject.
	var turn sync.Mutex
	over := false
	var badGlob error
	guarded := func(test func([]string) bool) func(...string) bool {
		return func(globs ...string) bool {
			turn.Lock()
			defer turn.Unlock()
			for _, pattern := range globs {
				if err := glob.Check(pattern); err != nil {
					badGlob = fmt.Errorf("%.200q %w", pattern, err)
				}
			}
			return !over && badGlob == nil && test(hit.Scope.Anchored(globs))
		}
	}
	facts := s.facts(hit)
	facts.Touches, facts.Inside = guarded(s.touches), guarded(s.inside)
	holds, err := s.evaluator.Holds(source, facts)
	turn.Lock()
	defer turn.Unlock()
	over = true
	return holds && badGlob == nil, cmp.Or(err, badGlob)
}

func (s *Subject) facts(hit Hit) expression.Facts {
	ev, input := s.Event, s.arguments()
	facts := expression.Facts{
		Event: string(ev.Kind), Client: string(ev.Client), Tool: ev.Tool, Input: input,
		URL: ev.URL, Prompt: ev.Prompt, Reply: ev.Reply,
		Output: ev.Result.Output, Source: ev.Source, Dir: model.CleanPath(ev.Dir),
		Project: hit.Scope.From(s.Zones.Project), Unattended: ev.Unattended,
		Env:      s.Machine.Getenv,
		HasField: func(path string) bool { return field(input, path) != nil },
		GetField: func(path string) any {
			if value := field(input, path); value != nil {
				return value
			}
			return ""
		},
	}
	if ev.Command != nil {
		facts.Command = ev.Command.Text
	}
	if hit.Command != nil {
		facts.Program = hit.Command.Program
		for _, arg := range hit.Command.Args {
			facts.Args = append(facts.Args, arg.String())
		}
	}
	if hit.Effect != nil {
		facts.File, facts.Content = s.relativeTo(hit.Scope, hit.Place.Path.Name), model.Show(hit.Effect.Content)
	} else if len(ev.Files) > 0 {
		facts.File = s.relativeTo(hit.Scope, model.Resolve(facts.Dir, model.Literal(ev.Files[0].Path)).Name)
		contents := make([]string, len(ev.Files))
		for i, file := range ev.Files {
			contents[i] = file.Content
		}
		facts.Content = strings.Join(contents, "\n")
	}
	return facts
}

// relativeTo spells a path from a policy's own folder, if it lies there.
func (s *Subject) relativeTo(scope policy.Scope, name string) string {
	if rest, inside := model.Within(scope.From(s.Zones.ProjectFor(name)), name); inside && scope.Route != "" {
		return model.Show(rest)
	}
	return s.Relative(name)
}

// touches reports whether the call does anything to a file that fits a glob.
func (s *Subject) touches(globs []string) bool {
	return slices.ContainsFunc(s.Script.Commands, func(cmd *model.Command) bool {
		return slices.ContainsFunc(cmd.Effects, func(effect model.Effect) bool {
			_, ok := s.Zones.Reaches(globs, effect)
			return ok
		})
	})
}

// inside reports whether the call, or any of its commands, starts in a folder that fits a glob.
func (s *Subject) inside(globs []string) bool {
	fits := func(dir string) bool { return s.Zones.MatchesAny(globs, dir, false) }
	runsThere := func(cmd *model.Command) bool { return slices.ContainsFunc(cmd.Dirs, fits) }
	return fits(model.CleanPath(s.Event.Dir)) || slices.ContainsFunc(s.Script.Commands, runsThere)
}
