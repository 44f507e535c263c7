package subset

import (
	"slices"
	"strings"
)

// variable is a name that the code binds. Python's scopes are not told apart, which only makes it stand for more.
type variable struct {
	values   []*node // all that is ever bound to it
	uses     []*node
	assigned bool // by something other than a declaration
	isShared bool // the value of an assignment to it goes elsewhere too
	visiting bool // ends the cycles in questions about its values
}

type scope struct {
	outer     *scope
	variables map[string]*variable
}

func (s *scope) find(text string) *variable {
	for ; s != nil; s = s.outer {
		if v := s.variables[text]; v != nil {
			return v
		}
	}
	return nil
}

// resolve links each node to its parent, each name to its variable, and each variable to its values.
func (c *checker) resolve(program *node) {
	program.parent = unknown()
	top := &scope{variables: map[string]*variable{}}
	program.walk(func(n *node) {
		for _, part := range n.parts {
			part.parent = n
		}
		if c.isPython && (n.kind == assign || n.kind == declare) {
			c.declareIn(top, n)
		}
	})
	c.link(program, top)
}

func (c *checker) declareIn(s *scope, binding *node) {
	eachTarget(binding.parts[0], unknown(), func(target, _ *node) {
		if target.kind != name {
			return
		}
		isImport := binding.kind == declare && binding.parts[1].kind != parameter
		hidesGlobal := isImport && c.isGlobal(target.text)
		if c.isPython && (c.isReserved(target.text) || hidesGlobal) {
			c.refuse()
		}
		if s.variables[target.text] == nil {
			s.variables[target.text] = &variable{}
		}
	})
}

// isReserved covers the built-in exceptions, which all have names of these shapes.
func (c *checker) isReserved(word string) bool {
	for ending := range strings.FieldsSeq("Error Exception Exit Group Interrupt Iteration Warning") {
		if strings.HasSuffix(word, ending) {
			return true
		}
	}
	return has(c.reserved, word) || strings.HasPrefix(word, "__")
}

func (c *checker) link(n *node, s *scope) {
	opensScope := slices.Contains([]kind{block, function, loop, counter}, n.kind)
	if opensScope && !c.isPython {
		s = &scope{outer: s, variables: map[string]*variable{}}
		for _, part := range n.parts {
			if part.kind == declare {
				c.declareIn(s, part)
			}
		}
	}
	switch {
	case n.kind == assign, n.kind == declare:
		c.bind(n, s)
	case n.kind == name && !n.isTarget:
		if n.variable = s.find(n.text); n.variable != nil {
			n.variable.uses = append(n.variable.uses, n)
		}
	}
	for _, part := range n.parts {
		c.link(part, s)
	}
}

func (c *checker) bind(binding *node, s *scope) {
	value := binding.parts[1]
	if binding.text != "" {
		value = unknown()
	}
	eachTarget(binding.parts[0], value, func(target, value *node) {
		target.isTarget = true
		if target.kind == index || target.kind == member && !c.isPython {
			return
		}
		if target.variable = s.find(target.text); target.kind != name || target.variable == nil {
			c.refuse()
			return
		}
		target.variable.values = append(target.variable.values, value)
		target.variable.assigned = target.variable.assigned || binding.kind == assign
		// In a = b = [], two names hold one list.
		if binding.kind == assign && binding.parent.kind != block {
			target.variable.isShared = true
		}
	})
}

// eachTarget takes a pattern apart, and gives each of its leaves with the value that it gets.
func eachTarget(pattern, value *node, visit func(target, value *node)) {
	switch pattern.kind {
	case list, object:
		for _, part := range pattern.parts {
			if part.kind == keyword {
				eachTarget(part.parts[0], named(member, part.text, value), visit)
			} else {
				eachTarget(part, unknown(), visit)
			}
		}
	case spread, assign:
		eachTarget(pattern.parts[0], unknown(), visit)
	default:
		visit(pattern, value)
	}
}

// fullName gives the listed name that n is sure to be, such as os.path.join, or else "".
func (c *checker) fullName(n *node) string {
	if !c.step() {
		return ""
	}
	switch {
	case n.kind == module && has(c.modules, n.text):
		return n.text
	case n.kind == name && n.variable == nil && c.isGlobal(n.text):
		return n.text
	case n.kind == name && n.variable != nil:
		return c.aliasOf(n.variable)
	case n.kind == member:
		// A key such as ["env.x"] is one name, not two.
		if base := c.fullName(n.parts[0]); base != "" && !strings.Contains(n.text, ".") && c.lists(base+"."+n.text) {
			return base + "." + n.text
		}
	case n.kind == call && len(n.parts) == 2 && n.parts[1].kind == literal:
		required := strings.TrimPrefix(n.parts[1].text, "node:")
		if has(c.modules, required) && c.fullName(n.parts[0]) == "require" {
			return required
		}
	}
	return ""
}

// aliasOf gives the listed name for which a variable is declared, if it is never anything else.
func (c *checker) aliasOf(v *variable) (full string) {
	if v.assigned || v.visiting {
		return ""
	}
	v.visiting = true
	defer func() { v.visiting = false }()
	for i, value := range v.values {
		this := c.fullName(value)
		if this == "" || i > 0 && this != full {
			return ""
		}
		full = this
	}
	return full
}
