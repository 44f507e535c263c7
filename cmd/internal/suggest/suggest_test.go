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
		{thrice("npm publish"), "[]"},
		{thrice("git push"), "[]"},
		{thrice("git push origin fix"), "[]"},
		{thrice("git commit -m wip && git push"), "[]"},
		{thrice("docker push acme/web"), "[]"},
		{thrice("gh pr create --fill"), "[]"},
		{thrice("curl -d a=b https://example.com"), "[]"},
		{thrice("scp a host:b"), "[]"},
		{thrice("aws s3 cp a s3://b"), "[]"},
		{thrice("make deploy"), "[]"},
		{thrice("npm run release:next"), "[]"},
		{thrice("go test ./release"), "[{go test ./release 3 []}]"},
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
		{thrice("make test > out.txt"), "[{make test 3 []}]"},
		{thrice("make test > ../out.txt"), "[]"},
		{varied("acme status"), "[{acme status * 3 []}]"},
		{varied("acme db users list"), "[{acme db users list * 3 []}]"},
		{varied("./tools/acme logs"), "[{./tools/acme logs * 3 []}]"},
		{varied("acme set status"), "[]"},
		{varied("acme secrets show"), "[]"},
		{varied("acme --force list"), "[]"},
		{varied("acme migrate"), "[]"},
		{thrice("ls"), "[]"},
	} {
		history := NewHistory()
		for _, command := range c.ran {
			r := audit.Record{
				Event: event.PreTool, Command: command, Shell: model.Bash, Verdict: model.Pass,
				Dir: "/home/nobody/project",
			}
			history.Add(r)
			r.Event = event.PostTool
			history.Add(r)
		}
		var shown []string
		for _, s := range history.Suggest([]string{"HOME=/home/nobody"}, 3) {
			shown = append(shown, fmt.Sprintf("{%s %d %v}", s.Entry, s.Saves, s.Lifts))
		}
		if got := fmt.Sprint(shown); got != c.want {
			t.Errorf("%q: got %s, want %s", c.ran, got, c.want)
		}
	}
}
