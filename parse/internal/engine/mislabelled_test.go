package engine_test

import (
	"testing"

	"github.com/shellgate/shellgate/internal/fixture"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/verdict"
)

// These are no rows of the spec, which also tries each row inside bash -c.
func TestWholeLineOfPowerShellLabelledAsBash(t *testing.T) {
	world, err := fixture.New(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	for line, want := range map[string]verdict.Verdict{
		`if (Test-Path ~) { Remove-Item ~ -Recurse }`: verdict.Deny,
		`Remove-Item -Recurse -Force "C:\Windows\"`:   verdict.Deny,
		`$p='D:\Photos'; Remove-Item $p -Recurse`:     verdict.Ask,
		`if (Test-Path a) { Get-Content a }`:          verdict.Ask,
		`echo 'Remove-Item ~ -Recurse'`:               verdict.Allow,
	} {
		if d := world.Judge(model.Bash, line); d.Verdict() != want {
			t.Errorf("%s: got %s %s, want %s", line, d.Verdict(), d.Reason(), want)
		}
	}
}
