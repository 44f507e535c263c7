package packages

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/tailscale/hujson"
)

// turbo is a turbo.json.
type turbo struct {
	needs map[string][]string // the tasks that each one depends on
}

// TurboTasks lists a task after those that turbo.json makes it depend on. It is false if that file can't be read.
func (f *Finder) TurboTasks(w Workspace, task string) (tasks []string, ok bool) {
	if w.Root == nil {
		return []string{task}, false
	}
	config, seen := f.turbos[w.Root]
	if !seen {
		text, _ := f.Machine.ReadFile(w.Root.Dir() + "/turbo.json")
		config = parseTurbo(text)
		f.turbos[w.Root] = config
	}
	if config == nil {
		return []string{task}, false
	}
	return config.order(bareTask(task)), true
}

func parseTurbo(text string) *turbo {
	type definitions map[string]struct{ DependsOn []string }
	var file struct{ Tasks, Pipeline definitions }
	standard, err := hujson.Standardize([]byte(text))
	if err != nil || json.Unmarshal(standard, &file) != nil {
		return nil
	}
	needs := map[string][]string{}
	for _, defined := range []definitions{file.Tasks, file.Pipeline} {
		for name, definition := range defined {
			needs[bareTask(name)] = append(needs[bareTask(name)], definition.DependsOn...)
		}
	}
	for _, needed := range needs {
		slices.Sort(needed)
	}
	return &turbo{needs}
}

func (t *turbo) order(task string) []string {
	tasks, seen := []string{task}, map[string]bool{task: true}
	for i := 0; i < len(tasks); i++ {
		for _, need := range t.needs[tasks[i]] {
			if need = bareTask(need); !seen[need] {
				tasks, seen[need] = append(tasks, need), true
			}
		}
	}
	slices.Reverse(tasks)
	return tasks
}

// bareTask is "build" for "^build" and "web#build".
func bareTask(name string) string { return name[strings.LastIndexAny(name, "^#")+1:] }
