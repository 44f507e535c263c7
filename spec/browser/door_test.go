//go:build e2e

package browser

import (
	"fmt"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestTokenHostAndOrigin(test *testing.T) {
	d := newDesk(test)
	address, _ := d.serve("--no-open")
	parsed, err := url.Parse(address)
	d.must(err)
	d.wantIn(address, "http://127.0.0.1:")
	own, token := "http://"+parsed.Host, parsed.Query().Get("token")
	for name, c := range map[string]struct {
		method, address, secret, host, origin string
		want                                  int
	}{
		"the address":    {"GET", address, "", parsed.Host, "", 200},
		"no token":       {"GET", own, "", parsed.Host, "", 403},
		"another name":   {"GET", address, "", "example.com:" + parsed.Port(), "", 403},
		"an entry":       {"POST", own + "/api/enter", token, parsed.Host, own, 200},
		"a wrong token":  {"POST", own + "/api/enter", "x", parsed.Host, own, 403},
		"another origin": {"POST", own + "/api/enter", token, parsed.Host, "http://127.0.0.1:3000", 403},
		"no origin":      {"POST", own + "/api/enter", token, parsed.Host, "", 403},
		"no key":         {"POST", own + "/api/status/approve", "", parsed.Host, own, 403},
	} {
		request, err := http.NewRequest(c.method, c.address, strings.NewReader("{}"))
		d.must(err)
		request.Host = c.host
		request.Header.Set("Origin", c.origin)
		request.Header.Set("Authorization", "Bearer "+c.secret)
		response, err := http.DefaultClient.Do(request)
		d.must(err)
		d.must(response.Body.Close())
		d.wantIn(response.Header.Get("Content-Security-Policy"), "default-src 'none'")
		if response.StatusCode != c.want {
			d.Errorf("%s: got %s", name, response.Status)
		}
	}
	d.browse(own).sees("#closed", "This tab is locked")
	for _, command := range []string{"shellgate ui", "shellgate-ui --no-open"} {
		d.wantIn(d.offer(command), "self.switch")
	}
}

func TestTheBrowserIsStartedWithoutTheToken(test *testing.T) {
	d := newDesk(test)
	d.write("../bin/xdg-open", "#!/bin/sh\nprintf %s \"$1\" >opened\n")
	d.must(os.Chmod(filepath.Join(d.home, "bin/xdg-open"), 0o700))
	address, server := d.serve()
	for start := time.Now(); d.read("opened") == "" && time.Since(start) < patience; {
		time.Sleep(20 * time.Millisecond)
	}
	if home, _, _ := strings.Cut(address, "?"); d.read("opened") != home {
		d.Errorf("the browser was given %q", d.read("opened"))
	}
	_, token, _ := strings.Cut(address, "token=")
	process := fmt.Sprintf("/proc/%d/", server.Process.Pid)
	search := exec.Command("grep", "-rlF", token, d.home, process+"cmdline", process+"environ")
	if found, _ := search.Output(); search.ProcessState.ExitCode() != 1 {
		d.Errorf("the token is in %s", found)
	}

	t := d.browse(d.read("opened"))
	t.sees("#closed", "This tab is locked")
	t.shoot("locked")
	t.enter("#token", address)
	t.sees("#health", "not installed")
	d.must(t.page.Reload())
	t.sees("#health", "not installed")
	d.wantIn(t.value(`[location.search, sessionStorage.length, localStorage.length, document.cookie].join("|")`),
		"|0|0|")

	// So the address that a browser keeps in its history is of no use.
	second := d.browse(address)
	second.sees("#spent", "has been used")
	second.enter("#token", d.nextAddress())
	second.sees("#health", "not installed")
}

func TestAnOpenTabDoesNotKeepItAlive(test *testing.T) {
	d := newDesk(test)
	d.offer("ls")
	d.browser()
	address, server := d.serve("--no-open", "--idle", "6s")
	t := d.browse(address)
	t.sees("#decisions", "ls")
	t.sees("#closed", "The page has ended")
	d.must(server.Wait())
}
