package subset

import (
	"path"
	"slices"
	"strings"
)

// anyOperand stands for one of the program's arguments, whole.
const anyOperand = "\x01"

// texts gives each string or path that n may be. Here and below, none at all means that it is not known.
func (c *checker) texts(n *node) []string {
	if !c.step() {
		return nil
	}
	switch {
	case n.kind == literal:
		return []string{n.text}
	case n.kind == template, n.kind == operation && n.text == "+":
		return c.fold(n.parts, concatenate)
	case n.kind == operation && n.text == "/" && c.isPython:
		return tidy(c.fold(n.parts, joinAsPython))
	case n.kind == name:
		return c.valuesOf(n, c.texts)
	case n.kind == element:
		return c.items(n.parts[0])
	case n.kind == parameter:
		return c.given(n)
	case n.kind == index && c.skipsProgram(n.parts[0], n.parts[1]):
		return []string{anyOperand}
	case n.kind == index && n.parts[1].kind == number && c.isPython:
		return c.items(n.parts[0])
	case n.kind == call:
		return c.returned(n)
	}
	return nil
}

func (c *checker) returned(n *node) []string {
	switch full := c.fullName(n.parts[0]); {
	case full == "pathlib.Path" && len(n.arguments()) == 0:
		return []string{"."}
	case full == "pathlib.Path":
		return tidy(c.fold(n.arguments(), joinAsPython))
	case full == "os.path.join":
		return c.fold(n.arguments(), joinAsPython)
	case full == "path.join":
		return tidy(c.fold(n.arguments(), joinAsNode))
	}
	return nil
}

// skipsProgram reports whether a list is the untouched argv, and a position in it is past the program's name.
func (c *checker) skipsProgram(list, position *node) bool {
	isLater := position.kind == number && has("1 2 3 4 5 6 7 8 9", position.text)
	return isLater && !c.argvEscapes && c.fullName(list) == c.argv
}

func (c *checker) valuesOf(n *node, evaluate func(*node) []string) []string {
	v := n.variable
	mayBeBuiltIn := c.isPython && c.isGlobal(n.text)
	if v == nil || v.visiting || mayBeBuiltIn {
		return nil
	}
	v.visiting = true
	defer func() { v.visiting = false }()
	return unite(v.values, evaluate)
}

// given is what a parameter gets: the items of a list, or the arguments of each call of its function.
func (c *checker) given(n *node) []string {
	definition := n.parent.parent
	position, user := slices.Index(definition.parts, n.parent), definition.parent
	if receiver, method := user.method(); position == 0 && has(visitors, method) && c.onlyLooks(user) {
		return c.items(receiver)
	}
	isNamed := (user.kind == declare || user.kind == assign) && user.parts[0].kind == name
	if !isNamed || user.parts[0].variable.isShared {
		return nil
	}
	return unite(user.parts[0].variable.uses, func(use *node) []string {
		if !use.isFirstOf(call) {
			return nil
		}
		arguments := use.parent.arguments()
		if position >= len(arguments) || !allPositional(arguments) {
			return nil
		}
		return c.texts(arguments[position])
	})
}

// items gives each string or path that a list may hold.
func (c *checker) items(n *node) []string {
	if !c.step() {
		return nil
	}
	switch {
	case n.kind == list && len(n.parts) == 1 && onlyFilters(n.parts[0]):
		return c.texts(n.parts[0].parts[0].parts[1])
	case n.kind == list:
		return unite(n.parts, c.texts)
	case n.kind == name && n.variable != nil:
		mayChange := slices.ContainsFunc(n.variable.uses, func(use *node) bool { return !c.leavesListAlone(use) })
		if mayChange || n.variable.isShared {
			return nil
		}
		return c.valuesOf(n, c.items)
	case n.kind == index && n.parts[1].kind == slice:
		if bounds := n.parts[1].parts; len(bounds) == 2 && c.skipsProgram(n.parts[0], bounds[0]) {
			return []string{anyOperand}
		}
		return c.items(n.parts[0])
	case n.kind == call:
		return c.listed(n)
	}
	return nil
}

// onlyFilters reports whether n is a comprehension such as "f for f in files if f".
func onlyFilters(n *node) bool {
	if n.kind != loop {
		return false
	}
	target, kept := n.parts[0].parts[0], n.parts[len(n.parts)-1].parts[0]
	return target.kind == name && kept.kind == name && target.text == kept.text
}

