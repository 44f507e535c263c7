package subset

import (
	"slices"
	"strconv"
)

// checkLoops refuses a loop that may feed itself. The grammars have no while, and the libraries no endless iterator.
func (c *checker) checkLoops() {
	for _, n := range c.loops {
		var extent *node
		switch n.kind {
		case counter:
			extent = n.parts[1]
			c.checkCounter(n)
		case call:
			extent, _ = n.method()
		default:
			extent = n.parts[0].parts[1]
		}
		var sources []*variable
		extent.walk(func(part *node) {
			if part.kind == name {
				sources = c.holders(part, sources)
			}
		})
		isSource := func(v *variable) bool { return slices.Contains(sources, v) }
		for _, grown := range c.growths {
			c.require(!c.mayRunIn(grown, n) || !slices.ContainsFunc(c.holders(grown, nil), isSource))
		}
	}
}

// checkCounter makes sure that only the step moves the counter, and that nothing moves its bound.
func (c *checker) checkCounter(n *node) {
	const firstAndStep = 2
	count, bound := n.parts[0].parts[0].variable, n.parts[1]
	c.require(len(count.values) == firstAndStep && !c.mayBeHuge(bound) && !c.mayBeHuge(n.parts[0].parts[1]))
	bound.walk(func(part *node) {
		c.require(part.variable == nil || !part.variable.assigned)
	})
}

// mayRunIn is true of what is in a loop's body or in any function.
func (c *checker) mayRunIn(n, loop *node) bool {
	for ; n != nil && c.step(); n = n.parent {
		if n == loop || n.kind == function && !isWithin(loop, n) {
			return true
		}
	}
	return false
}

func isWithin(n, outer *node) bool {
	for n != nil && n != outer {
		n = n.parent
	}
	return n != nil
}

// holders adds the variables that may hold the value of n, or something that it is a part of.
func (c *checker) holders(n *node, found []*variable) []*variable {
	for n.kind == member || n.kind == index {
		n = n.parts[0]
	}
	if n.variable == nil || !c.step() || slices.Contains(found, n.variable) {
		return found
	}
	found = append(found, n.variable)
	for _, value := range n.variable.values {
		found = c.holders(value, found)
	}
	return found
}

// mayBeHuge finds a bound that is spelled so large that the loop is as good as endless.
func (c *checker) mayBeHuge(bound *node) (huge bool) {
	const mostRounds = 1e7
	bound.walk(func(n *node) {
		switch v := n.variable; {
		case !c.step():
		case n.kind == number:
			value, err := strconv.ParseFloat(n.text, 64)
			if whole, wholeErr := strconv.ParseInt(n.text, 0, 64); wholeErr == nil {
				value, err = float64(whole), nil
			}
			huge = huge || err != nil || value > mostRounds
		case n.kind == operation:
			isInfinity := n.text == "/" && n.parts[1].text == "0"
			huge = huge || has("** <<", n.text) || isInfinity
		case n.kind == member:
			huge = huge || has("maxsize pow MAX_SAFE_INTEGER MAX_VALUE POSITIVE_INFINITY NEGATIVE_INFINITY", n.text)
		case v != nil && !v.visiting:
			v.visiting = true
			huge = huge || slices.ContainsFunc(v.values, c.mayBeHuge)
			v.visiting = false
		}
	})
	return huge
}
