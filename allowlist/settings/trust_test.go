package settings

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"sync"
	"testing"

	"github.com/shellgate/shellgate/allowlist"
	"github.com/shellgate/shellgate/internal/machine"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/state"
)

func TestAVersion1TrustRecordOpens(t *testing.T) {
	sample, err := os.ReadFile("testdata/trust-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	pinned := func(project string, record []byte) map[string]string {
		folders := Locate(model.Nowhere{}, project, "")
		folders.State = t.TempDir()
		if err := state.Replace(folders.trustFile(project), record); err != nil {
			t.Fatal(err)
		}
		for _, version := range folders.pinsOf(policy.Scope{}).all {
			return version.Files
		}
		return nil
	}
	want := map[string]string{"config.toml": "allow = [\"make test\"]\n", "rules/team.toml": "deny = [\"acme drop\"]\n"}
	if got := pinned("/work/shop", sample); !maps.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if got := pinned("/work/other", sample); len(got) > 0 {
		t.Errorf("another project's record trusts %q", got)
	}
	if got := pinned("/work/shop", sample[:len(sample)-4]); len(got) > 0 {
		t.Errorf("a damaged record trusts %q", got)
	}
}

func TestVersion1TrustPinsItsScriptsAtTheirFirstUse(t *testing.T) {
	const text = "[[rule]]\nid = 'a'\ntool = '*'\nrun = ['sh', 'check.sh']\n"
	home := model.CleanPath(t.TempDir())
	project := home + "/shop"
	put := func(name, text string) {
		t.Helper()
		if err := state.Replace(name, []byte(text)); err != nil {
			t.Fatal(err)
		}
	}
	put(project+"/.shellgate/config.toml", "# A new comment.\n"+text)
	put(project+"/check.sh", "true")
	folders := Locate(machine.With([]string{"HOME=" + home}), project, "")
	const record = `{"version":1,"data":{"project":%q,"files":{"config.toml":%q}}}`
	put(folders.trustFile(project), fmt.Sprintf(record, project, text))
	vet := func() error {
		p := allowlist.Load(folders.ProjectSources())
		if len(p.Untrusted) > 0 {
			t.Fatal("the policy lost its trust")
		}
		return folders.Vet(p, p.Rules[0].Jobs(project)[0])
	}
	for range 2 {
		if err := vet(); err != nil {
			t.Errorf("the script that was trusted: %v", err)
		}
	}
	put(project+"/check.sh", "false")
	if err := vet(); !errors.Is(err, policy.ErrUntrustedCode) {
		t.Errorf("a changed script: got %v", err)
	}
}

func TestEditsAtTheSameTimeLoseNothing(t *testing.T) {
	home := model.CleanPath(t.TempDir())
	locate := func() Folders { return Locate(machine.With([]string{"HOME=" + home}), home+"/shop", "") }
	const editors = 8
	var running sync.WaitGroup
	for i := range editors {
		running.Go(func() {
			err := locate().Edit(func(e *Editor) (err error) {
				at := e.MainFile(policy.Project)
				source := e.Sources[at]
				source.Text, err = policy.WithAllowed(source.Text, "", []string{fmt.Sprint("make ", i)})
				if err != nil {
					return err
				}
				return e.Save(source)
			})
			if err != nil {
				t.Error(err)
			}
		})
	}
	running.Wait()
	folders := locate()
	p := allowlist.Load(folders.ProjectSources())
	if len(p.Allow) != editors {
		t.Errorf("in force: %v", p.Allow)
	}
	build := policy.Job{Dir: folders.Project, Script: "cargo check", Builds: true}
	if err := folders.Vet(p, build); !errors.Is(err, policy.ErrUntrustedCode) {
		t.Errorf("an edit trusted the checkout's code: %v", err)
	}
}

func TestAnEditKeepsTheFilesMode(t *testing.T) {
	name := t.TempDir() + "/config.toml"
	if err := errors.Join(os.WriteFile(name, nil, 0o600), os.Chmod(name, 0o664)); err != nil {
		t.Fatal(err)
	}
	before, _ := os.Stat(name)
	if err := write(name, "allow = []\n"); err != nil {
		t.Fatal(err)
	}
	if after, _ := os.Stat(name); after.Mode() != before.Mode() || after.Size() == 0 {
		t.Errorf("got the mode %v and %d bytes, from %v", after.Mode(), after.Size(), before.Mode())
	}
}
