package gates_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/shellgate/shellgate/allowlist/validate"

	"github.com/shellgate/shellgate/allowlist"
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/gates"
	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions/decision"
	"github.com/shellgate/shellgate/spec/fixture"
)

func source(layer policy.Layer, text string) policy.Source {
	origin := policy.Origin{Path: layer.String(), Layer: layer}
	return policy.Source{Origin: origin, Text: text, Trusted: layer != policy.Project}
}

func TestOnlyAHigherLayerLoosensAGate(t *testing.T) {
	const use = `gates.use = ["test-before-push"]` + "\n"
	s := newSite(t, "")
	for name, loosening := range map[string]string{
		"a mode":      `modes.test-before-push = "off"`,
		"settings":    `gates.test-before-push.block = { command = "never" }`,
		"its own use": use + `gates.test-before-push.mode = "audit"`,
		"a gate":      `gate = [{ id = "test-before-push", block = { command = "never" } }]`,
		"a switch":    "",
	} {
		for _, layers := range []struct {
			uses, loosens policy.Layer
			want          model.Verdict
		}{
			{policy.Managed, policy.User, model.Deny},
			{policy.User, policy.Project, model.Deny},
			{policy.User, policy.User, model.Pass},
		} {
			g := hook.Open(s.Machine(), s.Project, s.Project)
			g.Policy = allowlist.Load([]policy.Source{source(layers.uses, use), source(layers.loosens, loosening)})
			if loosening == "" && layers.loosens == policy.User {
				g.Policy.Skipped = []string{policy.Everything}
			}
			d := &decision.Decision{Base: model.Pass}
			gates.Preview(g.Subject(event.ShellCall(model.Bash, s.Project, "git push")), d, g.Memory(&event.Event{}))
			if got := d.Verdict(); got != layers.want || len(g.Policy.Problems) > 0 {
				t.Errorf("%s of the %v layer on a gate of the %v layer: got %v, want %v %v",
					name, layers.loosens, layers.uses, got, layers.want, g.Policy.Problems)
			}
		}
	}
}

// Each built-in gate is valid as a user's own, and an untrusted project may use just those that only refuse.
func TestBuiltInGatesAreOrdinaryTOML(t *testing.T) {
	for _, id := range allowlist.BuiltInGates() {
		text, err := os.ReadFile("../../allowlist/gates/" + string(id) + ".toml")
		if err != nil {
			t.Fatal(err)
		}
		own := strings.NewReplacer("\n[[", "\n[[gate.", "\n[", "\n[gate.").Replace("\n" + string(text))
		file, problems := validate.File(source(policy.User, "[[gate]]\nid = '"+string(id)+"'"+own))
		if len(problems) > 0 {
			t.Errorf("%s: %v", id, problems)
			continue
		}
		untrusted := allowlist.Load([]policy.Source{source(policy.Project, "gates.use = '"+string(id)+"'")})
		inForce := slices.ContainsFunc(untrusted.Gates, func(used *policy.Gate) bool { return used.ID == id })
		if inForce != file.OwnGates[0].OnlyRefuses() || inForce != (len(untrusted.Untrusted) == 0) {
			t.Errorf("%s: in force without trust: %v; only refuses: %v", id, inForce, file.OwnGates[0].OnlyRefuses())
		}
		if !exists("testdata/script/" + string(id) + ".txtar") {
			t.Errorf("%s has no script", id)
		}
	}
}

func TestTheManualHasEveryKey(t *testing.T) {
	text, err := os.ReadFile("../../docs/gates.md")
	if err != nil {
		t.Fatal(err)
	}
	page := string(text)
	missing := fixture.Undocumented[policy.Gate](page, "toml", "arm", "disarm", "record", "reset", "block", "overlook")
	if len(missing) > 0 {
		t.Errorf("docs/gates.md lacks %v", missing)
	}
}
