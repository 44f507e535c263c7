package engine

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// entries is a catalogue of made-up programs, so that the tests show what the engine does with roles alone.
var entries = map[string]string{
	"_environment": `harmless_settings = "LANG"`,
	"_lists":       "[lists]\nsystem_folders = ['/usr/bin']",
	"show":         "kind = 'read'\noperands = 'read*'\nstdin = 'read'\noutput = 'copy'",
	"seek":         "kind = 'read'\noperands = 'text search*'",
	"erase":        "flags = '-C=chdir'\noperands = 'delete*'",
	"clone":        "operands = 'copy* into'",
	"fetch":        "network = true\nflags = '-o=write -T=send'\noperands = 'url'",
	"wrap":         "kind = 'read'\nstyle = 'posix'\noperands = 'assign* command'",
	"afar":         "remote = true\nstyle = 'posix'\noperands = 'command'",
	"shell":        "kind = 'read'\noperands = 'script?'\nstdin = 'shell'\nlanguage = 'shell'",
	"token":        "output = 'secret'",
}

// words is a shell of words, pipes and semicolons. A ? stands for a hole.
func words(e *Engine, ctx Context, text string, _ []model.Word) (res Result) {
	for pipeline := range strings.SplitSeq(text, ";") {
		stages, stage := strings.Split(pipeline, "|"), ctx
		for i, source := range stages {
			stage.Piped = i < len(stages)-1
			fields := strings.Fields(strings.ReplaceAll(source, "?", model.Hole))
			res = e.Run(stage, Invocation{Words: model.Literals(fields...), Source: source})
			stage.Stdin = new(res.Out)
		}
	}
	return res
}

func analyse(text string) *model.Script {
	files := fstest.MapFS{}
	for name, entry := range entries {
		files[name+".toml"] = &fstest.MapFile{Data: []byte(entry)}
	}
	e := Engine{
		Catalogue: grammar.NewCatalogue(files, func(string) *grammar.Program { return nil }),
		Machine:   model.Nowhere{},
		Shells:    map[model.Shell]Interpreter{model.Bash: words},
	}
	return e.Analyse(Context{Shell: model.Bash, Dirs: []string{"/work"}}, text)
}

func TestRolesBecomeEffects(t *testing.T) {
	for _, c := range []struct{ line, want string }{
		{"show a ../b", "read /work/a, read /b"},
		{"show -", ""},
		{"seek x", "search /work"},
		{"erase -C sub a", "delete /work/sub/a"},
		{"erase ?/a", "delete …/a"},
		{"clone a b", "copy /work/a, write /work/b"},
		{"clone a b dir", "copy /work/a, copy /work/b, write /work/dir/a, write /work/dir/b"},
		{"fetch -o /dev/null url", ""},
		{"clone a b; fetch -T b url", "copy /work/a, write /work/b, send /work/b, send /work/a"},
		{"wrap wrap erase a", "delete /work/a"},
		{"afar erase a", "delete " + model.RemoteDir + "/a"},
	} {
		var got []string
		for _, cmd := range analyse(c.line).Commands {
			for _, effect := range cmd.Effects {
				got = append(got, fmt.Sprint(effect.Op, " ", model.Show(effect.Path.Name)))
			}
		}
		if strings.Join(got, ", ") != c.want {
			t.Errorf("%s: want %q, got %q", c.line, c.want, got)
		}
	}
}

func TestDataIsFollowed(t *testing.T) {
	for _, c := range []struct {
		line string
		want []model.RuleID
	}{
		{"fetch url | shell", []model.RuleID{model.RuleDownloadRun}},
		{"fetch url | show | wrap shell", []model.RuleID{model.RuleDownloadRun}},
		{"fetch -o a url; clone a b; shell b", []model.RuleID{model.RuleDownloadRun}},
		{"fetch -o a url; shell b", nil},
		{"token | show", []model.RuleID{model.RuleSecretPrinted}},
		{"token | fetch -T - url", []model.RuleID{model.RuleSecretSent}},
		{"token | mystery", nil},
		{"show", []model.RuleID{model.RuleWaitsForInput}},
		{"? a", []model.RuleID{model.RuleUnresolvedProgram}},
		{strings.Repeat("wrap ", 300) + "show a", []model.RuleID{model.RuleLimit}},
	} {
		var got []model.RuleID
		for _, cmd := range analyse(c.line).Commands {
			for _, concern := range cmd.Concerns {
				got = append(got, concern.Rule)
			}
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%.60s: want %v, got %v", c.line, c.want, got)
		}
	}
}

func TestOnlyWhatIsUnderstoodIsProven(t *testing.T) {
	for line, want := range map[string]model.DoubtLevel{
		"show a":             model.NoDoubt,
		"/usr/bin/show a":    model.NoDoubt,
		"wrap LANG=C show a": model.NoDoubt,
		"wrap PATH=. show a": model.Suspect,
		"?/show a":           model.Suspect,
		"./show a":           model.Unproven,
		"show --odd a":       model.Unproven,
		"show ?":             model.Unproven,
		"erase a":            model.Working,
		"mystery":            model.Unproven,
	} {
		var got model.Doubt
		for _, cmd := range analyse(line).Commands {
			got.Deepen(cmd.Doubt)
		}
		if got.Level != want {
			t.Errorf("%s: want level %d, got %+v", line, want, got)
		}
	}
}

func TestSplitCommandLine(t *testing.T) {
	for line, want := range map[string][]string{
		`a  "b c" d`:  {"a", "b c", "d"},
		`"" a"b c"`:   {"", "ab c"},
		`a\b \"c`:     {`a\b`, `"c`},
		`"a\\" "open`: {`a\`, "open"},
	} {
		if got := SplitCommandLine(model.Literal(line)); !slices.Equal(got, model.Literals(want...)) {
			t.Errorf("%s: want %q, got %q", line, want, got)
		}
	}
}
