// Package selector decides whether a selector chooses an event. Rules, recorders
// and gates all go through it, so they see the same commands and effects.
//
// A [Subject] is the event with what its call would do, and a [Hit] is one thing in it that was chosen. Each match has
// a [Use], as doubt must cut one way only: to tighten, a command that may be meant is chosen, and marked unsure.
// To loosen, only one that surely is.
package selector

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/expression"
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/zone"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse"
	"github.com/shellgate/shellgate/parse/target"
)

// Subject is an event with what its tool call would do.
type Subject struct {
	Event   *event.Event
	Policy  *policy.Policy
	Machine model.Machine
	Zones   *zone.Map
	// Script is empty for an event with no tool call. Another tool's call is a command with no program.
	Script *model.Script

	byProgram map[string][]*model.Command
	runsAs    map[string]bool // whether a pattern's first word can stand for one of the commands
	shells    []model.Shell   // those that the commands are written in
	patterns  map[patternKey]*Pattern
	doubts    map[*model.Command]shellDoubt
	input     map[string]any
	evaluator expression.Evaluator
	targets   *target.Resolver
}

// NewSubject analyses an event.
func NewSubject(ev *event.Event, p *policy.Policy, zones *zone.Map) *Subject {
	s := &Subject{Event: ev, Policy: p, Machine: zones.Machine, Zones: zones, patterns: map[patternKey]*Pattern{}}
	dir := model.CleanPath(ev.Dir)
	if ev.Command != nil {
		s.Script = parse.Line(*ev.Command, dir, p.Catalogue, s.Machine)
	} else if call, isDescribed := s.describedCall(); isDescribed {
		s.Script = parse.Tool(call, dir, p.Catalogue, s.Machine)
	} else {
		s.Script = toolCall(ev, dir)
	}
	return s
}

// toolCall describes a call of a tool other than a shell as the shell's commands are described.
func toolCall(ev *event.Event, dir string) *model.Script {
	script := &model.Script{Parsed: true}
	if ev.Tool == "" {
		return script
	}
	if !model.IsAbs(dir) {
		dir = model.Hole
	}
	cmd := &model.Command{Source: ev.Tool, Dirs: []string{dir}}
	cmd.Doubts("it is not a shell command")
	for _, file := range ev.Files {
		word := model.Literal(file.Path)
		if file.Access == event.Search && strings.ContainsAny(file.Path, "*?") {
			word.Pattern, word.Listed = file.Path, true
		}
		op := [...]model.Op{
			event.Read: model.Read, event.Search: model.Search,
			event.Write: model.Write, event.Edit: model.Edit, event.Delete: model.Delete,
		}[file.Access]
		effect := model.Effect{Op: op, Path: model.Resolve(dir, word), Content: file.Content, View: file.View}
		cmd.Effects = append(cmd.Effects, effect)
	}
	if len(ev.Files) > 0 {
		cmd.Source += " " + ev.Files[0].Path
	}
	if ev.URL != "" {
		cmd.URLs = model.Literals(ev.URL)
	}
	script.Commands = []*model.Command{cmd}
	script.OnSuccess, script.OnFailure = script.OnSuccess.Then(cmd, true), script.OnFailure.Then(cmd, false)
	return script
}

// running lists the commands of one program.
func (s *Subject) running(program string) []*model.Command {
	if s.byProgram == nil {
		s.byProgram, s.runsAs = map[string][]*model.Command{}, map[string]bool{}
		for _, cmd := range s.Script.Commands {
			s.byProgram[cmd.Program] = append(s.byProgram[cmd.Program], cmd)
			if !slices.Contains(s.shells, cmd.Shell) {
				s.shells = append(s.shells, cmd.Shell)
			}
		}
	}
	return s.byProgram[program]
}

// Instead is the same event with another script.
func (s *Subject) Instead(script *model.Script) *Subject {
	return &Subject{
		Event: s.Event, Policy: s.Policy, Machine: s.Machine, Zones: s.Zones, Script: script,
		patterns: map[patternKey]*Pattern{},
	}
}

// Relative spells a path from the project's top, if it lies there.
func (s *Subject) Relative(name string) string {
	for _, top := range [...]string{s.Zones.ProjectFor(name), s.Machine.RealPath(s.Zones.Project)} {
		if rest, ok := model.Within(top, name); ok && rest != "" {
			return model.Show(rest)
		}
	}
	return model.Show(name)
}
