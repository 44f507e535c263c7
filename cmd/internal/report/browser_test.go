//go:build e2e

package report

import (
	"html"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"
)

// The values of Chromium's preferredColorScheme.
const (
	dark  = "0"
	light = "1"
)

// evaluate loads a page in headless Chromium, and gives what a function body returns there.
func evaluate(t *testing.T, page, scheme, body string) string {
	t.Helper()
	home := t.TempDir()
	name := filepath.Join(home, "report.html")
	probe := `<script>
const all = (selector) => [...document.querySelectorAll(selector)];
const set = (selector, value) => { find(selector).value = value; find(selector).dispatchEvent(new Event("input", { bubbles: true })); };
document.title = (() => {` + body + `})();</script>`
	if err := os.WriteFile(name, []byte(page+probe), 0o600); err != nil {
		t.Fatal(err)
	}
	browser := exec.Command("chromium", "--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking",
		"--host-resolver-rules=MAP * ~NOTFOUND", "--blink-settings=preferredColorScheme="+scheme, "--dump-dom", "file://"+name)
	browser.Env = []string{"HOME=" + home, "PATH=" + os.Getenv("PATH"), "TZ=UTC", "LANG=en_US.UTF-8"}
	dom, err := browser.Output()
	if err != nil {
		t.Fatal("this test needs chromium on PATH:", err)
	}
	_, title, _ := strings.Cut(string(dom), "<title>")
	title, _, _ = strings.Cut(title, "</title>")
	return html.UnescapeString(title)
}

func TestInChromium(t *testing.T) {
	sample := samplePage(t)
	empty, err := (&Report{}).Page(time.Now())
	if err != nil {
		t.Fatal(err)
	}
	const background = `return getComputedStyle(document.body).backgroundColor`
	for name, c := range map[string]struct{ page, scheme, body, want string }{
		"figures": {sample, light, `return [...all("strong").map((n) => n.textContent), all(".period").length, all("#gates .row").length]`, "30,1,12,1,3,1"},
		"commands stay text": {
			sample, light,
			`return [find("#refusals .command").textContent === ` + strings.ReplaceAll(strconv.Quote(markup), "<", `\x3c`) + `, all("#planted, [src], [href]").length]`, "true,0",
		},
		"filter": {
			sample, light,
			`const rows = () => all("#refusals .row").length, seen = [rows()];
			find("#refusals button").click(); seen.push(rows());
			set("#verdict", "deny"); seen.push(rows());
			set("#verdict", ""); set("#search", "STASH reset"); seen.push(find("#refusals .count").textContent);
			set("#search", "nowhere"); seen.push(rows(), all("#rules .row").length);
			return seen`, "8,13,1,12 of 13,0,0",
		},
		"light": {sample, light, background, "rgb(245, 246, 248)"},
		"dark":  {sample, dark, background, "rgb(14, 17, 23)"},
		"empty": {string(empty), light, `return [find("#period").textContent, find("#refusals li").textContent]`, "No decisions yet,Nothing was refused."},
	} {
		if got := evaluate(t, c.page, c.scheme, c.body); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
