package model

import (
	"slices"
	"strings"
)

// Call is a command's arguments, read with its program's grammar.
type Call struct {
	Sub        []string
	Flags      []Flag
	Operands   []Word
	Own        int // how many of Operands are not the command that it starts
	DoubleDash bool
	BeforeDash int // how many of Operands come before "--"

	index *flagIndex
}

// Flag is one option that was given.
type Flag struct {
	Names   string // all its spellings, separated by |
	Values  []Word
	Level   int  // how many subcommands deep it is defined, or AnyLevel
	Unknown bool // it is in no list, so its value may have been taken for an operand
}

// AnyLevel is the level of a flag that a program accepts everywhere.
const AnyLevel = -1

// Is reports whether spelling is one of the flag's names.
func (f Flag) Is(spelling string) bool {
	for name := range strings.SplitSeq(f.Names, "|") {
		if name == spelling {
			return true
		}
	}
	return false
}

// Flag finds the last flag with the given spelling.
func (c Call) Flag(spelling string) (Flag, bool) {
	if c.index.covers(c.Flags) {
		return c.index.find(spelling)
	}
	for _, flag := range slices.Backward(c.Flags) {
		if flag.Is(spelling) {
			return flag, true
		}
	}
	return Flag{}, false
}

// Has reports whether the flag was given.
func (c Call) Has(spelling string) bool {
	_, ok := c.Flag(spelling)
	return ok
}

// HasAny reports whether one of the flags in a list separated by white space was given.
func (c Call) HasAny(spellings string) bool {
	for spelling := range strings.FieldsSeq(spellings) {
		if c.Has(spelling) {
			return true
		}
	}
	return false
}

// Value is the value that the flag was last given.
func (c Call) Value(spelling string) (Word, bool) {
	if flag, _ := c.Flag(spelling); len(flag.Values) > 0 {
		return flag.Values[0], true
	}
	return Word{}, false
}

// Values lists all that the flag was given.
func (c Call) Values(spelling string) (values []Word) {
	for _, flag := range c.Flags {
		if flag.Is(spelling) {
			values = append(values, flag.Values...)
		}
	}
	return values
}

// fewFlags is how many flags are quicker to search than to index.
const fewFlags = 32

// flagIndex keeps a question that is asked for each operand from going through each flag.
type flagIndex struct {
	flags []Flag
	last  map[string]int // by spelling
}

// IndexFlags speeds up [Call.Flag] until a flag is added or removed.
func (c *Call) IndexFlags() {
	if len(c.Flags) <= fewFlags {
		return
	}
	c.index = &flagIndex{c.Flags, map[string]int{}}
	for i, flag := range c.Flags {
		for spelling := range strings.SplitSeq(flag.Names, "|") {
			c.index.last[spelling] = i
		}
	}
}

func (x *flagIndex) covers(flags []Flag) bool {
	return x != nil && len(flags) == len(x.flags) && &flags[0] == &x.flags[0]
}

func (x *flagIndex) find(spelling string) (Flag, bool) {
	if i, found := x.last[spelling]; found {
		return x.flags[i], true
	}
	return Flag{}, false
}
