package parse_test

import (
	"testing"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/spec/fixture"
)

// These are no rows of the spec, which also tries each row inside bash -c.
func TestWholeLineOfPowerShellLabelledAsBash(t *testing.T) {
	world := fixture.For(t)
	for line, want := range map[string]model.Verdict{
		`if (Test-Path ~) { Remove-Item ~ -Recurse }`: model.Deny,
		`Remove-Item -Recurse -Force "C:\Windows\"`:   model.Deny,
		`$p='D:\Photos'; Remove-Item $p -Recurse`:     model.Ask,
		`if (Test-Path a) { Get-Content a }`:          model.Ask,
		`echo 'Remove-Item ~ -Recurse'`:               model.Allow,
	} {
		if d := world.Decide(model.Bash, line); d.Verdict() != want {
			t.Errorf("%s: got %s %s, want %s", line, d.Verdict(), d.Reason(), want)
		}
	}
}
