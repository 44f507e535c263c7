package permissions

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/filecheck"
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions/decision"
)

// settle gives a finding the verdict that follows without running anything.
// Scripts, programs and checks of files on disk are left to the hook.
func (d *decider) settle(f *decision.Finding, hit selector.Hit) {
	rule := f.Source
	if !rule.IsConditional() {
		f.Fire("")
	}
	if rule.Assert != "" {
		switch holds, err := d.Holds(rule.Assert, hit); {
		case err != nil && rule.Fail != policy.FailOpen:
			f.Fire("Its assertion could not be worked out.")
			f.Quote(err)
		case err == nil && !holds:
			f.Fire("`" + decision.Excerpt(rule.Assert) + "` does not hold.")
		}
	}
	writes := hit.Effect != nil && hit.Effect.Op.Writes()
	if rule.Check != nil && d.Event.Kind == event.PreTool && writes {
		f.Report(d.planned(rule, hit))
	}
}

// planned checks the text that a call is about to write. A line that the file already has is not the call's doing.
func (d *decider) planned(rule *policy.Rule, hit selector.Hit) []filecheck.Violation {
	name, whole := hit.Place.Path.Name, d.isWhole(hit.Effect)
	text := model.PlainText(model.Show(hit.Effect.Content))
	found := filecheck.Find(rule.Check, name, text, whole)
	if len(found) == 0 {
		return nil
	}
	before, _ := d.Machine.Head(name, limit.ScriptBytes) // To know less of it only reports more.
	known, lines := map[string]int{}, strings.Split(text, "\n")
	oldLines := strings.Split(before, "\n")
	for _, v := range filecheck.Find(rule.Check, name, before, false) {
		known[strings.TrimSpace(oldLines[v.Line-1])]++
	}
	replaced := d.replacedText()
	found = slices.DeleteFunc(found, func(v filecheck.Violation) bool {
		if v.Fixable && rule.Check.Fix {
			return true // It is mended after the write.
		}
		if v.Line == 0 {
			return false
		}
		line := strings.TrimSpace(lines[v.Line-1])
		known[line]--
		return known[line] >= 0 && (whole || strings.Contains(replaced, line))
	})
	mode := d.Policy.ModeOfRule(rule)
	for i, v := range found {
		if !whole {
			v.Line = 0
		}
		found[i] = v.Describe(rule, mode, d.Relative(name))
	}
	return slices.Compact(found)
}

// replacedText is what an edit takes out of the file, as far as the tool says.
func (d *decider) replacedText() string {
	var text strings.Builder
	for _, file := range d.Event.Files {
		text.WriteString(file.Replaced)
	}
	return text.String()
}

// isWhole reports whether an effect's content is all that its file will hold.
func (d *decider) isWhole(effect *model.Effect) bool {
	isUnknown := strings.Contains(effect.Content, model.Hole) || effect.Content == "" && d.Event.Command != nil
	if effect.Op != model.Write || isUnknown {
		return false
	}
	for _, cmd := range d.Script.Commands {
		for i := range cmd.Effects {
			if other := &cmd.Effects[i]; other != effect && other.Op.Writes() && other.Path.Name == effect.Path.Name {
				return false
			}
		}
	}
	return true
}
