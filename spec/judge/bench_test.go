package judge_test

import (
	"os/exec"
	"testing"
	"time"

	"github.com/shellgate/shellgate/allowlist"
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/hook/judge"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/machine"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions/decision"
)

func BenchmarkAnEventThatNoJudgedRuleChooses(b *testing.B) {
	for name, text := range map[string]string{"none": "", "starter": "[judge]\nuse = '*'"} {
		b.Run(name, func(b *testing.B) {
			home := b.TempDir()
			g := hook.Open(machine.With([]string{"HOME=" + home}), home, home)
			source := policy.Source{Origin: policy.Origin{Layer: policy.User}, Text: text, Trusted: true}
			g.Policy = allowlist.Load([]policy.Source{source})
			subject, d := g.Decide(event.ShellCall(model.Bash, home, "git status"))
			b.ReportAllocs()
			for b.Loop() {
				judge.Review(subject, d, g.Memory(subject.Event))
			}
		})
	}
}

// BenchmarkAJudgeThatHangs shows the longest wait, which must stay below the default deadline of 2 s.
func BenchmarkAJudgeThatHangs(b *testing.B) {
	if _, err := exec.LookPath("sleep"); err != nil {
		b.Skip(err)
	}
	trusted := func(*policy.Policy, policy.Job) error { return nil }
	hanging := policy.Judge{Program: policy.List{"sleep", "60"}}
	j := judge.New(machine.With(nil), "", &policy.Policy{Vet: trusted, Judge: hanging})
	rule := &policy.Rule{ID: "r", Actions: policy.Actions{Judging: policy.Judging{Question: "Is it?"}}}
	for b.Loop() {
		h := j.Ask(judge.Evidence{Text: "a"}, []*policy.Rule{rule}, time.Now())
		if h.Judgements[0].Outcome != decision.Unknown {
			b.Fatal(h)
		}
	}
}
