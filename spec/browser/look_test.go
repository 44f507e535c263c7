//go:build e2e

package browser

import (
	"strings"
	"testing"
	"time"
)

var backgrounds = map[string]string{"light": "rgb(245, 246, 248)", "dark": "rgb(14, 17, 23)"}

const background = `getComputedStyle(document.body).backgroundColor`

// workingDay is a made-up log.
func workingDay() string {
	calls := [][4]string{
		{"allow", "git diff --stat"},
		{"allow", "rg -n 'applyCoupon' src | head -20"},
		{"pass", "npm install stripe"},
		{"ask", "cat ~/.aws/credentials", "secret.read", "This shows a secret in the conversation."},
		{"allow", "cat src/cart.ts"},
		{"pass", "npm test"},
		{"allow", "git log --oneline -5"},
		{
			"deny", "git status -s && git push --force origin cart", "git.push-force",
			"This overwrites the remote's history. Use `git push --force-with-lease` on a feature branch.",
		},
		{"allow", "ls src/checkout"},
	}
	var log strings.Builder
	start := time.Date(2026, 3, 2, 9, 0, 0, 0, time.UTC)
	for n := range 40 * len(calls) {
		c := calls[n%len(calls)]
		if c[2] != "" && n%11 > 1 && n < 39*len(calls) {
			c = calls[0]
		}
		log.WriteString(logLine(n, start.Add(time.Duration(n)*time.Minute), "/home/dev/shop", c[0], c[1], c[2], c[3]))
	}
	return log.String()
}

func TestEveryViewInBothSchemesAndNarrow(test *testing.T) {
	d := newDesk(test)
	d.write("draft.txt", "A line that is long enough to need more room than a narrow window has for it.\n")
	d.offer("rm draft.txt")
	d.write("draft.txt", "")
	d.write(auditLog, workingDay())
	t := d.open("")
	t.resize(1180, 730)
	t.click("#decisions li:nth-child(2) button")
	t.sees("#decision .tree", "git push")
	t.value(`find("#project").textContent = "/home/dev/shop"`)
	t.shoot("ui")
	for scheme, colour := range backgrounds {
		t.prefer(scheme)
		t.until(background, colour)
	}
	t.prefer("dark")
	t.shoot("dark")
	t.resize(360, 740)
	for view, landmark := range map[string]string{
		"activity": "#decisions button", "undo": "#snapshot pre", "try": "#samples button",
		"policy": "#rule-list select", "status": "#health li",
	} {
		t.click(`nav [href="#` + view + `"]`)
		t.element(landmark)
		excess := t.value(`document.documentElement.scrollWidth - document.documentElement.clientWidth`)
		if excess != "0" {
			d.Errorf("%s is %s pixels too wide", view, excess)
		}
		t.shoot("narrow-" + view)
	}
}

func TestReport(test *testing.T) {
	d := newDesk(test)
	d.wantIn(d.run("shellgate", "report"), "shellgate-report.html")
	address := "file://" + d.project + "/shellgate-report.html"
	d.browse(address).sees("#period", "No decisions yet")

	start := time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)
	log := logLine(0, start, d.project, "allow", "ls", "", "")
	for n := range 12 {
		log += logLine(1+n, start, d.project, "ask", "git reset --hard", "git.reset-hard", "Run `git stash` first.")
	}
	d.write(auditLog, log+logLine(13, start.AddDate(0, 0, 2), markup, "deny", markup, "odd", markup))
	d.run("shellgate", "report")
	t := d.browse(address)
	t.sees("strong", "1,0,12,1")
	t.sees("#refusals .command", markup)
	count := func(selector string) string { return "`=${document.querySelectorAll('" + selector + "').length}.`" }
	t.until(count("#planted, [src], [href]"), "=0.")
	t.until(count(".period"), "=3.")
	t.until(count("#refusals .row"), "=8.")
	t.shoot("report")
	t.click("#refusals button")
	t.until(count("#refusals .row"), "=13.")
	t.enter("#search", "STASH reset")
	t.sees("#refusals .count", "12 of 13")
	t.choose("#verdict", "deny")
	t.sees("#refusals", "Nothing matches")
	for scheme, colour := range backgrounds {
		t.prefer(scheme)
		t.until(background, colour)
	}
}
