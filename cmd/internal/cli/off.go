package cli

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/hook/audit"
	"github.com/shellgate/shellgate/hook/switches"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/grammar"
)

func offCommand() command {
	return command{
		name:     "off",
		operands: "[NAME]",
		summary:  "Turn a rule, a gate or the whole guard off, from the next event",
		examples: []string{"shellgate off test-before-push --for 15m", "shellgate off 'git.*'", "shellgate off"},
		define: func(flags *flag.FlagSet) action {
			var span policy.Duration
			flags.Func("for", "the `DURATION` after which it is on again, such as 15m", func(text string) error {
				return span.UnmarshalText([]byte(text))
			})
			return func(operands []string) error { return turnOff(operands, time.Duration(span)) }
		},
	}
}

func onCommand() command {
	return command{
		name:     "on",
		operands: "[NAME]",
		summary:  "Take back one `off`, or all of them",
		examples: []string{"shellgate on", "shellgate on test-before-push"},
		define:   func(*flag.FlagSet) action { return turnOn },
	}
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

func turnOff(operands []string, span time.Duration) error {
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
	now, s := time.Now(), switches.Switch{Name: name}
	if span > 0 {
		s.Until = now.Add(span).UTC().Truncate(time.Millisecond)
	}
	if err := switches.In(g.Folders.State).Off(s, now); err != nil {
		return err
	}
	fmt.Printf("Now %s, in every project.\n", s)
	if len(pinned) > 0 {
		fmt.Printf("Managed policy stays on: %s.\n", strings.Join(pinned, ", "))
	}
	logSwitch(g, audit.SwitchOff, s)
	return nil
}

// namedBy lists the ids that a switch fits: those that it lifts, and those that the managed layer keeps on.
func namedBy(name string, p *policy.Policy) (free, pinned []string) {
	// These two are raised by the hook itself, and are in no list.
	for _, rule := range append(rulesInForce(p), policy.Rule{ID: "policy.invalid"}, policy.Rule{ID: "hook.error"}) {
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

func turnOn(operands []string) error {
	name, err := switchName(operands)
	if err != nil {
		return err
	}
	g, err := openHere()
	if err != nil {
		return err
	}
	lifts := func(s switches.Switch) bool { return name == policy.Everything || grammar.Fits(name, s.Name) }
	lifted, kept, err := switches.In(g.Folders.State).On(lifts, time.Now())
	if err != nil {
		return err
	}
	for _, s := range lifted {
		fmt.Println(printable(s.Name), "is on again.")
		logSwitch(g, audit.SwitchOn, switches.Switch{Name: s.Name})
	}
	if i := slices.IndexFunc(kept, func(s switches.Switch) bool { return s.Name == policy.Everything || grammar.Fits(s.Name, name) }); i >= 0 {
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
	if err := audit.In(g.Folders.State).Append(audit.Switch(kind, g.Folders.Project, []string{s.Name}, s.Until)); err != nil {
		fmt.Fprintln(os.Stderr, "The switch could not be logged:", err)
	}
}
