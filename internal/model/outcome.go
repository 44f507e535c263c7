package model

import "slices"

// Outcome is a list of commands whose exit status is certain at some point of a
// line, newest first. Branches of the line share the part before they parted.
// Nil is the empty list.
type Outcome struct {
	Command   *Command
	Succeeded bool
	Before    *Outcome

	length int
	skip   *Outcome // a far ancestor, which makes Common logarithmic
}

// Then is the list with one more command's status known.
func (o *Outcome) Then(c *Command, succeeded bool) *Outcome {
	next := &Outcome{Command: c, Succeeded: succeeded, Before: o, length: o.size() + 1, skip: o}
	if o != nil && o.skip != nil && o.length-o.skip.length == o.skip.length-o.skip.skip.size() {
		next.skip = o.skip.skip
	}
	return next
}

// Extend is the list with all that branch has added since base.
func (o *Outcome) Extend(branch, base *Outcome) *Outcome {
	var added []*Outcome
	for ; branch.size() > base.size(); branch = branch.Before {
		added = append(added, branch)
	}
	for _, entry := range slices.Backward(added) {
		o = o.Then(entry.Command, entry.Succeeded)
	}
	return o
}

func (o *Outcome) size() int {
	if o == nil {
		return 0
	}
	return o.length
}

// Common is what is certain whichever of two branches was taken.
func Common(a, b *Outcome) *Outcome {
	a, b = a.cut(b.size()), b.cut(a.size())
	for a != b {
		if a.skip != b.skip {
			a, b = a.skip, b.skip
		} else {
			a, b = a.Before, b.Before
		}
	}
	return a
}

func (o *Outcome) cut(length int) *Outcome {
	for o.size() > length {
		if o.skip.size() >= length {
			o = o.skip
		} else {
			o = o.Before
		}
	}
	return o
}

// Proves reports whether the list shows that c ended in the given way.
func (o *Outcome) Proves(c *Command, succeeded bool) bool {
	for ; o != nil; o = o.Before {
		if o.Command == c {
			return o.Succeeded == succeeded
		}
	}
	return false
}