func (c *checker) listed(n *node) []string {
	full, arguments := c.fullName(n.parts[0]), n.arguments()
	receiver, method := n.method()
	switch {
	case has("os.listdir fs.readdirSync", full) && len(arguments) <= 1:
		return []string{AnyName}
	case full == "glob.glob" && len(arguments) == 1:
		return wildcards(c.texts(arguments[0]))
	case has("sorted list", full) && len(arguments) > 0:
		return c.items(arguments[0])
	case full != "":
		return nil
	case c.isPython && method == "glob" && len(arguments) == 1:
		return tidy(combine(c.texts(receiver), wildcards(c.texts(arguments[0])), joinAsPython))
	case c.isPython && method == "iterdir":
		return tidy(combine(c.texts(receiver), []string{AnyName}, joinAsPython))
	case method == "slice" && len(arguments) > 0 && c.skipsProgram(receiver, arguments[0]):
		return []string{anyOperand}
	case has("filter slice", method) && c.onlyLooks(n), method == "sort" && !c.isPython:
		return c.items(receiver)
	}
	return nil
}

// visitors are the methods of an array that call a function with each item, its position, and the array itself.
const visitors = "every filter find flatMap forEach map some"

// onlyLooks reports whether a call of an array's method gives nothing the means to change the array.
func (c *checker) onlyLooks(n *node) bool {
	_, method := n.method()
	if c.isPython || !has(visitors, method) {
		return !c.isPython && has("includes join slice", method)
	}
	if len(n.parts) != 2 || n.parts[1].kind != function {
		return false
	}
	parts := n.parts[1].parts
	parameters := parts[:len(parts)-1]
	takesRest := slices.ContainsFunc(parameters, func(p *node) bool { return p.parts[0].kind == spread })
	return len(parameters) <= 2 && !takesRest
}

// leavesListAlone reports whether a use of a list neither changes it nor hands it on.
func (c *checker) leavesListAlone(use *node) bool {
	switch parent := use.parent; parent.kind {
	case element, template:
		return true
	case index:
		return use.isFirstOf(index) && !parent.isTarget
	case member:
		isMeasured := parent.text == "length" && !parent.isTarget
		return isMeasured || parent.isFirstOf(call) && c.onlyLooks(parent.parent)
	case call:
		// JSON.stringify hands its value to a second argument.
		full := c.fullName(parent.parts[0])
		return has(c.peeks, full) && (full != "JSON.stringify" || len(parent.arguments()) == 1)
	default:
		return false
	}
}

func unite(nodes []*node, evaluate func(*node) []string) (all []string) {
	for _, n := range nodes {
		texts := evaluate(n)
		if len(texts) == 0 || len(all) > maxPaths {
			return nil
		}
		for _, text := range texts {
			all = addOnce(all, text)
		}
	}
	return all
}

// joiner makes one text of two, if the result is sure.
type joiner func(left, right string) (joined string, sure bool)

func (c *checker) fold(nodes []*node, join joiner) []string {
	if len(nodes) == 0 {
		return nil
	}
	all := c.texts(nodes[0])
	for _, n := range nodes[1:] {
		all = combine(all, c.texts(n), join)
	}
	return all
}

func combine(lefts, rights []string, join joiner) (all []string) {
	const longestPath = 4096
	for _, left := range lefts {
		for _, right := range rights {
			joined, sure := join(left, right)
			holdsOperand := left == anyOperand || right == anyOperand
			isTooMuch := len(joined) > longestPath || len(all) > maxPaths
			if !sure || holdsOperand || isTooMuch {
				return nil
			}
			all = addOnce(all, joined)
		}
	}
	return all
}

func concatenate(left, right string) (string, bool) { return left + right, true }

func joinAsNode(left, right string) (string, bool) { return left + "/" + right, left != "" }

// joinAsPython starts afresh at an absolute path. What is one on Windows alone is left unknown.
func joinAsPython(left, right string) (string, bool) {
	sure := !strings.ContainsAny(right, `:\`)
	switch {
	case left == "" || path.IsAbs(right):
		return right, sure
	case strings.HasSuffix(left, "/"):
		return left + right, sure
	}
	return left + "/" + right, sure
}

// tidy drops the needless parts of paths, as Path and path.join do. The two differ on .. and on a last slash.
func tidy(paths []string) (tidied []string) {
	for _, file := range paths {
		clean := path.Clean(file)
		differs := strings.Contains(file, "..") || strings.HasSuffix(file, "/") || strings.HasPrefix(file, "//")
		climbsOnWindows := strings.Contains(file, `\`) && strings.Contains(file, "..")
		if differs && clean != file || climbsOnWindows {
			return nil
		}
		tidied = append(tidied, clean)
	}
	return tidied
}

// wildcards turns globs into paths with listed names. Python's ** follows links to anywhere.
func wildcards(globs []string) (paths []string) {
	for _, glob := range globs {
		if strings.Contains(glob, "**") || strings.ContainsAny(glob, `[\`+AnyName+anyOperand) {
			return nil
		}
		paths = append(paths, strings.NewReplacer("*", AnyName, "?", AnyName).Replace(glob))
	}
	return paths
}
