package inline

import (
	"strings"

	"github.com/shellgate/shellgate/parse/internal/lang"
)

// maxReference is longer than any dotted name that matters.
const maxReference = 80

// expression reads operands and the operators that build strings and paths from them.
func (r *reader) expression() value {
	left := r.term()
	for {
		switch t := r.peek(0); {
		case t.is("+") && r.language != perl, t.is(".") && r.language == perl:
			r.at++
			left = r.add(left, r.term())
		case r.language == python && left.shape == str && t.startsString():
			left = r.concat("", left, r.term())
		case t.in(" || ?? // "), t.is("or") && r.language == python:
			r.at++
			left.marks |= r.term().marks
		case t.is("in") && r.language != ruby:
			r.at++
			r.term()
			left = value{}
		default:
			return left
		}
	}
}

func (r *reader) add(left, right value) value {
	switch {
	case left.shape == path && r.language == ruby:
		return asPath(r.joinPath(left, right))
	case left.shape == list && len(left.items)+len(right.items) < maxItems:
		items := append(append(arguments{}, left.items...), right.spread()...)
		return value{shape: list, items: items, marks: items.marks()}
	}
	return r.concat("", left, right)
}

func (r *reader) term() value {
	left := r.operand()
	for r.peek(0).in(" / % ") {
		divides := r.peek(0).is("/")
		r.at++
		switch right := r.operand(); {
		case divides && (left.shape == path || right.isText()):
			left = asPath(r.joinPath(left, right))
		case !divides && left.shape == str:
			left = r.format(left, right.spread())
		default:
			left = value{marks: left.marks | right.marks}
		}
	}
	return left
}

// operand reads a primary and the members, calls and subscripts after it.
func (r *reader) operand() value {
	v := r.primary()
	for {
		t := r.peek(0)
		chainsAcrossLines := r.language == javaScript || r.language == ruby
		mayBeTag := r.language == javaScript && v.shape == reference && !t.spaced
		switch {
		case t.is("\n") && chainsAcrossLines && r.peek(1).is("."):
			r.at++
		case r.selects(t) && r.peek(1).kind == name:
			if !t.is("::") && !r.peek(1).is("new") {
				v = r.callBare(v)
			}
			v = r.member(v, r.peek(1).value)
			r.at += 2
		case t.is("(") && (v.shape == reference || !t.spaced):
			v = r.call(v, r.callArguments(v, r.group))
		case t.is("[") && !t.spaced, t.is("{") && r.takesHashKey(v):
			v = r.index(r.callBare(v), r.subscript())
		case r.language == perl && t.is("{") && v.text == "eval":
			return value{} // this form only catches errors
		case r.language == ruby && t.in(" { do "):
			v = r.block(r.callBare(v))
		case mayBeTag && t.startsString():
			v = r.call(v, arguments{r.primary()})
		case r.takesBareArguments(v):
			v = r.call(v, r.bareArguments())
		default:
			return r.callBare(v)
		}
	}
}

// takesHashKey tells the brace of Perl's $table{key} from that of a block.
func (r *reader) takesHashKey(v value) bool {
	followsScalar := !r.peek(0).spaced && r.peek(-1).kind == name && strings.HasPrefix(r.peek(-1).value, "$")
	return r.language == perl && (v.shape == environment || followsScalar)
}

// seesLineInput recognises Perl's <> and <HANDLE>.
func (r *reader) seesLineInput() bool {
	closesSoon := r.peek(1).is(">") || r.peek(2).is(">")
	return r.language == perl && r.peek(0).is("<") && closesSoon
}

func (r *reader) selects(t token) bool {
	if r.language == perl {
		return t.in(" -> :: ")
	}
	return t.in(" . ?. :: ")
}

