package suggest

import (
	"fmt"
	"testing"

	"github.com/shellgate/shellgate/hook/audit"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

func TestSuggestions(t *testing.T) {
	thrice := func(command string) []string { return []string{command, command, command} }
	varied := func(start string) []string { return []string{start + " a", start + " b", start + " c"} }
	for _, c := range []struct {
		ran  []string
		want string
	}{
		{thrice("make test"), "[{make test 3 []}]"},
		{thrice("make test")[:2], "[]"},
		{thrice("cd web && timeout 60 npm run lint | tail"), "[{npm run lint 3 []}]"},
		{thrice("make a && make b"), "[{make a 3 []} {make b 3 []}]"},
		{thrice("go test ./..."), "[{go test ./... 3 []}]"},
		{thrice("python3 manage.py check"), "[{python3 manage.py check 3 []}]"},
		{thrice("npm publish"), "[{npm publish 3 [package.publish]}]"},
		{thrice("git push --force origin fix"), "[]"},
		{varied("go test"), "[{go test * 3 []}]"},
		{varied("npx jest"), "[{npx jest * 3 []}]"},
		{[]string{"git commit -m 'a b'", "git commit -m 'c d'", "git commit -am 'e f'"}, "[{git commit * 3 []}]"},
		{[]string{"make a && make x", "make a && make y", "make a && make z"}, "[]"},
		{varied("make test"), "[]"},
		{varied("python3"), "[]"},
		{varied("python3 -m pytest"), "[]"},
		{varied("node"), "[]"},
		{varied("rm -r"), "[]"},
		{thrice("bash run.sh"), "[]"},
		{thrice("sudo make install"), "[]"},
		{thrice("ssh host make"), "[]"},
		{thrice("python3 -c 'print(1)'"), "[]"},
		{thrice("rm *.o"), "[]"},
		{thrice("rm -rf /"), "[]"},
		{thrice("make test > out.txt"), "[]"},
		{thrice("ls"), "[]"},
	} {
		history := NewHistory()
		for _, command := range c.ran {
			r := audit.Record{Event: event.PreTool, Command: command, Shell: model.Bash, Dir: "/home/nobody/project", Verdict: model.Pass}
			history.Add(r)
			r.Event = event.PostTool
			history.Add(r)
		}
		if got := fmt.Sprint(history.Suggest([]string{"HOME=/home/nobody"}, 3)); got != c.want {
			t.Errorf("%q: got %s, want %s", c.ran, got, c.want)
		}
	}
}
