//go:build e2e

package browser

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
)

func TestUndo(test *testing.T) {
	const secret = "Zx81kQp0vLm4Tq77"
	d := newDesk(test)
	d.write("notes/plan.md", "# Plan\nShip the cart on Friday.\n")
	d.write("notes/ideas.md", "Gift cards\n")
	d.write("notes/.env", "API_KEY="+secret+"\n")
	d.offer("rm -rf notes")
	d.must(os.RemoveAll(filepath.Join(d.project, "notes")))
	d.write("notes/plan.md", "# Plan\nTODO\n")

	t := d.open("")
	t.click("#decisions button")
	t.click("#see-saved")
	t.sees("#snapshots", "rm -rf notes")
	t.sees("#snapshot pre .allow", "+Ship the cart on Friday.")
	t.sees("#snapshot pre .deny", "-TODO")
	t.until(`document.querySelectorAll("#snapshot details > :not(summary)").length`, "3")
	if strings.Contains(t.value("document.body.innerHTML"), secret) {
		d.Error("the secret is shown")
	}
	t.click(`#snapshot input[value$="plan.md"]`)
	t.shoot("undo")
	t.click("#restore-chosen")
	t.sees("#snapshots", "What a restore replaced")
	plan, ideas := d.read("notes/plan.md"), d.read("notes/ideas.md")
	if !strings.Contains(plan, "Friday") || ideas != "" {
		d.Errorf("got %q and %q", plan, ideas)
	}
	t.until(`document.querySelectorAll("#snapshot input").length`, "2")
	t.click("#restore-all")
	t.sees("#snapshot", "Nothing differs")
	d.wantIn(d.read("notes/.env"), secret)
}

func TestTry(test *testing.T) {
	d := newDesk(test)
	d.write(userPolicy, `[[rule]]
id = "no-deploy"
command = "acme deploy"
branch = "main"
verdict = "deny"
reason = "Deploy from CI."

[[rule]]
id = "no-friday"
event = "UserPromptSubmit"
prompt = "friday"
verdict = "deny"
reason = "Wait for Monday."
`)
	t := d.open("#try")
	for _, c := range []struct{ kind, name, text, want string }{
		{"powershell", "", "Get-ChildItem | Select-Object Name", "Approved"},
		{"edit", ".git/hooks/pre-commit", "exit 0", "You are asked first"},
		{"tool", "mcp__postgres__query", `{"sql": `, "must be a JSON object"},
		{"prompt", "", "ship it on friday", "Wait for Monday."},
		{"tool", "Read", `{"file_path": "~/.ssh/id_rsa"}`, "secret."},
		{"bash", "", "git log | head && sudo acme deploy", "Deploy from CI."},
	} {
		t.click("#kind-" + c.kind)
		if c.name != "" {
			t.enter("#try-name", c.name)
		}
		t.enter("#try-text", c.text)
		t.sees("#tried", c.want)
	}
	t.sees("#tried .tree", "└ acme deploy")
	t.sees("#tried .tree", "denysudo acme deployby what it runs")
	t.sees("#tried .key", "branch: yes")
	t.shoot("try")
	t.click("#keep")
	t.sees("#remarks", "No faults")
	t.click("#save")
	t.sees("#news", "Saved")
	d.wantIn(d.read(projectPolicy), `deny = ["git log | head && sudo acme deploy"]`)

	t.click(`nav [href="#try"]`)
	t.click("#kind-prompt")
	t.enter("#try-text", "on friday")
	t.sees("#tried", "Wait for Monday.")
	t.click("#keep")
	t.until(`find("#editor").value`, `{ prompt = "on friday" }`)
	t.click("#save")
	t.until(`find("#save").disabled`, "true")
	d.wantIn(d.read(projectPolicy), "on friday")
	d.run("shellgate", "validate")
	if log := d.read(auditLog); log != "" {
		d.Error("a try was logged:", log)
	}
}

func TestPolicyEditor(test *testing.T) {
	d := newDesk(test)
	d.write(userPolicy, "\ufeff# Mine\r\nversion = 1\r\n")
	d.offer("acme deploy")
	d.offer("ls")
	t := d.open("#policy")
	t.until(`find("#editor").value`, "# Mine")
	t.enter("#editor", "\ufeff# Mine\nversion = 1\ndenny = [\"acme deploy\"]\n")
	t.sees("#gutter .deny", "3")
	t.shoot("policy-fault")
	t.click("#save")
	t.sees("#news", "Nothing was saved")
	t.click("#news button")

	const typed = "\ufeff# Mine\nversion = 1\ndeny  =  [ 'acme deploy' ]   # ünusual\n"
	t.enter("#editor", typed)
	t.click("#show-flips")
	t.sees("#flips", "1 of 2 past calls would flip")
	t.sees("#flips li", "pass → denyacme deploy")
	t.shoot("policy-flips")

	d.write(userPolicy, "# Theirs\r\n")
	t.click("#save")
	t.sees("#conflict", "# Theirs")
	d.wantIn(d.read(userPolicy), "# Theirs")
	t.click("#overwrite")
	t.sees("#news", "Saved")
	if got := d.read(userPolicy); got != strings.ReplaceAll(typed, "\n", "\r\n") {
		d.Errorf("saved %q", got)
	}
}

