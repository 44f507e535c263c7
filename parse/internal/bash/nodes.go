package bash

import (
	"iter"

	"mvdan.cc/sh/v3/syntax"
)

// maxWalkDepth keeps the stack small. The parser nests a flat chain or sum as deep as it is long.
const maxWalkDepth = 64

// nodesOf gives every node of some trees. A node comes before those below it, and no other order is kept.
func nodesOf[Root syntax.Node](roots ...Root) iter.Seq[syntax.Node] {
	return func(yield func(syntax.Node) bool) {
		var putOff []syntax.Node
		depth, goesOn := 0, true
		visit := func(node syntax.Node) (descends bool) {
			switch {
			case node == nil:
				depth--
			case depth == maxWalkDepth:
				putOff = append(putOff, node)
			case goesOn:
				depth++
				goesOn = yield(node)
				return true
			}
			return false
		}
		for i := 0; goesOn && i < len(roots); i++ {
			syntax.Walk(roots[i], visit)
		}
		for i := 0; goesOn && i < len(putOff); i++ {
			syntax.Walk(putOff[i], visit)
		}
	}
}
