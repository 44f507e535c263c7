package inline

import "strings"

func referenceTo(name string) value { return value{shape: reference, text: name} }

// importing reads a statement that brings names in, if one starts here.
func (r *reader) importing() bool {
	switch t := r.peek(0); {
	case r.language == python && t.is("import"):
		r.at++
		r.pythonNames(value{})
	case r.language == python && t.is("from") && r.peek(1).kind == name:
		r.at++
		if module := referenceTo(r.dotted()); r.accept("import") {
			r.pythonNames(module)
		}
	case r.language == javaScript && t.is("import") && !r.peek(1).in(" ( . "):
		r.at++
		r.moduleImport()
	case r.language == ruby && t.in(" include extend ") && r.peek(1).kind == name:
		r.at++
		r.addWildcard(r.dotted())
	case r.language == perl && t.in(" use sub "), r.language == ruby && t.is("def"):
		r.at++
		r.dotted()
	case t.in(" def function ") && r.peek(1).kind == name:
		// The program's own function is not the library's of that name, and its parameters hide variables.
		r.names[r.peek(1).value] = value{}
		for r.at += 2; r.peek(0).in(" ( , ") && r.peek(1).kind == name; r.at += 2 {
			r.names[r.peek(1).value] = value{}
		}
		r.accept(")")
	default:
		return false
	}
	return true
}

func (r *reader) dotted() string {
	var parts []string
	for r.peek(0).kind == name {
		parts = append(parts, r.peek(0).value)
		r.at++
		if !r.accept(".") && !r.accept("::") {
			break
		}
	}
	return strings.Join(parts, ".")
}

func (r *reader) addWildcard(module string) {
	if len(r.wildcards) < 8 && len(module) < maxReference {
		r.wildcards = append(r.wildcards, module)
	}
}

// pythonNames reads "a.b as c, d", as members of the module if there is one.
func (r *reader) pythonNames(module value) {
	if r.accept("*") {
		r.addWildcard(module.text)
	}
	parenthesised := r.accept("(")
	for more := true; more; more = r.accept(",") {
		for parenthesised && r.peek(0).is("\n") {
			r.at++
		}
		local := r.dotted()
		imported := referenceTo(local)
		if module.shape == reference {
			imported = r.member(module, local)
		}
		if r.accept("as") {
			local = r.dotted()
		}
		r.names[local] = imported
	}
}

// binding gives a member of a module a local name. An empty member is the module itself.
type binding struct{ member, local string }

// bindings reads "a, * as b, {c, d as e, f: g}".
func (r *reader) bindings() []binding {
	var found []binding
	for braced := false; ; r.at++ {
		switch t := r.peek(0); {
		case t.in(" { } "):
			braced = t.is("{")
		case t.in(" , * \n "):
		case t.in(" as : ") && r.peek(1).kind == name:
			r.at++
			if !braced || len(found) == 0 {
				found = append(found, binding{})
			}
			found[len(found)-1].local = r.peek(0).value
		case t.kind != name || t.is("from"):
			return found
		case braced:
			found = append(found, binding{t.value, t.value})
		default:
			found = append(found, binding{local: t.value})
		}
	}
}

func (r *reader) bind(bindings []binding, module value) {
	for _, b := range bindings {
		r.names[b.local] = module
		if b.member != "" {
			r.names[b.local] = r.member(module, b.member)
		}
	}
}

func (r *reader) moduleImport() {
	if bindings := r.bindings(); r.accept("from") && r.peek(0).kind == text {
		r.bind(bindings, r.module(r.peek(0).value))
		r.at++
	}
}

// destructuring reads "const {a, b: c} = value".
func (r *reader) destructuring() bool {
	if r.language != javaScript || !r.peek(0).in(" const let var ") || !r.peek(1).is("{") {
		return false
	}
	r.at++
	if bindings := r.bindings(); r.accept("=") {
		r.bind(bindings, r.expression())
	}
	return true
}

// module gives the packages that stand in for one another a single name.
func (r *reader) module(name string) value {
	name = strings.TrimSuffix(strings.TrimPrefix(strings.TrimPrefix(name, "node:"), "npm:"), "/promises")
	switch name {
	case "fs-extra", "graceful-fs":
		name = "fs"
	case "node-fetch":
		name = "fetch"
	}
	return referenceTo(name)
}
