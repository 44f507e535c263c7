package catalogue_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/spec/fixture"
)

func TestStarterRules(t *testing.T) {
	// Each example is a file's extension and its text.
	// Credentials are made up, and put together here to keep scanners quiet.
	examples := map[string]struct{ refused, accepted []string }{
		"hard-coded-secret": {
			refused: []string{
				`py key = "AKIA` + `QWERTYUIOPASDFGH"`,
				`yml token: ghp` + `_a1B2c3D4e5F6g7H8i9J0k1L2`,
				`js const password = "xQ7f` + `K2pLm9Zr4TvB"`,
			},
			accepted: []string{
				`py key = "AKIAIOSFODNN7EXAMPLE"`,
				`py password = os.environ["PASSWORD"]`,
				`js const token = "your-token-goes-here"`,
			},
		},
		"skipped-test": {
			refused: []string{
				`ts it.skip("adds", () => {})`,
				"py @pytest.mark.skip(reason='later')",
				"go func TestA(t *testing.T) {\n\tt.Skip()",
				"rs #[ignore]",
			},
			accepted: []string{
				"py @pytest.mark.skipif(WINDOWS)",
				"go func TestA(t *testing.T) {\n\tif testing.Short() {\n\t\tt.Skip()",
				`md it.skip("adds")`,
			},
		},
		"focused-test": {
			refused:  []string{`js describe.only("a", f)`, `rb fit "adds" do`},
			accepted: []string{"js model.fit(x)", "js fit(model)"},
		},
		"empty-assertion": {
			refused:  []string{"py assert True", "ts expect(true).toBe(true)"},
			accepted: []string{"py assert True in flags", "ts expect(ok).toBe(true)"},
		},
		"swallowed-error": {
			refused: []string{
				"py except Exception:\r\n    pass\r\n",
				"js try { f() } catch (e) {}",
				"js f().catch(() => {})",
				"go if err != nil {\n}",
			},
			accepted: []string{
				"py except KeyError:\n    pass",
				"js try { f() } catch { /* It may be gone. */ }",
				"go if err != nil {\n\treturn err\n}",
			},
		},
		"silenced-types": {
			refused:  []string{"ts // @ts-ignore", "py x = f()  # type: ignore"},
			accepted: []string{"ts // @ts-expect-error", "py x = f()  # type: ignore[arg-type]"},
		},
		"silenced-linter": {
			refused:  []string{"js /* eslint-disable */", "py import a  # noqa", "go f() //nolint"},
			accepted: []string{"js // eslint-disable-next-line no-console", "py import a  # noqa: F401"},
		},
		"elided-code": {
			refused:  []string{"js // ... rest of the code", "py # ... existing methods ..."},
			accepted: []string{"py # The rest of the line is a comment.", "js f(...rest)"},
		},
		"unverified-tls": {
			refused:  []string{"py requests.get(url, verify=False)", "go c := tls.Config{InsecureSkipVerify: true}"},
			accepted: []string{"py requests.get(url, verify=bundle)"},
		},
		"debugger-left": {
			refused:  []string{"js debugger;", "py     breakpoint()"},
			accepted: []string{"js const debuggerURL = 1", "py def breakpoint():"},
		},
	}
	world := fixture.For(t)
	fixture.Must(t, world.SetPolicy("[starter]\nuse = '*'"))
	guard := hook.Open(world.Machine(), world.Project, world.Project)
	problems := guard.Validate(guard.Folders.Sources())
	if len(problems) > 0 || len(guard.Policy.Rules) != len(examples) {
		t.Fatalf("%d rules, with %v", len(guard.Policy.Rules), problems)
	}
	for name, texts := range examples {
		for _, example := range slices.Concat(texts.refused, texts.accepted) {
			extension, text, _ := strings.Cut(example, " ")
			written := event.File{Access: event.Write, Path: "a." + extension, Content: text}
			_, d := guard.Decide(event.FileCall(world.Project, written))
			refused := slices.Contains(texts.refused, example)
			if d.Verdict().Stops() != refused || refused && !strings.Contains(d.Reason(), "[starter."+name+"]") {
				t.Errorf("%s: %q: got %s %s", name, example, d.Verdict(), d.Reason())
			}
		}
	}
}
