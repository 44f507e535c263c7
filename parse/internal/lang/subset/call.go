package subset

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/parse/internal/lang"
)

func (c *checker) checkCall(n *node) {
	callee := n.parts[0]
	switch full := c.fullName(callee); {
	case full != "":
		c.checkListedCall(n, full)
	case n.parent.kind == block && c.listensToInput(n):
		c.needs.Input = true
		return
	case callee.kind == member:
		c.checkMethodCall(n)
	default:
		c.check(callee)
	}
	c.checkAll(n.arguments())
}

func (c *checker) checkListedCall(n *node, full string) {
	c.require(c.isCallable(full))
	if !c.hasOwnRule(full) {
		return
	}
	if len(n.arguments()) == 0 {
		c.require(full == "os.listdir")
		c.access(listsFolder, named(literal, "."))
		return
	}
	first, rest := n.parts[1], n.parts[2:]
	c.require(isPositional(first))
	switch full {
	case "open":
		c.require(onlyOpensToRead(rest))
		c.access(readsFile, first)
	case "fs.readFileSync":
		c.require(hasOnlyOptions(rest, "encoding"))
		c.access(readsFile, first)
	case "require":
		c.require(len(rest) == 0)
		c.access(loadsJSON, first)
	case "os.listdir", "fs.readdirSync":
		c.require(hasOnlyOptions(rest, "encoding withFileTypes"))
		c.access(listsFolder, first)
	case "glob.glob":
		c.access(listsMatches, n)
	case "os.getenv", "os.environ.get":
		c.readVariable(n, first)
	case "ast.parse":
		c.require(len(rest) == 0) // A syntax error shows a line of the file that a second argument names.
	case "type":
		c.require(len(rest) == 0 && c.isOnlyShown(n)) // The type of a file opens others.
	case "range":
		c.require(!c.mayBeHuge(n))
	default:
		c.require(len(rest) == 0)
		c.access(probesPath, first)
	}
}

// onlyOpensToRead checks what Python's open is given besides the path.
func onlyOpensToRead(arguments []*node) bool {
	isReading := func(mode *node) bool { return mode.kind == literal && has("r rb rt", mode.text) }
	for i, argument := range arguments {
		switch {
		case i == 0 && isReading(argument):
		case argument.kind == keyword && argument.text == "mode" && isReading(argument.parts[0]):
		case argument.kind == keyword && has("encoding errors newline", argument.text):
		default:
			return false
		}
	}
	return true
}

// hasOnlyOptions checks the argument that is an encoding or an object. With flag: 'w', a read empties its file.
func hasOnlyOptions(arguments []*node, keys string) bool {
	if len(arguments) != 1 {
		return len(arguments) == 0
	}
	isOther := func(option *node) bool { return option.kind != keyword || !has(keys, option.text) }
	options := arguments[0]
	return options.kind == literal || options.kind == object && !slices.ContainsFunc(options.parts, isOther)
}

// isOnlyShown reports whether a value is printed or compared, and goes nowhere else.
func (c *checker) isOnlyShown(n *node) bool {
	switch parent := n.parent; parent.kind {
	case template:
		return true
	case member:
		return parent.text == "__name__"
	case operation:
		return has("is == !=", parent.text)
	case call:
		return has("print str repr", c.fullName(parent.parts[0]))
	default:
		return false
	}
}

func (c *checker) checkMethodCall(n *node) {
	receiver, method := n.method()
	arguments := n.arguments()
	if has(c.growers, method) {
		c.growths = append(c.growths, receiver)
	}
	if method == "forEach" {
		c.loops = append(c.loops, n) // That of a Set or a Map also visits what is added.
	}
	switch {
	case has(c.methods, method):
	case !c.isPython:
		c.refuse()
	case method == "format":
		c.require(receiver.kind == literal && hasPlainFields(receiver.text))
	case method == "replace":
		c.require(len(arguments) >= 2 && allPositional(arguments)) // With one, a Path is moved.
	case method == "copy":
		c.require(len(arguments) == 0) // With one, a Path is copied.
	default:
		c.require(has(c.pathMethods, method))
		c.checkPathMethod(n)
	}
	c.check(receiver)
}

func (c *checker) checkPathMethod(n *node) {
	switch receiver, method := n.method(); method {
	case "open":
		c.require(onlyOpensToRead(n.arguments()))
		c.access(readsFile, receiver)
	case "read_text", "read_bytes":
		c.access(readsFile, receiver)
	case "glob", "iterdir":
		c.access(listsMatches, n)
	default:
		c.access(probesPath, receiver)
	}
}

// hasPlainFields refuses a format such as {0.__globals__[os].environ}, which reads attributes.
func hasPlainFields(format string) bool {
	for _, field := range strings.Split(format, "{")[1:] {
		if end := strings.IndexAny(field, ".[:!}"); end >= 0 && lang.OneOf(field[end], ".[") {
			return false
		}
	}
	return true
}

// listensToInput checks a chain such as process.stdin.on('data', f).on('end', g). Its value is the stream, a socket.
func (c *checker) listensToInput(n *node) bool {
	receiver, method := n.method()
	if receiver == nil || len(n.parts) < 2 || n.parts[1].kind != literal {
		return false
	}
	hasCallback := len(n.parts) == 3 && n.parts[2].kind == function
	listens := method == "on" && has("data end", n.parts[1].text) && hasCallback
	if !listens && method != "setEncoding" {
		return false
	}
	if c.fullName(receiver) != "process.stdin" && !c.listensToInput(receiver) {
		return false
	}
	c.checkAll(n.arguments())
	return true
}
