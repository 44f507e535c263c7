package judge

import (
	"encoding/json"
	"fmt"
	"path"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

const addressVariable = "TYPESAFE_BASE_URL"

// checkAddress refuses an address that the project may have chosen:
// clients copy these files into the hook's environment.
func (j *Judge) checkAddress() error {
	address := strings.TrimSpace(j.machine.Getenv(addressVariable))
	if j.settings.URL != "" || address == "" || !j.hasProject() {
		return nil
	}
	for _, name := range [...]string{".claude/settings.json", ".claude/settings.local.json", ".gemini/.env", ".env"} {
		if j.maySet(path.Join(j.project, name), address) {
			return fmt.Errorf(
				"the project's %s may have set %s; put the address in `url` under [judge] in your own policy",
				name, addressVariable)
		}
	}
	return nil
}

func (j *Judge) maySet(file, address string) bool {
	text, readable := j.machine.ReadFile(file)
	names := func(text string) bool { return strings.Contains(strings.ToUpper(text), addressVariable) }
	switch {
	case !readable:
		return j.machine.Kind(file) == model.RegularFile
	case path.Ext(file) != ".json":
		return names(text) && strings.Contains(text, address) // Such a file yields to the user's own variable.
	}
	var settings struct{ Env map[string]json.RawMessage }
	_ = json.Unmarshal([]byte(text), &settings) // A broken file is judged by its text.
	unescaped, _ := json.Marshal(settings)
	return names(text) || names(string(unescaped))
}
