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
			flags.Func("for", "the `DURATION` after which it is on again, such as 15m", func(text string) error {
				return span.UnmarshalText([]byte(text))
			})
			where := reachFlags(flags)
			return func(operands []string) error { return turnOff(operands, time.Duration(span), where) }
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
			return func(operands []string) error { return turnOn(operands, where) }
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

// switchFor gives the switch of that name and reach.
func (r *reach) switchFor(g *hook.Guard, name string) (switches.Switch, error) {
	s := switches.Switch{Name: name}
	switch ofConversation := r.conversation || r.session != ""; {
	case r.project && ofConversation:
		return s, misuse("give --project or a conversation, not both")
	case r.project:
		s.Project = g.Folders.Workspace.Main
	case ofConversation:
		id := cmp.Or(r.session, g.Conversation())
		if id == "" {
			return s, errors.New("no conversation is known in this project; name one with --session")
		}
		s.Conversation = state.FileName(id)
	}
	return s, nil
}

func switchName(operands []string) (string, error) {
	switch {
	case len(operands) == 0:
		return policy.Everything, nil
	case len(operands) > 1 || operands[0] == "":
		return "", misuse("give one id or glob, or none for the whole guard")
	}
	return operands[0], nil
}

func turnOff(operands []string, span time.Duration, where *reach) error {
	name, err := switchName(operands)
	if err != nil {
		return err
	}
	g, err := openHere()
	if err != nil {
		return err
	}
	free, pinned := namedBy(name, g.Policy)
	switch {
	case len(free) == 0 && len(pinned) > 0:
		return fmt.Errorf("%s is managed policy, which no switch lifts", printable(name))
	case len(free) == 0:
		return misuse(fmt.Sprintf("no rule or gate here has the id %q; `shellgate rules` lists them", name))
	}
	s, err := where.switchFor(g, name)
	if err != nil {
		return err
	}
	now := time.Now()
	if span > 0 {
		s.Until = now.Add(span).UTC().Truncate(time.Millisecond)
	}
	if err := switches.In(g.Folders.State).Off(s, now); err != nil {
		return err
	}
	fmt.Printf("Now %s, %s.\n", s, printable(s.Reach()))
	if len(pinned) > 0 {
		fmt.Printf("Managed policy stays on: %s.\n", strings.Join(pinned, ", "))
	}
	logSwitch(g, audit.SwitchOff, s)
	return nil
}

// namedBy lists the ids that a switch fits: those that it lifts, and those that the managed layer keeps on.
func namedBy(name string, p *policy.Policy) (free, pinned []string) {
	// These two are raised by the hook itself, and are in no list.
	for _, rule := range append(rulebook.InForce(p), policy.Rule{ID: "policy.invalid"}, policy.Rule{ID: "hook.error"}) {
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

func turnOn(operands []string, where *reach) error {
	name, err := switchName(operands)
	if err != nil {
		return err
	}
	g, err := openHere()
	if err != nil {
		return err
	}
	given, err := where.switchFor(g, name)
	if err != nil {
		return err
	}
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
		fmt.Println(printable(s.Name), "is on again.")
		logSwitch(g, audit.SwitchOn, switches.Switch{Name: s.Name})
	}
	keepsOff := func(s switches.Switch) bool {
		return g.IsUnder(s) && (s.Name == policy.Everything || grammar.Fits(s.Name, name))
	}
	if i := slices.IndexFunc(kept, keepsOff); i >= 0 {
		return fmt.Errorf("%s stays off, as %s; `shellgate on` lifts every switch", printable(name), kept[i])
	}
	if len(lifted) == 0 {
		fmt.Println("No such switch was off.")
	}
	if skipped := g.Machine.Getenv(hook.SkipVariable); skipped != "" {
		fmt.Printf("%s still skips %s. Unset it, and start the client again.\n", hook.SkipVariable, printable(skipped))
	}
	return nil
}

func logSwitch(g *hook.Guard, kind event.Kind, s switches.Switch) {
	record := audit.Switch(kind, g.Folders.Project, []string{s.Name}, s.Until)
	if err := audit.In(g.Folders.State).Append(record); err != nil {
		fmt.Fprintln(os.Stderr, "The switch could not be logged:", err)
	}
}
