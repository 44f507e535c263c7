//go:build e2e

package browser

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/launcher"
	"github.com/go-rod/rod/lib/proto"
)

const patience = 45 * time.Second

var (
	chromium     *rod.Browser
	closeBrowser = func() {}
)

func (d *desk) browser() *rod.Browser {
	d.Helper()
	if chromium != nil {
		return chromium
	}
	program, err := exec.LookPath("chromium")
	d.must(err)
	home, err := os.MkdirTemp("", "chromium")
	d.must(err)
	starter := launcher.New().Bin(program).Leakless(false).UserDataDir(home).NoSandbox(os.Geteuid() == 0).
		Env("HOME="+home, "PATH="+os.Getenv("PATH"), "TZ=UTC", "LANG=en_US.UTF-8").
		Set("hide-scrollbars").Set("disable-gpu").Set("disable-quic").
		Set("disable-background-networking").Set("disable-component-update").
		Set("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
	address, err := starter.Launch()
	d.must(err)
	chromium = rod.New().ControlURL(address).NoDefaultDevice()
	d.must(chromium.Connect())
	closeBrowser = func() {
		_ = chromium.Close() // It may have crashed.
		starter.Cleanup()
	}
	return chromium
}

// tab is one open page. A script's error, or a breach of the content policy, fails its test.
type tab struct {
	*desk
	page *rod.Page
}

func (d *desk) browse(address string) tab {
	d.Helper()
	page, err := d.browser().Page(proto.TargetCreateTarget{})
	d.must(err)
	t := tab{d, page}
	_, err = page.EvalOnNewDocument(`window.faults = [];
		addEventListener("error", (e) => faults.push(e.message));
		addEventListener("unhandledrejection", (e) => e.reason.name === "Error" || faults.push(e.reason.stack));
		addEventListener("securitypolicyviolation", (e) => faults.push(e.violatedDirective));`)
	d.must(err)
	d.Cleanup(func() {
		if faults := t.value(`faults.join("\n")`); faults != "" {
			d.Error(faults)
		}
		_, _ = proto.TargetCloseTarget{TargetID: page.TargetID}.Call(chromium) // It goes with the browser in any case.
	})
	t.resize(1280, 800)
	t.prefer("light")
	d.must(page.Navigate(address))
	d.must(page.WaitLoad())
	return t
}

func (t tab) resize(width, height int) {
	t.must(t.page.SetViewport(&proto.EmulationSetDeviceMetricsOverride{Width: width, Height: height}))
}

func (t tab) prefer(scheme string) {
	features := []*proto.EmulationMediaFeature{{Name: "prefers-color-scheme", Value: scheme}}
	t.must(proto.EmulationSetEmulatedMedia{Features: features}.Call(t.page))
}

// value gives what a script's expression comes to, as text.
func (t tab) value(expression string) string {
	t.Helper()
	result, err := t.page.Timeout(patience).Eval(`() => String(` + expression + `)`)
	t.must(err)
	return result.Value.Str()
}

func (t tab) until(expression, part string) {
	t.Helper()
	for start := time.Now(); !strings.Contains(t.value(expression), part); time.Sleep(50 * time.Millisecond) {
		if time.Since(start) > patience {
			t.Fatalf("want %q in %s; the page reads:\n%s", part, expression, t.value("document.body.innerText"))
		}
	}
}

// sees waits until an element shows a text.
func (t tab) sees(selector, text string) {
	t.Helper()
	shown := "[...document.querySelectorAll(`" + selector + "`)].filter((n) => n.checkVisibility())"
	t.until(shown+".map((n) => n.textContent)", text)
}

func (t tab) element(selector string) *rod.Element {
	t.Helper()
	t.until("document.querySelector(`"+selector+"`)?.checkVisibility()", "true")
	element, err := t.page.Timeout(patience).Element(selector)
	t.must(err)
	return element
}

func (t tab) click(selector string) {
	t.Helper()
	t.must(t.element(selector).Click(proto.InputMouseButtonLeft, 1))
}

// enter replaces a field's text.
func (t tab) enter(selector, text string) {
	t.Helper()
	field := t.element(selector)
	t.must(field.SelectAllText())
	t.must(field.Input(text))
}

func (t tab) choose(selector, value string) {
	t.Helper()
	t.must(t.element(selector).Select([]string{`[value="` + value + `"]`}, true, rod.SelectorTypeCSSSector))
}

func (t tab) press(keys ...input.Key) {
	t.Helper()
	t.must(t.page.Keyboard.Type(keys...))
}

// tabTo presses Tab until an element has the focus.
func (t tab) tabTo(selector string) {
	t.Helper()
	t.element(selector)
	for range 100 {
		if t.value("document.activeElement.matches(`"+selector+"`)") == "true" {
			return
		}
		t.press(input.Tab)
	}
	t.Fatal("the keyboard does not reach", selector)
}

func (t tab) shoot(name string) {
	t.Helper()
	if folder := os.Getenv("SCREENSHOTS"); folder != "" {
		image, err := t.page.Screenshot(false, nil)
		t.must(err)
		t.must(os.WriteFile(filepath.Join(folder, name+".png"), image, 0o600))
	}
}