func TestNewFiles(test *testing.T) {
	d := newDesk(test)
	d.offer("acme status")
	d.sendCall("PreToolUse", "Write", `{"file_path": "db/1.sql", "content": "select 1"}`)
	d.sendCall("PreToolUse", "mcp__shop__refund", `{"order": 7}`)
	t := d.open("#policy")
	t.sees("#file-state", "made when you save")
	start := func(place, name string) {
		t.choose("#new-place", place)
		t.enter("#new-name", name)
		t.press(input.Enter)
	}
	t.click("#new-file")
	start("project rules", "../../escape")
	t.sees("#news", "is no name")
	t.shoot("policy-new")
	t.click("#news button")
	start("project rules", "team")
	t.sees("#file-state", ".shellgate/rules/team.toml")
	t.enter("#editor", `paths.protected = ["db/**"]
rule = [{ id = "no-refund", tool = "mcp__shop__*", verdict = "deny", reason = "Leave it to support." }]`)
	t.click("#show-flips")
	t.sees("#flips", "2 of 3 past calls would flip")
	t.sees("#flips li", "pass → askWrite db/1.sql")
	t.sees("#flips li", "pass → denymcp__shop__refund")
	t.click("#save")
	t.sees("#trust", "Trusted as it is")
	d.wantIn(d.read(".shellgate/rules/team.toml"), "no-refund")

	t.click("#new-file")
	start("user programs", "acme.toml")
	t.sees("#file-state", "programs/acme.toml")
	t.enter("#editor", "about = 'Ours'\n[[sub]]\nname = 'status'\nkind = 'read'\n")
	t.click("#show-flips")
	t.sees("#flips li", "pass → allowacme status")
	t.click("#save")
	t.sees("#news", "programs/acme.toml")
	d.wantIn(d.offer("acme status"), `"allow"`)
}

func TestModesAndTrust(test *testing.T) {
	d := newDesk(test)
	d.write(projectPolicy, `allow = ["acme plan"]`)
	t := d.open("#policy")
	t.sees("#trust", "acme plan")
	d.write(projectPolicy, `allow = ["acme plan", "acme deploy"]`)
	t.click("#give-trust")
	t.sees("#news", "nothing was trusted")
	t.sees("#trust", "acme deploy")
	if answer := d.offer("acme plan"); strings.Contains(answer, `"allow"`) {
		d.Error("it is trusted unseen:", answer)
	}
	t.click("#give-trust")
	t.sees("#trust", "Trusted as it is")
	d.wantIn(d.offer("acme plan"), `"allow"`)
	t.click("#revoke-trust")
	t.sees("#trust", "Not trusted yet")

	t.enter("#rule-search", "git.reset-hard")
	t.choose(`[id="mode-git.reset-hard"]`, "warn")
	t.sees("#news", "git.reset-hard is set to warn")
	d.wantIn(d.read(userPolicy), `"git.reset-hard" = "warn"`)
	t.until(`find("#rule-list select").value`, "warn")
	t.shoot("policy-rules")
}

func TestStatus(test *testing.T) {
	d := newDesk(test)
	t := d.open("")
	t.sees("#welcome", "shellgate install")
	t.sees("#health", "not installed")
	t.shoot("welcome")

	d.run("shellgate", "install")
	for _, command := range []string{"go test ./...", "acme plan", "acme plan", "acme plan"} {
		d.offer(command)
		d.send("PostToolUse", command)
	}
	d.write(userPolicy, "[gates]\nuse = [\"test-before-push\"]\n")
	d.run("shellgate", "off", "git.reset-hard", "--project", "--for", "5m")
	t.click("#recheck")
	t.sees("#switches", "git.reset-hard")
	t.sees("#gates", "test-before-push")
	t.sees("#savings", "would have saved 1 of 4 prompts")
	d.wantIn(t.value(`[find("#welcome").hidden, /not installed/.test(find("#health").textContent)]`), "true,false")
	t.shoot("status")
	t.click("#savings li button")
	t.sees("#news", "Added to")
	d.wantIn(d.offer("acme plan"), `"allow"`)
	t.click("#approve")
	t.sees("#savings", "is on")
	d.wantIn(d.read(userPolicy), `approve = "work"`)
}
