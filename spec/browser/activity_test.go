//go:build e2e

package browser

import (
	"encoding/csv"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"
)

const markup = `echo '</script><!--<b id="planted">/*script*/</b>' &amp;`

// logLine is a made-up decision. A refusal names a rule.
func logLine(n int, at time.Time, project, verdict, command, rule, reason string) string {
	rules := ""
	if rule != "" {
		rules = fmt.Sprintf(`{"id":%q,"verdict":%q,"mode":"enforce","layer":"built-in","reason":%q}`,
			rule, verdict, reason)
	}
	return fmt.Sprintf(`{"version":1,"id":"7k2m9x%06d","time":%q,"event":"PreToolUse","client":"claude",`+
		`"session":"talk-%d","cwd":%q,"project":%[4]q,"tool":"Bash","shell":"bash","command":%q,"verdict":%q,`+
		`"fingerprint":"0","rules":[%s]}`+"\n", n, at.Format(time.RFC3339), n%4, project, command, verdict, rules)
}

func (t tab) download(selector string) string {
	t.Helper()
	wait := t.browser().Timeout(patience).WaitDownload(t.project)
	t.click(selector)
	name := wait().GUID
	return t.read(filepath.Base(name))
}

func TestActivityByKeyboard(test *testing.T) {
	const forced = "git status && git push --force origin main"
	const password = "hunter2hunter2"
	d := newDesk(test)
	d.offer("mysql -u root -p" + password)
	d.offer(markup)
	d.offer("=cmd|calc")
	t := d.open("")
	t.sees("#decisions", markup)
	d.wantIn(d.offer(forced), "git.push-force")
	t.sees("#decisions", forced)

	t.tabTo("#decisions button")
	t.press(input.ArrowDown, input.ArrowUp, input.Enter)
	t.sees("#decision .tree", "git status")
	t.sees("#decision", "git.push-force")
	t.shoot("activity")
	t.tabTo("#grant")
	t.press(input.Enter)
	t.sees("#news", "Granted once")
	if answer := d.offer(forced); strings.Contains(answer, `"deny"`) {
		d.Error("the grant has no effect:", answer)
	}
	d.wantIn(d.offer(forced), `"deny"`)

	exported := t.download("#export-csv")
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(exported, "\ufeff"))).ReadAll()
	d.must(err)
	if rows[2][3] != markup || rows[3][3] != "'=cmd|calc" {
		d.Errorf("got %q", rows)
	}
	if all := exported + t.value("document.body.innerHTML"); strings.Contains(all, password) {
		d.Error("the password is shown")
	}
	d.wantIn(t.value(`document.querySelector("#planted")`), "null")

	t.tabTo("#start-rule")
	t.press(input.Enter)
	t.until(`document.activeElement.value`, `command = "git push --force origin main"`)
	t.sees("#remarks", "No faults")
	t.tabTo("#save")
	t.press(input.Enter)
	t.sees("#news", "Saved")
	d.wantIn(d.offer(forced), "my-rule-")

	// The draft's own advice must work.
	loosened := strings.NewReplacer(`"deny"`, `"allow"`, "# overrides", "overrides")
	t.enter("#editor", loosened.Replace(d.read(userPolicy)))
	t.click("#save")
	t.until(`find("#save").disabled`, "true")
	d.wantIn(d.offer(forced), `"allow"`)
}

func TestAHundredThousandLines(test *testing.T) {
	d := newDesk(test)
	var log strings.Builder
	start := time.Now().Add(-100_000*time.Minute + 30*time.Second)
	for n := range 100_000 {
		project, verdict := []string{"/home/dev/shop", "/home/dev/blog"}[n%2], "allow"
		if n%1000 == 0 {
			verdict = "deny"
		}
		at := start.Add(time.Duration(n) * time.Minute)
		log.WriteString(logLine(n, at, project, verdict, fmt.Sprint("cat f", n, ".go"), "", ""))
	}
	d.write(auditLog, log.String()+"{damaged\n")
	t := d.open("")
	t.sees("#chosen", "1–50 of 100,000 · live · 1 unreadable line")
	t.click("#older")
	t.sees("#decisions li:first-child", "cat f99949.go")
	t.choose("#projects", "/home/dev/shop")
	t.sees("#chosen", "1–50 of 50,000")
	t.choose("#conversations", "talk-0")
	t.sees("#chosen", "of 25,000")
	t.click("#only-deny")
	t.sees("#chosen", "of 100 ")
	if lines := strings.Count(t.download("#export-jsonl"), `"verdict":"deny"`); lines != 100 {
		d.Errorf("exported %d lines", lines)
	}
	t.enter("#search", "CAT f7000.go")
	t.sees("#chosen", "1–1 of 1 ")
	t.choose("#period", "24")
	t.sees("#decisions", "Nothing matches")
}
