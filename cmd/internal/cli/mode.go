package cli

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/natefinch/atomic"

	"github.com/shellgate/shellgate/allowlist"
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/settings"
	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/state"
)

func modeCommand() command {
	return command{
		name:     "mode",
		operands: "ID enforce|warn|audit|off",
		summary:  "Set the mode of a rule or gate, keeping the file's comments",
		examples: []string{"shellgate mode git.reset-hard warn", "shellgate mode 'starter.*' audit --project"},
		define: func(flags *flag.FlagSet) action {
			forUser := flags.Bool("user", false, "edit your own policy")
			forProject := flags.Bool("project", false, "edit the project's policy")
			return func(operands []string) error {
				if len(operands) != 2 || *forUser && *forProject {
					return misuse("give an id and a mode, and at most one of --user and --project")
				}
				change := modeChange{pattern: operands[0], layers: []policy.Layer{policy.User, policy.Project}}
				if err := change.mode.UnmarshalText([]byte(operands[1])); err != nil {
					return misuse(err.Error())
				}
				if *forUser {
					change.layers = change.layers[:1]
				} else if *forProject {
					change.layers = change.layers[1:]
				}
				return change.apply()
			}
		},
	}
}

type modeChange struct {
	pattern string
	mode    policy.Mode
	layers  []policy.Layer // those that may be edited; with nothing to choose by, the first
}

func (c modeChange) apply() error {
	g, err := openHere()
	if err != nil {
		return err
	}
	unlock, err := state.Lock(path.Join(g.Folders.State, "mode"))
	if err != nil {
		return err
	}
	defer unlock()
	sources := g.Folders.Sources()
	whole := allowlist.LoadTrusting(sources)
	if err := reportProblems(whole.Problems); err != nil {
		return err
	}
	known := c.named(whole)
	if len(known) == 0 {
		return fmt.Errorf("no rule or gate has the id %q; `shellgate rules` lists them", c.pattern)
	}
	if c.mode != policy.Enforce && c.isPinned(whole, known) {
		return fmt.Errorf("%s is enforced by the managed policy in %s", c.pattern, g.Folders.Managed)
	}
	at, sources := c.target(g.Folders, sources)
	wasTrusted := sources[at].Trusted
	if err := c.edit(sources, at); err != nil {
		return fmt.Errorf("%s: %w", sources[at].Path, err)
	}
	if err := savePolicy(sources[at]); err != nil {
		return err
	}
	fmt.Printf("%s: %s is set to %s.\n", sources[at].Path, c.pattern, c.mode)
	return c.followUp(g, sources, at, wasTrusted)
}

// followUp pins the edited file again if it was trusted, and tells of whatever keeps the change from taking hold.
func (c modeChange) followUp(g *hook.Guard, sources []policy.Source, at int, wasTrusted bool) error {
	if sources[at].Layer == policy.Project && wasTrusted {
		stillTrusted := slices.DeleteFunc(slices.Clone(sources), func(s policy.Source) bool { return s.Layer != policy.Project || !s.Trusted })
		if err := g.Folders.Trust(stillTrusted); err != nil {
			return err
		}
	}
	if !wasTrusted {
		fmt.Println("The file is not trusted, so it only tightens. Run `shellgate trust` to apply all of it.")
	}
	after := allowlist.LoadTrusting(sources)
	for _, rule := range c.named(after) {
		if mode := after.ModeOf(rule.ID, rule.Origin.Layer, rule.Mode); mode != c.mode {
			fmt.Printf("%s stays at %s, which a more exact line or another layer sets.\n", rule.ID, mode)
		}
	}
	return nil
}

// named lists the rules and gates that the pattern stands for.
func (c modeChange) named(p *policy.Policy) []policy.Rule {
	return slices.DeleteFunc(rulesInForce(p), func(rule policy.Rule) bool { return !grammar.Fits(c.pattern, string(rule.ID)) })
}

// isPinned reports whether the managed layer holds the rule of this very id, or every rule of a glob.
func (c modeChange) isPinned(p *policy.Policy, known []policy.Rule) bool {
	pinned := slices.DeleteFunc(slices.Clone(known), func(rule policy.Rule) bool { return !p.IsPinned(rule.ID, rule.Origin.Layer) })
	return len(pinned) == len(known) || len(pinned) > 0 && string(pinned[0].ID) == c.pattern
}

// target chooses the last file that speaks of the id, or else a layer's main file, which it adds if there is none yet.
func (c modeChange) target(folders settings.Folders, sources []policy.Source) (int, []policy.Source) {
	for i, source := range slices.Backward(sources) {
		file, _ := policy.Decode(source)
		if slices.Contains(c.layers, source.Layer) && (file.Modes[c.pattern] != "" || c.isDefinedIn(file)) {
			return i, sources
		}
	}
	origin := policy.Origin{Path: path.Join(folders.User, settings.ConfigFile), Layer: c.layers[0]}
	if origin.Layer == policy.Project {
		origin.Path = path.Join(folders.ProjectPolicy(), settings.ConfigFile)
	}
	if i := slices.IndexFunc(sources, func(s policy.Source) bool { return s.Path == origin.Path }); i >= 0 {
		return i, sources
	}
	i, _ := slices.BinarySearchFunc(sources, origin.Layer, func(s policy.Source, layer policy.Layer) int { return cmp.Compare(s.Layer, layer) })
	return i, slices.Insert(sources, i, policy.Source{Origin: origin, Trusted: origin.Layer == policy.User})
}

func (c modeChange) isDefinedIn(file policy.File) bool {
	return slices.ContainsFunc(file.Rules, func(rule policy.Rule) bool { return string(rule.ID) == c.pattern })
}

// edit sets the rule's own `mode` where that is enough, and otherwise a line of [modes].
func (c modeChange) edit(sources []policy.Source, at int) (err error) {
	before := sources[at].Text
	if file, _ := policy.Decode(sources[at]); c.isDefinedIn(file) && file.Modes[c.pattern] == "" {
		if sources[at].Text, err = policy.WithRuleMode(before, model.RuleID(c.pattern), c.mode); err == nil {
			p := allowlist.LoadTrusting(sources)
			if p.ModeOf(model.RuleID(c.pattern), sources[at].Layer, c.mode) == c.mode {
				return nil
			}
		}
	}
	sources[at].Text, err = policy.WithModeLine(before, c.pattern, c.mode)
	return err
}

// savePolicy writes through a link, as policies are often kept among dotfiles.
func savePolicy(source policy.Source) error {
	if !filepath.IsAbs(source.Path) {
		return errors.New("there is no folder for the policy: set HOME or XDG_CONFIG_HOME")
	}
	name, err := filepath.EvalSymlinks(source.Path)
	if err == nil {
		return atomic.WriteFile(name, strings.NewReader(source.Text))
	}
	if err := os.MkdirAll(filepath.Dir(source.Path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(source.Path, []byte(source.Text), 0o644)
}
