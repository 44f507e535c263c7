package grammar

import "testing"

func TestAFlagAfterAnOperandMakesNoRead(t *testing.T) {
	const converter = `
		flags    = "-i|--info -q"
		operands = "edit*"
		form     = [{ args = ["-i"], kind = "read", operands = "name*" }]`
	c := catalogueOf(t, map[string]string{
		"convert":  converter,
		"permutes": converter + "\npermutes = true",
		"signal":   converter + "\nstyle = 'words'",
		"filter":   "kind = 'read'\nflags = '-c'\noperands = 'read? write?'",
		"show":     "kind = 'read'\nflags = '-c'\noperands = 'read*'",
	})
	const late = "a flag after an operand may not be taken as one"
	for _, test := range []struct{ line, roles, doubt string }{
		{"convert -i a", "name(a)", ""},
		{"convert -i a -q", "name(a)", ""},
		{"convert a -i", "edit(a)", late},
		{"convert -q a --info b", "edit(a) edit(b)", late},
		{"permutes a -i", "name(a)", ""},
		{"signal a -i", "edit(a) edit(-i)", "ordinary work"},
		{"filter a -c", "read(a)", late},
		{"show a -c", "read(a)", ""},
	} {
		cmd, reading := read(c, test.line)
		if got := roles(reading); got != test.roles || cmd.Doubt.Why != test.doubt {
			t.Errorf("%s: got %q and %q, want %q and %q", test.line, got, cmd.Doubt.Why, test.roles, test.doubt)
		}
	}
}