func (r *reader) primary() value {
	for r.peek(0).in(" await new return * ** ... \\ ") {
		r.at++
	}
	t := r.peek(0)
	switch {
	case t.in(` ( [ { "( `):
		return r.bracketed(t)
	case r.seesLineInput():
		for !r.accept(">") {
			r.at++
		}
		return value{marks: foreign}
	case t.kind == end || t.kind == symbol:
		return value{}
	}
	r.at++
	switch t.kind {
	case text:
		return stringOf(t.value)
	case name:
		return r.lookUp(t.value)
	default:
		return value{}
	}
}

func (r *reader) bracketed(opener token) value {
	items := r.group()
	switch {
	case opener.is(openTemplate):
		return r.concat("", items...)
	case opener.is("(") && len(items) == 1:
		return items[0]
	case len(items) > maxItems:
		items = append(items[:maxItems-1:maxItems-1], value{marks: items.marks()})
	}
	return value{shape: list, items: items, marks: items.marks()}
}

func (r *reader) lookUp(word string) value {
	if v, ok := r.names[word]; ok {
		if len(v.items) > 0 && !r.spend(v.weight()) {
			return value{marks: v.marks}
		}
		v.marks |= r.ambient
		return v
	}
	for _, module := range r.wildcards {
		if full := module + "." + word; r.operation(full) != nothing || full == "os.environ" || full == "os.path" {
			return r.named(full)
		}
	}
	v := r.named(word)
	v.marks |= r.ambient
	return v
}

// loadedEnvFile names what Node's dotenv.config returns.
const loadedEnvFile = "dotenv.config()"

// named gives the value of a global or dotted name.
func (r *reader) named(full string) value {
	switch full {
	case "os.environ", "process.env", "Bun.env", "Deno.env", "ENV", "%ENV", "$ENV", loadedEnvFile + ".parsed":
		return value{shape: environment, marks: allVariables}
	case "sys.stdin", "process.stdin", "Deno.stdin", "Bun.stdin", "STDIN", "$stdin", "ARGF", "$_":
		return value{marks: foreign}
	}
	return referenceTo(full)
}

// member gives a module's member, or a method, whose name starts with #.
func (r *reader) member(of value, word string) value {
	if r.language == javaScript {
		if of.shape == environment && !lang.Listed(" get toObject hasOwnProperty ", word) {
			return r.variable(stringOf(word))
		}
		word = strings.TrimSuffix(word, "Sync")
	}
	switch {
	case of.shape == reference && lang.Listed(" promises default posix sync ", word):
		return of
	case of.shape == reference && lang.Listed(" globalThis global builtins __builtins__ Kernel CORE ", of.text):
		return r.named(word)
	case of.shape == path && word == "parent":
		return asPath(r.concat("/", of, stringOf("..")))
	case of.shape == reference && of.receiver == nil && len(of.text) < maxReference:
		v := r.named(of.text + "." + word)
		v.marks |= of.marks
		return v
	}
	return value{shape: reference, text: "#" + word, receiver: &of, marks: of.marks}
}

func (r *reader) subscript() value {
	isBraced := r.peek(0).is("{") && r.peek(2).is("}")
	if r.language == perl && isBraced && r.peek(1).isBareWord() {
		r.at += 3
		return stringOf(r.peek(-2).value)
	}
	return r.group().at(0, "")
}

func (r *reader) index(of, key value) value {
	switch {
	case of.shape == environment:
		return r.variable(key)
	case of.shape == reference && key.isLiteral() && r.language == javaScript:
		return r.member(of, key.text)
	}
	return value{marks: of.marks}
}

// variable gives the value of an environment variable.
func (r *reader) variable(key value) value {
	switch {
	case !key.isLiteral():
		return value{marks: someVariable}
	case key.text == "HOME" || key.text == "USERPROFILE":
		return stringOf("~")
	case key.text == "PWD":
		return stringOf(".")
	case r.spend(len(key.text)) && !r.variables[key.text]:
		r.variables[key.text] = true
		r.report.Variables = append(r.report.Variables, key.text)
	}
	return value{holds: []string{key.text}}
}
