//go:build linux

package main

import (
	"fmt"
	"strings"

	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/spec/fixture"
)

const fiveGates = "gates.use = ['test-before-push', 'probe', 'protect-paths', 'research-only', 'mutation-proof']"

func call(name, command string, want model.Verdict) *scenario {
	return &scenario{name: name, kind: event.PreTool, shell: model.Bash, commands: []string{command}, want: want}
}

func (s *scenario) under(policy string) *scenario  { s.policy = policy; return s }
func (s *scenario) in(shell model.Shell) *scenario { s.shell = shell; return s }
func (s *scenario) afterwards() *scenario          { s.kind = event.PostTool; return s }

func everyday() ([]*scenario, error) {
	rows, err := fixture.Rows("spec")
	workday := &scenario{name: "A working day's commands", kind: event.PreTool, shell: model.Bash}
	for _, row := range rows {
		if row.File == "bash/workday.txt" {
			workday.commands = append(workday.commands, row.Command)
		}
	}
	return []*scenario{
		call("A simple read", "git status", model.Allow),
		call("A read of a file", "cat src/main.go", model.Allow),
		call(
			"A long pipeline",
			"git log --format=%an | grep -v bot | sed 's/ .*//' | sort | uniq -c | "+
				"sort -rn | awk '{print $2}' | head -5",
			model.Allow,
		),
		call("A refusal", "rm -rf ~", model.Deny),
		call("PowerShell: the simple read", "git status", model.Allow).in(model.PowerShell),
		call(
			"PowerShell: a pipeline",
			"Get-ChildItem src -Recurse | Select-Object -First 5",
			model.Allow,
		).in(model.PowerShell),
		call("PostToolUse", "go test ./...", model.Pass).afterwards(),
		call("Five gates: the simple read", "git status", model.Allow).under(fiveGates),
		call("Five gates: PostToolUse", "go test ./...", model.Pass).afterwards().under(fiveGates),
		call("Five gates: before a test run", "go test ./... 2>&1 | tail", model.Pass).under(fiveGates),
		call("Five gates: after a piped run", "go test ./... 2>&1 | tail", model.Pass).afterwards().under(fiveGates),
		call("100 user rules: the simple read", "git status", model.Allow).under(userRules(100)),
		withClientRules(call("Twelve Claude Code rules: the simple read", "git status", model.Allow)),
		withKubeconfig(call("A 100 KB kubeconfig: a kubectl read", "kubectl get pods", model.Allow)),
		withKubeconfig(call("The same, with a rule on targets", "kubectl get pods", model.Allow)).under(noProduction),
		workday,
	}, err
}

func growth() []*scenario {
	return []*scenario{
		call("1,000 commands", fixture.Chain(1000), model.Allow),
		call("10,000 commands", fixture.Chain(10_000), model.Allow),
		call("100 KB heredoc", fixture.Heredoc(100_000), model.Pass),
		call("1 MB heredoc", fixture.Heredoc(1_000_000), model.Pass),
		call("100 rules", "git status", model.Allow).under(userRules(100)),
		call("1,000 rules", "git status", model.Allow).under(userRules(1000)),
	}
}

func excesses() (cases []*scenario) {
	for _, excess := range fixture.Excesses() {
		s := call(excess.Name, excess.Command, model.Ask).in(excess.Shell).under(excess.Policy)
		s.capped = true
		cases = append(cases, s)
	}
	return cases
}

// withClientRules gives the project the deny list of a careful user of Claude Code.
func withClientRules(s *scenario) *scenario {
	s.files = map[string]string{".claude/settings.json": `{"permissions": {"deny": [
		"Read(./.env)", "Read(./.env.*)", "Read(secrets/**)", "Read(~/.ssh/**)", "Read(**/*.pem)", "Edit(/db/**)",
		"Bash(sudo *)", "Bash(rm -rf *)", "Bash(curl:*)", "Bash(git push --force*)", ` +
		`"Bash(git reset:*)", "WebFetch"]}}`}
	return s
}

const noProduction = "[[rule]]\nid = 'no-production'\ntarget = '@production'\nverdict = 'deny'"

// withKubeconfig gives the user twenty clusters, each with its certificates.
func withKubeconfig(s *scenario) *scenario {
	var clusters, contexts, users strings.Builder
	certificate := strings.Repeat("QUJD", 625)
	for i := range 20 {
		fmt.Fprintf(&clusters, "- cluster:\n    certificate-authority-data: %s\n", certificate)
		fmt.Fprintf(&clusters, "    server: https://k%d.example.com\n  name: team-%[1]d\n", i)
		fmt.Fprintf(&contexts, "- context:\n    cluster: team-%d\n    user: team-%[1]d\n  name: team-%[1]d\n", i)
		fmt.Fprintf(&users, "- name: team-%d\n  user:\n    client-certificate-data: %s\n", i, certificate)
	}
	const layout = "clusters:\n%scontexts:\n%scurrent-context: team-19\nusers:\n%s"
	s.files = map[string]string{"../.kube/config": fmt.Sprintf(layout, &clusters, &contexts, &users)}
	return s
}

// userRules is a policy of n rules: on commands, on paths, on written content and on prompts.
func userRules(n int) string {
	selectors := []string{
		"command = \"git push remote%d\"\nverdict = \"deny\"",
		"command = \"deploy-%d --production\"\nverdict = \"ask\"",
		"writes = \"services/api%d/**/*.sql\"\nverdict = \"ask\"",
		"writes = \"**/*.go\"\ncontent = 'legacy\\.Call%d\\('\nverdict = \"deny\"",
		"prompt = '(?i)release %d\\b'\ninject = \"Read the release checklist first.\"",
	}
	var text strings.Builder
	for i := range n {
		const layout = "[[rule]]\nid = \"rule-%d\"\n%s\nreason = \"The team agreed on this; ask before you go on.\"\n\n"
		fmt.Fprintf(&text, layout, i, fmt.Sprintf(selectors[i%len(selectors)], i))
	}
	return text.String()
}
