package cli

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/cmd/internal/manage"
	"github.com/shellgate/shellgate/cmd/internal/rulebook"
	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/hook/audit"
	"github.com/shellgate/shellgate/hook/switches"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/state"
)

func offCommand() command {
	return command{
		name:     "off",
		operands: "[NAME]",
		summary:  "Turn a rule, a gate or the whole guard off, from the next event",
		examples: []string{
			"shellgate off test-before-push --for 15m", "shellgate off 'git.*' --project",
			"shellgate off --conversation",
		},
		define: func(flags *flag.FlagSet) action {
			var span policy.Duration
			manage.DurationFlag(flags, &span, "for", "the `DURATION` after which it is on again, such as 15m")
			where := reachFlags(flags)
			return where.withSwitch(func(g *hook.Guard, s switches.Switch) error {
				return turnOff(g, s, time.Duration(span))
			})
		},
	}
}

func onCommand() command {
	return command{
		name:     "on",
		operands: "[NAME]",
		summary:  "Take back one `off`, or all of them",
		examples: []string{"shellgate on", "shellgate on test-before-push"},
		define: func(flags *flag.FlagSet) action {
			where := reachFlags(flags)
			return where.withSwitch(func(g *hook.Guard, s switches.Switch) error { return turnOn(g, s, where) })
		},
	}
}

// reach is where the user wants a switch to hold.
type reach struct {
	project, conversation bool
	session               string
}

func reachFlags(flags *flag.FlagSet) *reach {
	var r reach
	flags.BoolVar(&r.project, "project", false, "only in this project, with all its worktrees")
	flags.BoolVar(&r.conversation, "conversation", false, "only in this conversation, or else the project's latest")
	flags.StringVar(&r.session, "session", "", "only in the conversation with this `ID`")
	return &r
}

// withSwitch gives a command the switch that its operand and its flags name.
func (r *reach) withSwitch(act func(*hook.Guard, switches.Switch) error) action {
	return here(func(g *hook.Guard, names []string) error {
		s := switches.Switch{Name: cmp.Or(cmp.Or(names...), policy.Everything)}
		switch ofConversation := r.conversation || r.session != ""; {
		case len(names) > 1 || slices.Contains(names, ""):
			return misuse("give one id or glob, or none for the whole guard")
		case r.project && ofConversation:
			return misuse("give --project or a conversation, not both")
		case r.project:
			s.Project = g.Folders.Workspace.Main
		case ofConversation:
			id := cmp.Or(r.session, g.Conversation())
			if id == "" {
				return errors.New("no conversation is known in this project; name one with --session")
			}
			s.Conversation = state.FileName(id)
		}
		return act(g, s)
	})
}

func turnOff(g *hook.Guard, s switches.Switch, span time.Duration) error {
	free, pinned := namedBy(s.Name, g.Policy)
	switch {
	case len(free) == 0 && len(pinned) > 0:
		return fmt.Errorf("%s is managed policy, which no switch lifts", s.Name)
	case len(free) == 0:
		return misuse(rulebook.Unknown(s.Name).Error())
	}
	now := time.Now()
	if span > 0 {
		s.Until = now.Add(span).UTC().Truncate(time.Millisecond)
	}
	if err := switches.In(g.Folders.State).Off(s, now); err != nil {
		return err
	}
	fmt.Printf("Now %s, %s.\n", s, policy.Printable(s.Reach()))
	if len(pinned) > 0 {
		fmt.Printf("Managed policy stays on: %s.\n", strings.Join(pinned, ", "))
	}
	logSwitch(g, audit.SwitchOff, s)
	return nil
}

// namedBy lists the ids that a switch fits: those that it lifts, and those that the managed layer keeps on.
func namedBy(name string, p *policy.Policy) (free, pinned []string) {
	for _, rule := range rulebook.InForce(p) {
		switch id := string(rule.ID); {
		case name != policy.Everything && !grammar.Fits(name, id):
		case !p.IsPinned(rule.ID, rule.Origin.Layer):
			free = append(free, id)
		case !slices.Contains(pinned, id):
			pinned = append(pinned, id)
		}
	}
	return free, pinned
}

func turnOn(g *hook.Guard, given switches.Switch, where *reach) error {
	name := given.Name
	g.Join(cmp.Or(where.session, g.Conversation()))
	lifts := func(s switches.Switch) bool {
		isMeant := *where == reach{} || s.SameReach(given)
		return isMeant && (name == policy.Everything || grammar.Fits(name, s.Name))
	}
	lifted, kept, err := switches.In(g.Folders.State).On(lifts, time.Now())
	if err != nil {
		return err
	}
	for _, s := range lifted {
		fmt.Println(policy.Printable(s.Name), "is on again.")
		logSwitch(g, audit.SwitchOn, switches.Switch{Name: s.Name})
	}
	keepsOff := func(s switches.Switch) bool {
		return g.IsUnder(s) && (s.Name == policy.Everything || grammar.Fits(s.Name, name))
	}
	if i := slices.IndexFunc(kept, keepsOff); i >= 0 {
		return fmt.Errorf("%s stays off, as %s; `shellgate on` lifts every switch", name, kept[i])
	}
	if len(lifted) == 0 {
		fmt.Println("No such switch was off.")
	}
	if skipped := g.Machine.Getenv(hook.SkipVariable); skipped != "" {
		const advice = "Unset it, and start the client again."
		fmt.Printf("%s still skips %s. %s\n", hook.SkipVariable, policy.Printable(skipped), advice)
	}
	return nil
}

func logSwitch(g *hook.Guard, kind event.Kind, s switches.Switch) {
	record := audit.Switch(kind, g.Folders.Project, []string{s.Name}, s.Until)
	if err := audit.In(g.Folders.State).Append(record); err != nil {
		fmt.Fprintln(os.Stderr, "The switch could not be logged:", err)
	}
}
