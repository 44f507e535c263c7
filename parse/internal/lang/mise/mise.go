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

// file is the tasks by their names.
type file map[string]*task

// Parse reads a mise.toml. One that is broken has no tasks.
func Parse(text string) lang.TaskFile {
	tasks := file{}
	var written struct{ Tasks map[string]any }
	if toml.Unmarshal([]byte(lang.TrimBOM(text)), &written) == nil {
		for name, value := range written.Tasks {
			tasks[name] = taskOf(value)
		}
	}
	return tasks
}

type planner struct {
	tasks file
	plan  lang.Plan
	seen  map[*task]bool
}

// Plan takes mise's operands: tasks with their arguments, separated by ":::".
func (f file) Plan(operands []string) lang.Plan {
	p := planner{tasks: f, seen: map[*task]bool{}}
	if len(operands) == 0 {
		operands = []string{"default"}
	}
	for len(operands) > 0 {
		end := slices.Index(operands, ":::")
		if end < 0 {
			end = len(operands)
		}
		if end > 0 && !p.add(operands[0], operands[1:end]) {
			p.plan.Unread = append(p.plan.Unread, operands[0])
		}
		operands = operands[min(end+1, len(operands)):]
	}
	return p.plan
}

func (p *planner) add(name string, arguments []string) (whole bool) {
	p.plan.Cost++
	t := p.tasks[name]
	if t == nil || p.seen[t] {
		return t != nil
	}
	p.seen[t], whole = true, !t.unsure
	for _, dependency := range t.before {
		whole = p.add(dependency, nil) && whole
	}
	for i, text := range t.run {
		p.plan.Cost += len(text) + 1
		if strings.HasPrefix(strings.TrimSpace(text), "#!") || strings.Contains(text, "{{") {
			whole = false // It is a template, or may be in any language.
			continue
		}
		if i == len(t.run)-1 {
			text = strings.TrimSpace(text) + quoted(arguments)
		}
		p.plan.Steps = append(p.plan.Steps, lang.Step{Text: "set -e\n" + text})
	}
	for _, dependency := range t.after {
		whole = p.add(dependency, nil) && whole
	}
	return whole
}

func quoted(arguments []string) string {
	var text strings.Builder
	for _, argument := range arguments {
		if strings.Contains(argument, lang.Unknown) {
			text.WriteString(" " + lang.Unknown)
		} else {
			text.WriteString(" " + lang.Quote(argument))
		}
	}
	return text.String()
}
