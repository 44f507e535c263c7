package subset

import "slices"

// kind is what a node is. Both languages are lowered to these, which keep only what the proof looks at.
type kind uint8

const (
	group     kind = iota // any construct that just evaluates its parts; its value is not known
	block                 // statements, in a scope of their own
	number                // text is its spelling
	literal               // text is the string
	template              // its parts, joined as text
	name                  // text
	module                // text, as an import names it
	member                // parts[0].text
	index                 // parts[0][parts[1]]
	slice                 // the bounds in Python's x[a:b]
	call                  // parts[0](parts[1:]...)
	keyword               // text=parts[0] in a call, or text: parts[0] in an object
	spread                // *parts[0]
	list                  // its parts
	object                // keywords and spreads
	operation             // text is the operator between the two parts
	assign                // parts[0] = parts[1]; text is the operator, if it also reads the target
	declare               // an assign that makes its variables: let, const, an import or a parameter
	function              // a declare for each parameter, then the body
	parameter             // the value that a function is given
	loop                  // parts[0] binds an element, and the rest is the body
	counter               // for (parts[0]; below or above parts[1]; parts[2]) parts[3]
	element               // any one of the items of parts[0]
)

type node struct {
	kind  kind
	text  string
	parts []*node

	parent   *node
	variable *variable // of a name; nil for one that the code does not bind
	isTarget bool      // it is bound or stored to
}

func newNode(kind kind, parts ...*node) *node { return &node{kind: kind, parts: parts} }

func named(kind kind, text string, parts ...*node) *node {
	return &node{kind: kind, text: text, parts: parts}
}

// unknown is a harmless value about which nothing else is known.
func unknown() *node { return &node{kind: group} }

func (n *node) add(parts ...*node) { n.parts = append(n.parts, parts...) }

// isFirstOf reports whether n is the callee of a call, the base of a member, and so on.
func (n *node) isFirstOf(kind kind) bool { return n.parent.kind == kind && n.parent.parts[0] == n }

// method gives the receiver and the name, if n is a call of a method.
func (n *node) method() (receiver *node, name string) {
	if n.kind != call || n.parts[0].kind != member {
		return nil, ""
	}
	return n.parts[0].parts[0], n.parts[0].text
}

func (n *node) arguments() []*node { return n.parts[1:] }

func isPositional(argument *node) bool { return argument.kind != keyword && argument.kind != spread }

func allPositional(arguments []*node) bool {
	return !slices.ContainsFunc(arguments, func(argument *node) bool { return !isPositional(argument) })
}

// walk visits n and all below it.
func (n *node) walk(visit func(*node)) {
	visit(n)
	for _, part := range n.parts {
		part.walk(visit)
	}
}
