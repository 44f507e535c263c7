package subset

import (
	"slices"
	"strings"
)

type checker struct {
	*library
	needs   Needs
	refused bool
	steps   int

	accesses    []access // located last, when it is known whether the arguments may change
	argvEscapes bool
	loops       []*node
	growths     []*node // the values that something is added to
}

func (c *checker) refuse() { c.refused = true }

func (c *checker) require(holds bool) {
	if !holds {
		c.refuse()
	}
}

// step counts work, and reports whether to go on.
func (c *checker) step() bool {
	c.steps++
	c.require(c.steps < maxSteps)
	return !c.refused
}

func (c *checker) checkAll(nodes []*node) {
	for _, n := range nodes {
		c.check(n)
	}
}

// check proves that evaluating n is harmless, and that its value is.
func (c *checker) check(n *node) {
	if !c.step() {
		return
	}
	if full := c.fullName(n); full != "" {
		c.checkListed(n, full)
		return
	}
	switch n.kind {
	case name:
		c.require(n.variable != nil && !c.mayBeFileClass(n))
	case module:
		c.refuse()
	case member:
		c.checkMember(n)
	case index:
		c.checkIndex(n)
	case call:
		c.checkCall(n)
	case keyword:
		c.require(c.isPython || !c.isHidden(n.text))
		c.checkAll(n.parts)
	case assign, declare:
		c.checkBinding(n)
	case loop, counter:
		c.loops = append(c.loops, n)
		c.checkAll(n.parts)
	default:
		c.checkAll(n.parts)
	}
}

func (c *checker) checkListed(n *node, full string) {
	isOnlyLoaded := n.kind == module && n.parent.kind == block
	c.require(!n.isTarget && (c.isValue(full) || isOnlyLoaded))
	c.needs.Input = c.needs.Input || has(c.input, full)
	c.argvEscapes = c.argvEscapes || full == c.argv && !c.leavesListAlone(n)
}

func (c *checker) checkBinding(n *node) {
	if n.kind == declare && c.declaresAliases(n) {
		return
	}
	if n.text == "+=" {
		c.growths = append(c.growths, n.parts[0])
	}
	c.checkAll(n.parts)
}

// declaresAliases reports whether a declaration only renames listed names. Their uses are checked instead.
func (c *checker) declaresAliases(n *node) bool {
	onlyAliases := c.fullName(n.parts[1]) != ""
	eachTarget(n.parts[0], unknown(), func(target, _ *node) {
		onlyAliases = onlyAliases && target.kind == name && c.fullName(target) != ""
	})
	return onlyAliases
}

// mayBeFileClass is true where a variable called file could be called. Until it is bound, Python 2 opens files with it.
func (c *checker) mayBeFileClass(n *node) bool {
	if !c.isPython || n.text != "file" || n.isTarget {
		return false
	}
	switch parent := n.parent; parent.kind {
	case member, element, template:
		return false
	case call:
		const takesFile = "open print json.load tomllib.load csv.reader csv.DictReader os.path.join os.path.basename"
		return !has(takesFile, c.fullName(parent.parts[0]))
	default:
		return true
	}
}

func (c *checker) isHidden(property string) bool {
	isDunder := strings.HasPrefix(property, "__") && strings.HasSuffix(property, "__")
	return isDunder || has(c.hidden, property)
}

func (c *checker) checkMember(n *node) {
	base := n.parts[0]
	switch {
	case !c.isPython && c.fullName(base) == c.environ:
		c.readVariable(n, named(literal, n.text))
		return
	case c.isPython:
		c.require(has(c.methods, n.text) || n.text == "__name__")
	case n.isTarget:
		c.growths = append(c.growths, base)
		c.require(!c.isHidden(n.text))
	default:
		// Data has properties of any name.
		c.require(!c.isHidden(n.text))
	}
	c.check(base)
}

func (c *checker) checkIndex(n *node) {
	base, key := n.parts[0], n.parts[1]
	if c.fullName(base) == c.environ {
		c.readVariable(n, key)
		return
	}
	// In JavaScript a key is an attribute.
	c.require(c.isPython || c.isNumber(key))
	if n.isTarget && !c.isPython {
		c.growths = append(c.growths, base)
	}
	c.checkAll(n.parts)
}

func (c *checker) readVariable(n, key *node) {
	c.require(key.kind == literal && !n.isTarget)
	c.require(c.isPython || !c.isHidden(key.text))
	c.needs.Variables = addOnce(c.needs.Variables, key.text)
}

func (c *checker) isNumber(n *node) bool {
	switch {
	case !c.step():
		return false
	case n.kind == operation && n.text == "+":
		return c.isNumber(n.parts[0]) && c.isNumber(n.parts[1])
	case n.kind == operation:
		return has("- * / %", n.text)
	case n.kind == name && n.variable != nil:
		v := n.variable
		if v.visiting {
			return true // i = i + 1 keeps a number one.
		}
		v.visiting = true
		defer func() { v.visiting = false }()
		return !slices.ContainsFunc(v.values, func(value *node) bool { return !c.isNumber(value) })
	}
	return n.kind == number
}
