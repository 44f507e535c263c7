package action

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/allowlist/zone"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/machine"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/state"
	"github.com/shellgate/shellgate/permissions/decision"
)

// injection is one rule's text for the model.
type injection struct {
	key  string // by which it is remembered; "" if it is given every time
	text string
}

// injections gathers, by priority, the texts that the model has not been given yet.
func injections(s *selector.Subject, d *decision.Decision, given []string) (due []injection) {
	for _, found := range byRule(d) {
		f := found[0]
		rule := f.Source
		isUnconfirmed := f.Fault != nil || rule.IsJudged() && f.Verdict == model.NoVerdict
		if !rule.Injects() || f.Mode == policy.Audit || isUnconfirmed {
			continue
		}
		key := string(rule.ID) + " " + state.Name(rule.Inject+"\x00"+rule.InjectFile+"\x00"+rule.InjectCommand)
		// What explains a refusal is wanted with each one, and compaction would wipe out the memory at once.
		if rule.InjectAlways || f.Verdict.Stops() || s.Event.Kind == event.PreCompact {
			key = ""
		}
		if slices.Contains(given, key) {
			continue
		}
		text, err := textOf(s, rule)
		if err != nil {
			notify(d, rule, fmt.Errorf("context is missing: %w", err))
			key = ""
		}
		if text != "" && !slices.ContainsFunc(due, func(other injection) bool { return other.text == text }) {
			due = append(due, injection{key, text})
		}
	}
	return due
}

func textOf(s *selector.Subject, rule *policy.Rule) (string, error) {
	var file, output string
	var fileErr, commandErr error
	if rule.InjectFile != "" {
		file, fileErr = fileText(s, rule)
	}
	if rule.InjectCommand != "" {
		output, commandErr = commandText(s, rule)
	}
	return paragraphs(rule.Inject, file, output), errors.Join(fileErr, commandErr)
}

func fileText(s *selector.Subject, rule *policy.Rule) (string, error) {
	written := rule.InjectFile
	name := model.ExpandHome(s.Machine, written)
	if !model.IsAbs(name) {
		name = path.Join(rule.Scope.From(s.Zones.Project), name)
	}
	// A checkout could make the file a link to a key.
	places := s.Zones.Places(model.Effect{Op: model.Read, Path: model.Resolve(s.Zones.Project, model.Literal(name))})
	if slices.ContainsFunc(places, func(place zone.Place) bool { return place.Zones.Has(zone.Secret) }) {
		return "", fmt.Errorf("%s is a secret", written)
	}
	if s.Machine.Kind(name) != model.RegularFile {
		return "", fmt.Errorf("there is no file %s", written)
	}
	text, err := readText(name)
	if err != nil {
		return "", fmt.Errorf("%s: %w", written, err)
	}
	return text, nil
}

func commandText(s *selector.Subject, rule *policy.Rule) (string, error) {
	result, err := run(s, rule, machine.Job{Script: rule.InjectCommand, Stdin: validatorInput(s.Event)})
	if err == nil && result.ExitCode != 0 {
		err = fmt.Errorf("exit code %d: %s", result.ExitCode, decision.Excerpt(strings.TrimSpace(result.Stderr)))
	}
	if err != nil {
		return "", fmt.Errorf("its command failed: %w", err)
	}
	return result.Stdout, nil
}

func paragraphs(texts ...string) string {
	var kept []string
	for _, text := range texts {
		if text = strings.TrimSpace(model.PlainText(text)); text != "" {
			kept = append(kept, text)
		}
	}
	return strings.Join(kept, "\n\n")
}

// length counts as the clients do, in UTF-16 units.
func length(text string) (units int) {
	for _, c := range text {
		units += 1 + utf8.RuneLen(c)/utf8.UTFMax
	}
	return units
}

// capped cuts a text to what every client passes on whole.
func capped(text string) string {
	const note = "\n[Cut short by shellgate.]"
	if length(text) <= event.MaxContext {
		return text
	}
	units := len(note)
	for i, c := range text {
		if units += length(string(c)); units > event.MaxContext {
			return text[:i] + note
		}
	}
	return text
}
