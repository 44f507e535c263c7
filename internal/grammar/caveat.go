package grammar

import (
	"slices"
	"strings"
)

// Caveat says when a command that seems only to read is not approved: because of what lies on the disk, or because
// it may be another program. It holds for the subcommands below it too, and for help and version.
type Caveat struct {
	Args    Condition `toml:"args"`
	Found   []Place   `toml:"found"`   // it holds if one of these is there
	Missing []Place   `toml:"missing"` // it holds if one of these is not

	// These narrow Found.
	Stems     string   `toml:"stems"`     // patterns for what a place's first wildcard name is, up to its first dot
	Holding   []string `toml:"holding"`   // texts of which the file has one, in any letter case
	Committed bool     `toml:"committed"` // git tracks it, so that it came with the checkout

	Work   bool   `toml:"work"` // it holds for approved work, not only for a read
	Reason string `toml:"reason"`
}

// Place says where a file would be: "*.py" in the working folder, ".../Cargo.lock" there or in a folder above,
// and "$1", "$*" or "-i" where that operand or flag's value points. A path may go on from such a word:
// "$1/../hooks", or "$1/.../setup.cfg" to look upward from there.
type Place string

// Upward gives the name that is looked for in the working folder and in those above it.
func (p Place) Upward() (name string, ok bool) { return strings.CutPrefix(string(p), ".../") }

// Argument gives the operand or flag that the place starts at, and the path that follows it.
func (p Place) Argument() (name, rest string, ok bool) {
	name, rest, _ = strings.Cut(string(p), "/")
	return name, rest, namesOperands(name) || namesFlag(name)
}

// caveats lists those whose args may hold. Help and version create nothing, so no file is missed for them.
func (r *reader) caveats() (applying []*Caveat) {
	for level, p := range r.levels {
		for i := range p.Caveats {
			caveat := &p.Caveats[i]
			irrelevant := r.cmd.Info && len(caveat.Missing) > 0
			if !irrelevant && r.holds(caveat.Args, level) != No {
				applying = append(applying, caveat)
			}
		}
	}
	return applying
}

func (c *checker) caveat(caveat Caveat, flags flagSet) {
	c.condition(caveat.Args, flags)
	narrowed := caveat.Stems != "" || len(caveat.Holding) > 0 || caveat.Committed
	switch {
	case caveat.Reason == "":
		c.report("a caveat needs a reason")
	case len(caveat.Found) > 0 && len(caveat.Missing) > 0:
		c.report("a caveat takes found or missing, but not both")
	case narrowed && len(caveat.Found) == 0:
		c.report("a caveat's stems, holding and committed need found")
	}
	for _, place := range slices.Concat(caveat.Found, caveat.Missing) {
		if name, _, ok := place.Argument(); ok {
			c.choice(name, flags)
		}
		if name, ok := place.Upward(); ok && strings.ContainsAny(name, "*?[") {
			c.report("%q: a name that is looked for upward takes no wildcard", place)
		}
	}
}
