package permissions_test

import (
	"slices"
	"testing"

	"github.com/shellgate/shellgate/allowlist"
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/allowlist/zone"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/repository"
	"github.com/shellgate/shellgate/permissions"
	"github.com/shellgate/shellgate/permissions/decision"
)

const (
	home    = "/home/dev"
	project = home + "/project"
)

// bareMachine holds a home folder with an empty project.
type bareMachine struct{ model.Nowhere }

func (bareMachine) Getenv(name string) string { return map[string]string{"HOME": home}[name] }
func (bareMachine) Environ() []string         { return []string{"HOME=" + home} }

func (bareMachine) Kind(name string) model.FileKind {
	if slices.Contains([]string{"/", "/home", home, project}, name) {
		return model.Folder
	}
	return model.Missing
}

// fixedStakes has the same at stake in whatever git discards.
type fixedStakes struct{ discarded permissions.Stake }

func (fixedStakes) OfEffect(*model.Command, *model.Effect) (none permissions.Stake) { return none }
func (fixedStakes) OfCommand(*model.Command) (none permissions.Stake)               { return none }
func (s fixedStakes) OfDiscard(*model.Command, []model.Loss) permissions.Stake      { return s.discarded }

func decide(userPolicy, command string, stakes permissions.Stakes) *decision.Decision {
	origin := policy.Origin{Layer: policy.User, Path: home + "/.config/shellgate/config.toml"}
	p := allowlist.Load([]policy.Source{{Origin: origin, Name: "config.toml", Text: userPolicy, Trusted: true}})
	zones := &zone.Map{
		Machine: bareMachine{}, Project: project, Catalogue: p.Catalogue,
		Workspace: repository.OpenWorkspace(bareMachine{}, project, project),
	}
	return permissions.Decide(selector.NewSubject(event.ShellCall(model.Bash, project, command), p, zones), stakes)
}

func TestDecide(t *testing.T) {
	const (
		allowWork = "[[rule]]\nid = 'work'\nruns = ['tests', 'files']\nverdict = 'allow'\n"
		denyAcme  = "[[rule]]\nid = 'no-acme'\ncommand = 'acme'\nverdict = 'deny'\n"
		override  = "[[rule]]\nid = 'plan'\ncommand = 'acme plan'\nverdict = 'allow'\noverrides = ['no-acme']\n"
	)
	for _, test := range []struct {
		name, policy, command string
		want                  model.Verdict
		stoppedBy             model.RuleID
	}{
		{"a read is approved", "", "ls", model.Allow, ""},
		{"an unknown program passes", "", "acme", model.Pass, ""},
		{"the strictest part decides", "", "ls && acme", model.Pass, ""},
		{"a built-in rule stops", "", "ls; git reset --hard", model.Ask, "git.reset-hard"},
		{"a rule that warns approves nothing", "[modes]\n'git.reset-hard' = 'warn'", "git reset --hard", model.Pass,
			""},
		{"an entry approves", "allow = ['acme plan']", "acme plan", model.Allow, ""},
		{"an entry covers only its part", "allow = ['acme plan']", "acme plan; acme apply", model.Pass, ""},
		{"a wide entry lifts no rule", "allow = ['git *']", "git reset --hard", model.Ask, "git.reset-hard"},
		{"a user's rule stops", denyAcme, "acme plan", model.Deny, "no-acme"},
		{"an override lifts", denyAcme + override, "acme plan", model.Allow, ""},
		{"an override lifts only its part", denyAcme + override, "acme plan; acme apply", model.Deny, "no-acme"},
		{"a class approves", allowWork, "go test ./... && touch a", model.Allow, ""},
		{"a class approves no other code", allowWork, "pytest /tmp/other.py", model.Pass, ""},
		{"a class approves no write outside", allowWork, "go test -coverprofile ~/a.txt", model.Pass, ""},
		{"a class approves nothing that runs by itself", allowWork, "touch .vscode/tasks.json", model.Pass, ""},
		{"a class goes where its rule names", allowWork + "writes = '~/notes/**'", "touch ~/notes/a", model.Allow, ""},
		{"a broken policy asks", "allow = [", "ls", model.Ask, "policy.invalid"},
	} {
		t.Run(test.name, func(t *testing.T) {
			d := decide(test.policy, test.command, nil)
			var stoppedBy model.RuleID
			if i := slices.IndexFunc(d.Findings, decision.Finding.Stops); i >= 0 {
				stoppedBy = d.Findings[i].Rule
			}
			if d.Verdict() != test.want || stoppedBy != test.stoppedBy {
				t.Errorf("got %v by %q, want %v by %q", d.Verdict(), stoppedBy, test.want, test.stoppedBy)
			}
		})
	}
}

func TestARuleThatGuardsWorkNeedsSomeAtStake(t *testing.T) {
	for name, test := range map[string]struct {
		stake permissions.Stake
		stops bool
	}{
		"nothing":    {permissions.Stake{}, false},
		"changes":    {permissions.Stake{Files: []permissions.LostFile{{Name: "a.go", Kind: model.Changes}}}, true},
		"commits":    {permissions.Stake{Commits: 2}, true},
		"no telling": {permissions.Stake{Unknown: "git is slow"}, true},
		"unsaved":    {permissions.Stake{Unsaved: "too large"}, true},
	} {
		if got := decide("", "git reset --hard", fixedStakes{test.stake}).Verdict(); got.Stops() != test.stops {
			t.Errorf("%s: got %v, want it stopped: %v", name, got, test.stops)
		}
	}
}
