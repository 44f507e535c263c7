package inline

import (
	"strings"

	"github.com/shellgate/shellgate/parse/internal/lang"
)

// program is what is known so far. Code given to eval shares it.
type program struct {
	report     lang.Report
	names      map[string]value
	variables  map[string]bool
	wildcards  []string // the modules of "from m import *" and "include M"
	budget     int
	depth      int
	afterPrint int   // the token that follows the last call to print
	ambient    marks // of the value whose callback or block is being read
	enumerates bool  // the code lists the environment's names
	printsSome bool
}

type reader struct {
	*program
	language language
	tokens   []token
	at       int
	// unwinding hides the tokens until the top is reached, from where reading
	// goes on. That bounds the stack and still finds the calls deep inside.
	unwinding bool
}

func (r *reader) run(code string) {
	r.tokens = tokenize(r.language, code).tokens
	var last value
	whole := false // last is a statement of its own, and not the end of one that is not understood
	for r.at < len(r.tokens) {
		r.unwinding = false
		if r.peek(0).in(" \n ; ") {
			r.at++
		} else {
			whole = r.at == 0 || r.peek(-1).in(" \n ; ")
			last = r.statement(false)
		}
	}
	// node -p prints the value of the last statement.
	if r.language == javaScript && whole {
		r.report.Printed = append(r.report.Printed, last.holds...)
	}
	isEnvironment := last.shape == environment || last.text == loadedEnvFile
	printsEach := r.printsSome && r.enumerates
	if isEnvironment && r.language == javaScript || printsEach {
		r.report.PrintsEnvironment = true
	}
}

func (r *reader) peek(ahead int) token {
	if i := r.at + ahead; !r.unwinding && i >= 0 && i < len(r.tokens) {
		return r.tokens[i]
	}
	return token{}
}

func (r *reader) accept(value string) bool {
	ok := r.peek(0).is(value)
	if ok {
		r.at++
	}
	return ok
}

// deeper reports whether there is room to nest. The caller then owes a depth--.
func (r *reader) deeper() bool {
	if r.depth >= maxDepth {
		r.unwinding = true
	}
	if r.unwinding {
		return false
	}
	r.depth++
	return true
}

// statement reads one statement, or a piece of one that is not understood. It consumes a token at least.
func (r *reader) statement(inBrackets bool) value {
	start := r.at
	if r.importing() || r.destructuring() {
		return value{}
	}
	if element, ok := r.loop(); ok {
		return value{marks: element.marks} // for the comprehension that this may end
	}
	if r.peek(0).in(" const let var my our local ") {
		r.at++
	}
	mayBeKeywordArgument := inBrackets && r.language == python
	if t := r.peek(0); t.kind == name && r.peek(1).in(" = := += .= ") && !mayBeKeywordArgument {
		r.assign(t.value)
		return value{}
	}
	v := r.expression()
	if r.language == python && r.peek(0).is("as") && r.peek(1).kind == name {
		r.names[r.peek(1).value] = v
		r.at += 2
	}
	if r.at == start && !r.unwinding {
		r.at++
	}
	return v
}

func (r *reader) assign(variable string) {
	appends := r.peek(1).in(" += .= ")
	r.at += 2
	v := r.expression()
	if appends {
		v = r.concat("", r.names[variable], v)
	}
	if r.peek(0).in(" ? * - ") || r.language == python && r.peek(0).is("if") {
		v = value{marks: v.marks}
	}
	if next := r.peek(0); next.kind != end && !next.in(" \n ; ") {
		v.holds = nil // It is compared or tested.
	}
	r.names[variable] = v
	if r.language == perl && strings.HasPrefix(variable, "@") {
		r.names["$"+variable[1:]] = value{marks: v.marks}
	}
}

// loop binds the variables of "for x in xs", "for (const x of xs)" and "for my $x (@xs)".
func (r *reader) loop() (element value, ok bool) {
	if !r.peek(0).in(" for foreach ") {
		return value{}, false
	}
	followsPrint := r.at == r.afterPrint && r.at > 0 // in a comprehension
	var variables []string
	n := 1
	for ; n < 12 && !r.peek(n).in(" in of "); n++ {
		t := r.peek(n)
		declaresScalar := t.is("my") || strings.HasPrefix(t.value, "$")
		if r.language == perl && (len(variables) > 0 || !declaresScalar) {
			break
		}
		if t.kind == name && !t.in(" const let var my ") {
			variables = append(variables, t.value)
		} else if t.kind != name && !t.in(" ( ) [ ] , ") {
			return value{}, false
		}
	}
	parenthesised := r.language == javaScript && r.peek(1).is("(")
	if r.language != perl {
		n++
	}
	r.at = min(r.at+n, len(r.tokens))
	over := r.expression()
	if parenthesised {
		r.accept(")")
	}
	element = over.element()
	if over.shape == environment && len(variables) == 1 {
		r.enumerates, element = true, value{}
	}
	if len(variables) > 1 {
		element = value{marks: over.marks}
	}
	if followsPrint && element.marks&allVariables != 0 {
		r.report.PrintsEnvironment = true
	}
	if len(variables) == 0 {
		variables = append(variables, "$_")
	}
	for _, variable := range variables {
		r.names[variable] = element
	}
	return element, true
}

// group reads the comma-separated items up to a closing bracket. A block is read the same way.
func (r *reader) group() arguments {
	opener := r.peek(0)
	r.at++
	if !r.deeper() {
		return nil
	}
	items := r.items(opener, token.closes)
	if r.peek(0).closes() {
		r.at++
	}
	r.depth--
	return items
}

func (r *reader) items(opener token, ends func(token) bool) arguments {
	var items arguments
	for fresh := true; r.peek(0).kind != end && !ends(r.peek(0)); {
		if r.peek(0).in(" , ; \n ") {
			fresh = fresh || !r.peek(0).is("\n") || opener.is("{")
			r.at++
			continue
		}
		key := ""
		if fresh {
			key = r.keyword()
		}
		v := r.statement(true)
		if v.key = key; fresh {
			items = append(items, v)
		} else {
			// More follows the first expression, as in a conditional, so the item's value is open.
			last := &items[len(items)-1]
			*last = value{key: last.key, marks: last.marks | v.marks}
		}
		fresh = false
	}
	return items
}

// keyword consumes the label of a keyword argument or of an object's entry.
func (r *reader) keyword() string {
	t, sign := r.peek(0), r.peek(1)
	var labels bool
	switch {
	case sign.is("="):
		labels = r.language == python
	case sign.is("=>"):
		labels = r.language.isRubyOrPerl()
	case sign.is(":"):
		labels = r.language != python || t.kind == text
	}
	if !labels || t.kind != name && t.kind != text {
		return ""
	}
	r.at += 2
	return t.value
}
