package selector_test

import (
	"testing"

	"github.com/shellgate/shellgate/allowlist"
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/allowlist/selector"
	"github.com/shellgate/shellgate/allowlist/zone"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/repository"
)

const project = "/home/dev/project"

// bare is a machine with variables, and no files.
type bare struct{ model.Nowhere }

func (bare) Getenv(name string) string {
	return map[string]string{"HOME": "/home/dev", "REGION": "eu"}[name]
}

func bash(line string) *event.Event { return event.ShellCall(model.Bash, project, line) }

func pwsh(line string) *event.Event { return event.ShellCall(model.PowerShell, project, line) }

func write(name, content string) *event.Event {
	return event.FileCall(project, event.File{Access: event.Write, Path: name, Content: content})
}

type row struct {
	keys string
	call *event.Event
	want selector.Outcome
}

const yes, no, unsure = selector.Matched, selector.Unmatched, selector.Unsure

func try(t *testing.T, use selector.Use, rows []row) {
	t.Helper()
	for _, r := range rows {
		text := "rule = [{ id = 'r', verdict = 'deny', " + r.keys + " }]"
		p := allowlist.Load([]policy.Source{{Origin: policy.Origin{Layer: policy.User}, Text: text, Trusted: true}})
		if len(p.Problems) > 0 {
			t.Fatalf("%s: %v", r.keys, p.Problems)
		}
		got := no
		workspace := repository.OpenWorkspace(bare{}, project, project)
		subject := selector.NewSubject(r.call, p, &zone.Map{
			Machine: bare{}, Workspace: workspace, Project: project, Catalogue: p.Catalogue,
		})
		for _, hit := range subject.Match(&p.Rules[0].Selector, use) {
			if got = unsure; !hit.Unsure {
				got = yes
				break
			}
		}
		if got != r.want {
			t.Errorf("%s on %+v %+v: got %s, want %s", r.keys, r.call.Command, r.call.Files, got, r.want)
		}
	}
}

func TestAPatternThatTightensIsFoundInAnySpelling(t *testing.T) {
	const noVerify, wrapped = "command = 'git commit --no-verify'", "command = 'sudo apt-get'"
	try(t, selector.ToTighten, []row{
		{noVerify, bash("git -C web commit -nm wip"), yes},
		{noVerify, bash("bash -c 'timeout 5 /usr/bin/git commit --no-verify'"), yes},
		{noVerify, pwsh("git commit -n"), yes},
		{noVerify, bash("git commit -m --no-verify"), no},
		{noVerify, bash("echo git commit --no-verify"), no},
		{noVerify, bash("git commit $FLAGS"), unsure},
		{wrapped, bash("sudo -u root apt-get install x"), yes},
		{"command = 'GIT PUSH'", bash("git push origin fix"), yes},
		{"command = 'GIT PUSH'", bash("git pull"), no},
		{"command = 'git push', branch = 'MAIN'", bash("git push origin HEAD:main"), yes},
		{"command = 'git push', branch = 'main'", bash("git push origin HEAD:fix"), no},
		{wrapped, bash("apt-get update"), no},
		{"command = './deploy.sh prod'", bash("bash scripts/deploy.sh prod"), yes},
		{"command = 'acme', unless.command = 'acme status'", bash("acme status"), no},
		{"command = 'acme', unless.command = 'acme status'", bash("acme status; acme drop"), yes},
	})
}

func TestAPatternThatLoosensMustStartTheCommand(t *testing.T) {
	try(t, selector.ToLoosen, []row{
		{"command = 'acme lint'", bash("acme lint src"), yes},
		{"command = 'acme lint'", bash("acme drop lint"), no},
		{"command = 'acme lint'", bash("acme lint $MORE"), no},
		{"command = 'acme lint'", bash("./acme lint"), no},
		{"command = 'rm out/*'", bash("rm out/a"), yes},
		{"command = 'rm out/*'", bash("rm out/../a"), no},
	})
}

func TestVariablesThatTighten(t *testing.T) {
	const prod = "command = 'AWS_PROFILE=prod aws'"
	try(t, selector.ToTighten, []row{
		{prod, bash("AWS_PROFILE=prod aws s3 ls"), yes},
		{prod, bash("export AWS_PROFILE=prod; aws s3 ls"), yes},
		{prod, bash("AWS_PROFILE=prod; export AWS_PROFILE; aws s3 ls"), yes},
		{prod, bash("env AWS_PROFILE=prod timeout 5 aws s3 ls"), yes},
		{prod, bash("AWS_PROFILE=prod bash -c 'aws s3 ls'"), yes},
		{prod, bash("for p in dev prod; do AWS_PROFILE=$p aws s3 ls; done"), yes},
		{prod, pwsh("$env:aws_profile = 'prod'; aws s3 ls"), yes},
		{prod, bash("AWS_PROFILE=$(cat profile) aws s3 ls"), unsure},
		{prod, bash("AWS_PROFILE=dev-$(whoami) aws s3 ls"), no},
		{prod, bash("AWS_PROFILE=dev aws s3 ls"), no},
		{prod, bash("aws s3 ls"), no},
		{prod, bash("AWS_PROFILE=prod ls; aws s3 ls"), no},
		{prod, bash("export AWS_PROFILE=prod; AWS_PROFILE=dev aws s3 ls"), no},
		{prod, pwsh("$env:AWS_PROFILE = 'dev'; aws s3 ls"), no},
		{"command = 'AWS_PROFILE=prod* aws'", bash("AWS_PROFILE=production aws s3 ls"), yes},
		{"command = 'env AWS_PROFILE=prod aws'", bash("AWS_PROFILE=prod aws s3 ls"), yes},
		{"command = 'AWS_PROFILE=prod *'", bash("AWS_PROFILE=prod terraform plan"), yes},
		{"command = 'AWS_PROFILE=prod *'", bash("terraform plan"), no},
		{"command = 'A=1 B=2 acme'", bash("A=1 acme"), no},
		{"command = 'REGION=eu acme'", bash("acme up"), yes},
		{"command = 'REGION=eu acme'", bash("REGION=us acme up"), no},
		{"command = 'REGION=eu acme'", bash("REGION=us; acme up"), no},
		{"command = 'REGION=us acme'", bash("REGION=us; acme up"), yes},
		{"command = 'aws', unless.command = 'AWS_PROFILE=dev aws'", bash("AWS_PROFILE=dev aws s3 ls"), no},
		{"command = 'aws', unless.command = 'AWS_PROFILE=dev aws'", bash("AWS_PROFILE=$P aws s3 ls"), yes},
		{"command = 'aws', unless.command = 'AWS_PROFILE=dev aws'", bash("aws s3 ls"), yes},
	})
}

