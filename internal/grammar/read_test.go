package grammar

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/shellgate/shellgate/internal/model"
)

// catalogueOf makes a catalogue of TOML texts, with its aliases indexed as the build would.
func catalogueOf(t *testing.T, entries map[string]string) *Catalogue {
	t.Helper()
	files := fstest.MapFS{}
	for name, text := range entries {
		files[name+".toml"] = &fstest.MapFile{Data: []byte(text)}
	}
	index, err := NewCatalogue(files, func(string) *Program { return nil }).Aliases()
	if err != nil {
		t.Fatal(err)
	}
	return NewCatalogue(files, func(name string) *Program {
		if alias, ok := index[name]; ok {
			return &Program{Like: alias.Of, Prefix: alias.Prefix}
		}
		return nil
	})
}

// read reads a line of plain words, in which % stands for text that is not resolved.
func read(c *Catalogue, line string) (*model.Command, Reading) {
	words := model.Literals(strings.Fields(strings.ReplaceAll(line, "%", model.Hole))...)
	p, name, prefix := c.Find(strings.TrimSuffix(words[0].Text, ".exe"))
	cmd := &model.Command{Program: name, Typed: words[0].Text, Args: words[1:], Known: p != nil, Shell: model.Bash}
	return cmd, c.Read(p, cmd, append(model.Literals(prefix...), cmd.Args...), nil)
}

func roles(reading Reading) string {
	var parts []string
	for _, arg := range reading.Args {
		words := append([]model.Word{arg.Word}, arg.Rest...)
		parts = append(parts, fmt.Sprintf("%s(%s)", arg.Role, model.JoinWords(words, " ").Text))
	}
	return strings.Join(parts, " ")
}

func TestStylesGiveWordsTheirRoles(t *testing.T) {
	const reader = `
		kind     = "read"
		operands = "read*"
		flags    = "-a|--all -f= -o|--output=write --color=? --pair=text,read -NUM !--run"`
	c := catalogueOf(t, map[string]string{
		"gnu":   reader,
		"posix": reader + "\nstyle = 'posix'",
		"go":    reader + "\nstyle = 'go'",
		"bare":  reader + "\nstyle = 'bare'",
		"win":   "kind = 'read'\nstyle = 'windows'\nflags = '/s /q /log=write'\noperands = 'read*'",
		"get":   "kind = 'read'\nstyle = 'powershell'\nflags = '-Path=read -Tail= -Raw'\npositions = '-Path'",
		"wrap":  "kind = 'read'\nflags = '-n='\noperands = 'assign* command'",
		"copy":  "operands = 'copy* into'",
		"dd":    "pairs = 'if=read of=write'",
	})
	for _, test := range []struct{ line, roles, doubt string }{
		{"gnu -ao out in", "write(out) read(in)", ""},
		{"gnu in -oout", "write(out) read(in)", ""},
		{"gnu --output=out -- -a", "write(out) read(-a)", ""},
		{"gnu --color in", "read(in)", ""},
		{"gnu --pair k v in", "text(k) read(v) read(in)", ""},
		{"gnu -20 --no-all in", "read(in)", ""},
		{"gnu --outp out", "write(out)", "the flag --outp is abbreviated"},
		{"gnu -z in", "read(in)", "the flag -z is unknown"},
		{"gnu --run", "", "the flag --run can write or run something"},
		{"posix in -o out", "read(in) read(-o) read(out)", ""},
		{"go -output out in", "write(out) read(in)", ""},
		{"bare afo x out in", "text(x) write(out) read(in)", ""},
		{"win /S/q /LOG:out in", "write(out) read(in)", ""},
		{"win /home/in", "read(/home/in)", ""},
		{"get in -ta 5 -Raw", "text(5) read(in)", ""},
		{"wrap -n 5 A=b rm -n x", "text(5) assign(A=b) command(rm -n x)", ""},
		{"copy a b c", "copy(a) copy(b) into(c)", "ordinary work"},
		{"dd of=out if=in", "write(out) read(in)", "ordinary work"},
		{"other in", "", "the program is unknown"},
	} {
		cmd, reading := read(c, test.line)
		if got := roles(reading); got != test.roles || cmd.Doubt.Why != test.doubt {
			t.Errorf("%s: got %q and %q, want %q and %q", test.line, got, cmd.Doubt.Why, test.roles, test.doubt)
		}
	}
}

func TestSubcommandsFormsAndRules(t *testing.T) {
	c := catalogueOf(t, map[string]string{
		"_rules": `rule = [
			{ id = "hang.follow", verdict = "deny", reason = "shared" },
			{ id = "hang.follow", case = "watch", verdict = "deny", reason = "watching" }]`,
		"tool": `
			global = "-e|--env="
			info   = "--help"
			groups = "!delete *"
			sub    = [{ name = "** list|show", kind = "read", operands = "text*" }]
			caveat = [{ args = ["-e=local"], reason = "caveat" }]`,
		"tool/logs": `
			aliases = ["tail = -f"]
			flags   = "-f -w -l --check"
			form    = [{ args = ["--check"], kind = "read" }]
			rule    = [
				{ id = "hang.follow", args = ["-f"] },
				{ id = "hang.follow", case = "watch", args = ["-w"] },
				{ id = "hang.follow", args = ["-l", "!--check"], reason = "own" }]`,
	})
	for _, test := range []struct{ line, sub, outcome string }{
		{"tool -e dev vm disk list x", "vm disk list", "read"},
		{"tool delete list", "", "work"},
		{"tool logs", "logs", "work"},
		{"tool logs --check -l", "logs", "read"},
		{"tool logs -f", "logs", "deny: shared"},
		{"tool tail", "logs", "deny: shared"},
		{"tool logs -w", "logs", "deny: watching"},
		{"tool logs -l", "logs", "deny: own"},
		{"tool logs --help", "logs", "read"},
		{"tool show --env local", "show", "caveat"},
		{"tool show --env %", "show", "caveat"},
	} {
		cmd, reading := read(c, test.line)
		if sub, got := strings.Join(cmd.Sub, " "), outcome(cmd, reading); sub != test.sub || got != test.outcome {
			t.Errorf("%s: got %q and %q, want %q and %q", test.line, sub, got, test.sub, test.outcome)
		}
	}
}

func outcome(cmd *model.Command, reading Reading) string {
	switch {
	case len(cmd.Concerns) > 0:
		return cmd.Concerns[0].Verdict.String() + ": " + cmd.Concerns[0].Reason
	case len(reading.Caveats) > 0:
		return reading.Caveats[0].Reason
	case cmd.IsProven():
		return "read"
	}
	return "work"
}
