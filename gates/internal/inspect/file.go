package inspect

import (
	"encoding/json"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions/decision"
)

// File quotes the gate's file if it says to stop, or gives "". A file that exists and can't be read says so.
func File(m model.Machine, gate *policy.Gate, project, conversation string) string {
	name := model.ExpandHome(m, strings.ReplaceAll(gate.File, "{conversation}", conversation))
	name = model.Resolve(project, model.Literal(name)).Name
	if m.Kind(name) == model.Missing {
		return ""
	}
	text, ok := m.ReadFile(name)
	if !ok {
		return name + " can't be read as UTF-8 text."
	}
	var report struct {
		Verdict string `json:"verdict"`
		Reason  string `json:"reason"`
	}
	if text = strings.TrimSpace(text); strings.HasPrefix(text, "{") {
		if json.Unmarshal([]byte(text), &report) != nil || report.Verdict == "" {
			return name + ` is not JSON with a "verdict".`
		}
		text = strings.TrimSuffix(report.Verdict+": "+report.Reason, ": ")
	}
	if !selector.Finds(gate.Says, text) {
		return ""
	}
	return name + ` says "` + decision.Excerpt(text) + `".`
}
