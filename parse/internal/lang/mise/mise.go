// Package mise finds the shell text of the tasks in a mise.toml.
package mise

import (
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/shellgate/shellgate/parse/internal/lang"
)

type task struct {
	run, before, after []string
	unsure             bool
}

// taskOf takes a table, or just what the task runs.
func taskOf(value any) *task {
	t := &task{}
	table, isTable := value.(map[string]any)
	if !isTable {
		table = map[string]any{"run": value}
	}
	t.run, t.before, t.after = t.texts(table["run"]), t.texts(table["depends"]), t.texts(table["depends_post"])
	for _, key := range [...]string{"dir", "file", "shell", "extends"} {
		t.unsure = t.unsure || table[key] != nil
	}
	return t
}

func (t *task) texts(value any) (texts []string) {
	switch value := value.(type) {
	case nil:
	case string:
		return []string{value}
	case []any:
		for _, item := range value {
			texts = append(texts, t.texts(item)...)
		}
	default:
		t.unsure = true
	}
	return texts
}

type file struct {
	tasks map[string]*task
	plan  lang.Plan
	seen  map[*task]bool
}

// Tasks gives the plan for mise's operands: tasks with their arguments, separated by ":::".
func Tasks(text string, operands []string) lang.Plan {
	f := file{tasks: map[string]*task{}, seen: map[*task]bool{}}
	var written struct{ Tasks map[string]any }
	if toml.Unmarshal([]byte(lang.TrimBOM(text)), &written) == nil {
		for name, value := range written.Tasks {
			f.tasks[name] = taskOf(value)
		}
	}
	if len(operands) == 0 {
		operands = []string{"default"}
	}
	for len(operands) > 0 {
		end := slices.Index(operands, ":::")
		if end < 0 {
			end = len(operands)
		}
		if end > 0 && !f.add(operands[0], operands[1:end]) {
			f.plan.Unread = append(f.plan.Unread, operands[0])
		}
		operands = operands[min(end+1, len(operands)):]
	}
	return f.plan
}

func (f *file) add(name string, arguments []string) (whole bool) {
	t := f.tasks[name]
	if t == nil || f.seen[t] {
		return t != nil
	}
	f.seen[t], whole = true, !t.unsure
	for _, dependency := range t.before {
		whole = f.add(dependency, nil) && whole
	}
	for i, text := range t.run {
		if strings.HasPrefix(strings.TrimSpace(text), "#!") || strings.Contains(text, "{{") {
			whole = false // It is a template, or may be in any language.
			continue
		}
		if i == len(t.run)-1 {
			text = strings.TrimSpace(text) + quoted(arguments)
		}
		f.plan.Steps = append(f.plan.Steps, lang.Step{Text: "set -e\n" + text})
	}
	for _, dependency := range t.after {
		whole = f.add(dependency, nil) && whole
	}
	return whole
}

func quoted(arguments []string) string {
	var text strings.Builder
	for _, argument := range arguments {
		if strings.Contains(argument, lang.Unknown) {
			text.WriteString(" " + lang.Unknown)
		} else {
			text.WriteString(" '" + strings.ReplaceAll(argument, "'", `'\''`) + "'")
		}
	}
	return text.String()
}
