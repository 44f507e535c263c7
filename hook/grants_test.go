package hook

import (
	"strings"
	"testing"
	"time"

	"github.com/shellgate/shellgate/allowlist"
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/hook/audit"
	"github.com/shellgate/shellgate/hook/grant"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/machine"
	"github.com/shellgate/shellgate/internal/model"
)

func TestAGrantNeverLiftsAManagedRule(t *testing.T) {
	const denial = `deny = ["make deploy"]`
	user := policy.Source{Origin: policy.Origin{Layer: policy.User}, Text: denial, Trusted: true}
	for _, managed := range []string{denial, "[modes]\n'policy.*' = 'enforce'"} {
		home := t.TempDir()
		g := Open(machine.With([]string{"HOME=" + home}), home, "")
		try := func(sources ...policy.Source) (event.Answer, audit.Record) {
			g.Policy = allowlist.Load(sources)
			answer := g.begin(event.ShellCall(model.Bash, home, "make deploy")).handle()
			record, _, _ := audit.In(g.Folders.State).Last(func(audit.Record) bool { return true })
			return answer, record
		}
		// The grant is given before the administrator's rule arrives.
		_, refusal := try(user)
		leave, err := grant.For(refusal, time.Now().Add(time.Hour))
		if err != nil || grant.In(g.Folders.State).Issue(leave, time.Now()) != nil {
			t.Fatal(err)
		}
		answer, refusal := try(policy.Source{
			Origin: policy.Origin{Layer: policy.Managed}, Text: managed, Trusted: true,
		}, user)
		if answer.Verdict != model.Deny || strings.Contains(answer.Reason, "grant") {
			t.Errorf("%s: answered %+v", managed, answer)
		}
		if _, err := grant.For(refusal, time.Now()); err == nil || !strings.Contains(err.Error(), "managed") {
			t.Errorf("%s: granting gave %v", managed, err)
		}
		if answer, _ := try(user); answer.Verdict != model.Pass {
			t.Errorf("without the managed rule, answered %+v", answer)
		}
	}
}
