package model

import "strings"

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