func TestVariablesThatLoosen(t *testing.T) {
	const dev, inherited = "command = 'TF_WORKSPACE=dev terraform'", "command = 'REGION=eu acme'"
	try(t, selector.ToLoosen, []row{
		{dev, bash("TF_WORKSPACE=dev terraform destroy"), yes},
		{dev, bash("export TF_WORKSPACE=dev; timeout 5 terraform destroy"), yes},
		{dev, bash("sudo TF_WORKSPACE=dev terraform destroy"), yes},
		{dev, pwsh("$env:TF_WORKSPACE = 'dev'; terraform destroy"), yes},
		{dev, bash("TF_WORKSPACE=prod terraform destroy"), no},
		{dev, bash("terraform destroy"), no},
		{dev, bash("TF_WORKSPACE=$W terraform destroy"), no},
		{dev, bash("TF_WORKSPACE=dev; terraform destroy"), no},
		{dev, bash("(export TF_WORKSPACE=dev); terraform destroy"), no},
		{dev, bash("test -f a && export TF_WORKSPACE=dev; terraform destroy"), no},
		{dev, bash("export TF_WORKSPACE=dev; unset TF_WORKSPACE; terraform destroy"), no},
		{dev, bash("export TF_WORKSPACE=dev; export -n TF_WORKSPACE; terraform destroy"), no},
		{dev, bash("export TF_WORKSPACE=dev; source prod.env; terraform destroy"), no},
		{dev, bash("TF_WORKSPACE=dev env -u TF_WORKSPACE terraform destroy"), no},
		{dev, bash("TF_WORKSPACE=dev env -i terraform destroy"), no},
		{dev, bash("TF_WORKSPACE=dev sudo terraform destroy"), no},
		{dev, bash("TF_WORKSPACE=dev ssh host terraform destroy"), no},
		{dev, pwsh("$env:TF_WORKSPACE = 'dev'; Remove-Item env:TF_WORKSPACE; terraform destroy"), no},
		{inherited, bash("cd web && acme up"), yes},
		{inherited, bash("unset REGION; acme up"), no},
		{inherited, bash("source prod.env; acme up"), no},
		{"command = 'REGION=eu *'", bash("acme up"), no},
	})
}

func TestFilesAreChosenInShellsAndToolsAlike(t *testing.T) {
	const sql, route = "writes = 'db/**/*.sql'", "writes = 'app/[id]/**'"
	try(t, selector.ToTighten, []row{
		{sql, write("db/a/1.sql", ""), yes},
		{sql, bash("cd db && echo x > 1.sql"), yes},
		{sql, pwsh("Set-Content db/1.sql x"), yes},
		{sql, bash("cat db/1.sql"), no},
		{sql, write("other/db/1.sql", ""), no},
		{sql + ", content = '^DROP'", write("db/1.sql", "-- a\nDROP TABLE a"), yes},
		{sql + ", content = '^DROP'", write("db/1.sql", "-- DROP"), no},
		{"reads = 'a', writes = 'b'", bash("cp a b"), yes},
		{"reads = 'a', writes = 'b'", bash("cp a c"), no},
		{"deletes = 'db/**'", bash("rm -r ."), yes},
		{route, write("app/[id]/page.tsx", ""), yes},
		{route, bash("echo x > 'app/[id]/page.tsx'"), yes},
		{route, bash("echo x > app/[id]/page.tsx"), yes},
		{route, bash("sed -i s/a/b/ app/[id]/page.tsx"), yes},
		{route, pwsh("Set-Content -LiteralPath 'app/[id]/page.tsx' x"), yes},
		{route, write("app/[slug]/page.tsx", ""), no},
		{"writes = 'app/[id]'", write("app/[id]/page.tsx", ""), yes},
		{"deletes = 'app/[id]/x/**'", bash("rm -r 'app/[id]'"), yes},
	})
}

func TestAnExpressionThatFailsNeverLoosens(t *testing.T) {
	slow := `tool = '*', when = "touches(repeat('{,}', 40) + 'z')"`
	try(t, selector.ToTighten,
		[]row{{slow, write("a", ""), unsure}, {`tool = '*', when = "touches('a')"`, write("a", ""), yes}})
	try(t, selector.ToLoosen, []row{{slow, write("z", ""), no}})
}
