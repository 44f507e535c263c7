package doctor

import (
	"regexp"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/cmd/internal/install"
	"github.com/shellgate/shellgate/internal/event"
)

// coverage checks that, between them, the files send each event to the hook once.
func coverage(found []registration) []Finding {
	var findings []Finding
	client, fix := found[0].Client, reinstall(found[0].Target)
	byEvent := map[string][]install.Hook{}
	for _, r := range found {
		findings = append(findings, ok("registered in %s", r.Path))
		for _, hook := range r.hooks {
			byEvent[hook.Event] = append(byEvent[hook.Event], hook)
			if hook.Async {
				findings = append(findings, problem(reinstall(r.Target),
					"%s is marked async, so the client does not wait for its answer", hook.Event))
			}
		}
	}
	var missing, doubled []string
	for _, name := range found[0].Events() {
		hooks := byEvent[name]
		whole := slices.DeleteFunc(slices.Clone(hooks), func(hook install.Hook) bool {
			return !matchesAll(hook.Matcher) && hook.Matcher != install.Matcher(client, name)
		})
		switch {
		case len(hooks) == 0:
			missing = append(missing, name)
		case len(whole) == 0:
			findings = append(findings, narrowed(client, hooks, fix))
		case runsTwice(client, whole):
			doubled = append(doubled, name)
		}
	}
	if len(missing) > 0 {
		findings = append(findings, problem(fix,
			"events that rules and gates need are missing: %s", strings.Join(missing, ", ")))
	}
	for _, kind := range install.CostlyEvents(client) {
		if len(byEvent[string(kind)]) > 0 && !slices.Contains(found[0].Used, kind) {
			fix := "Unless another project has such a rule, run " + installCommand(found[0].Target) + "."
			findings = append(findings, warning(fix,
				"%s slows each answer of the model, and no rule here uses it", kind))
		}
	}
	if len(doubled) > 0 {
		const fix = "Keep one: `shellgate uninstall`, with or without --project or --managed, removes the other."
		findings = append(findings, warning(fix,
			"%s is registered more than once, so gates and the log may count it twice", doubled[0]))
	}
	return findings
}

func matchesAll(matcher string) bool { return matcher == "" || matcher == "*" || matcher == ".*" }

// runsTwice allows for Claude Code, which runs identical commands once.
func runsTwice(client event.Client, hooks []install.Hook) bool {
	return slices.ContainsFunc(hooks[1:], func(hook install.Hook) bool {
		return client != event.Claude || hook.Command != hooks[0].Command
	})
}

// narrowed reports on one event, all of whose hooks have a matcher.
func narrowed(client event.Client, hooks []install.Hook, fix string) Finding {
	name := hooks[0].Event
	missed := slices.DeleteFunc(guardedTools(client, name), func(tool string) bool {
		return slices.ContainsFunc(hooks, func(hook install.Hook) bool { return matches(hook.Matcher, tool) })
	})
	if len(missed) > 0 {
		return problem(fix, "the matcher of %s misses these tools: %s", name, strings.Join(missed, ", "))
	}
	return warning(fix, "%s has the matcher %q, so rules see only some of these events", name, hooks[0].Matcher)
}

// guardedTools names the client's tools that run commands or touch files, if the event is about tools.
func guardedTools(client event.Client, name string) []string {
	toolEvents := []string{"pretooluse", "posttooluse", "posttoolusefailure", "beforetool", "aftertool"}
	if !slices.Contains(toolEvents, strings.ToLower(name)) {
		return nil
	}
	switch client {
	case event.Codex:
		return []string{"Bash", "apply_patch"}
	case event.Gemini:
		return []string{"run_shell_command", "write_file", "replace", "read_file"}
	case event.Copilot:
		return []string{"bash", "powershell", "create", "edit", "view"}
	case event.Cursor:
		return []string{"Read", "Write", "Delete", "Grep"}
	default:
		return []string{"Bash", "PowerShell", "Monitor", "Write", "Edit", "NotebookEdit", "Read", "Grep"}
	}
}

// matches reads a matcher as a list of exact names, or else as a regular expression.
func matches(matcher, tool string) bool {
	if !strings.ContainsAny(matcher, `.*+?^$()[]{}\`) {
		names := strings.FieldsFunc(matcher, func(r rune) bool { return r == '|' || r == ',' || r == ' ' })
		return slices.Contains(names, tool)
	}
	found, _ := regexp.MatchString(matcher, tool) // A broken one matches nothing.
	return found
}
