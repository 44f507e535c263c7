package gates_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/shellgate/shellgate/allowlist"
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/allowlist/zone"
	"github.com/shellgate/shellgate/gates"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/repository"
	"github.com/shellgate/shellgate/internal/state"
	"github.com/shellgate/shellgate/permissions/decision"
)

const project = "/work/shop"

// isRefused plays earlier lines, of which those that start with ! fail, and then tries one.
func isRefused(t *testing.T, keys string, earlier []string, line string) bool {
	t.Helper()
	const gate = "[[gate]]\nid = 'g'\nrecord.command = 'acme check'\nblock.command = 'acme ship'\n"
	p := allowlist.Load([]policy.Source{{Origin: policy.Origin{Layer: policy.User}, Text: gate + keys, Trusted: true}})
	if len(p.Problems) > 0 {
		t.Fatal(p.Problems)
	}
	m, memory := model.Nowhere{}, state.Memory{State: filepath.ToSlash(t.TempDir()), Conversation: "one"}
	workspace := repository.OpenWorkspace(m, project, project)
	zones := &zone.Map{Machine: m, Project: project, Catalogue: p.Catalogue, Workspace: workspace}
	for _, text := range earlier {
		text, fails := strings.CutPrefix(text, "!")
		ev := event.ShellCall(model.Bash, project, text)
		ev.Kind, ev.Result.Status = event.PostTool, event.Succeeded
		if fails {
			ev.Kind, ev.Result.Status = event.ToolFailure, event.Failed
		}
		gates.Check(selector.NewSubject(ev, p, zones), &decision.Decision{}, memory)
	}
	var d decision.Decision
	gates.Check(selector.NewSubject(event.ShellCall(model.Bash, project, line), p, zones), &d, memory)
	return d.Verdict().Stops()
}

func TestCheck(t *testing.T) {
	const check, ship = "acme check", "acme ship"
	const resets, arms = "reset.command = 'acme edit'", "arm.command = 'acme edit'\ndisarm.command = 'acme drop'"
	type lines = []string
	for name, row := range map[string]struct {
		keys    string
		earlier lines
		line    string
		refused bool
	}{
		"closed at first":           {"", nil, ship, true},
		"for what it blocks":        {"", nil, "acme list", false},
		"a run opens it":            {"", lines{check}, ship, false},
		"not one that fails":        {"", lines{"!" + check}, ship, true},
		"nor one that may have":     {"", lines{check + " || true"}, ship, true},
		"nor its help":              {"", lines{check + " --help"}, ship, true},
		"a later failure closes it": {"", lines{check, "!" + check}, ship, true},
		"a run in the same line":    {"", nil, check + " && " + ship, false},
		"that is not waited for":    {"", nil, check + "; " + ship, true},
		"a reset":                   {resets, lines{check, "acme edit"}, ship, true},
		"a reset before the run":    {resets, lines{"acme edit && " + check}, ship, false},
		"a reset in the same line":  {resets, lines{check}, "acme edit; " + ship, true},
		"not armed":                 {arms, nil, ship, false},
		"armed":                     {arms, lines{"acme edit"}, ship, true},
		"disarmed":                  {arms, lines{"acme edit", "acme drop"}, ship, false},
		"never seen failing":        {"fail_first = true", lines{check}, ship, true},
		"failing and then passing":  {"fail_first = true", lines{"!" + check, check}, ship, false},
	} {
		if got := isRefused(t, row.keys, row.earlier, row.line); got != row.refused {
			t.Errorf("%s: refused is %v", name, got)
		}
	}
}
