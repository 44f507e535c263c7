package inline

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/parse/internal/lang"
)

// call records what a call does and returns what is known of its result.
func (r *reader) call(callee value, args arguments) value {
	op := r.operationOf(callee)
	if slices.ContainsFunc(args, func(v value) bool { return v.shape == reference && v.text == "eval" }) {
		r.report.Evaluates = true // handed on as a callback
	}
	result := value{marks: callee.marks | args.marks()}
	if receiver := callee.receiver; receiver != nil {
		if !op.fits(*receiver) {
			if receiver.shape == environment && op != nothing {
				result.marks = 0
			}
			return result
		}
		args = append(arguments{*receiver}, args...)
	}
	switch {
	case op == nothing:
		return result
	case op <= moves:
		return r.fileCall(op, args)
	case op <= runsArgv:
		r.processCall(op, args)
		return value{}
	case op <= readsInput:
		return r.dataCall(op, args, result)
	}
	return r.compute(op, args, result)
}

func (r *reader) operationOf(callee value) operation {
	if callee.shape != reference {
		return nothing
	}
	op, dot := r.operation(callee.text), strings.LastIndexByte(callee.text, '.')
	// A name that was never bound may be a string and not a module.
	if op == nothing && dot > 0 && r.operation("#"+callee.text[dot+1:]) == decodesByName {
		return decodesByName
	}
	return op
}

// fits tells a path's unlink and the environment's get from other methods of those names.
func (op operation) fits(receiver value) bool {
	switch {
	case op == givesVariable:
		return receiver.shape == environment
	case op != nothing && op <= moves:
		return receiver.shape == path || receiver.shape == choice
	}
	return true
}

func (r *reader) dataCall(op operation, args arguments, result value) value {
	switch op {
	case evaluates:
		r.evaluate(args.at(0, " source "))
		return value{}
	case prints:
		r.report.PrintsEnvironment = r.report.PrintsEnvironment || args.marks()&allVariables != 0
		r.report.Printed = append(r.report.Printed, args.holds()...)
		r.afterPrint = r.at
		r.printsSome = r.printsSome || args.marks()&someVariable != 0
		return value{}
	case downloads, downloadsToFile:
		r.report.Downloads = true
		body := args.option(" body data json content ")
		r.report.SendsEnvironment = r.report.SendsEnvironment || (body.marks|args.marks())&allVariables != 0
		if op == downloadsToFile {
			r.file(lang.Write, args.at(1, " filename "))
		}
	case decodes, decodesByName:
		if op == decodesByName && !slices.ContainsFunc(args, namesEncoding) {
			return result
		}
		r.report.Decodes = true
	default:
	}
	return value{marks: foreign}
}

func namesEncoding(v value) bool {
	return v.shape == str && lang.Listed(" base64 base64url hex rot13 rot_13 zlib m m0 m* H* ", v.text)
}

// evaluate reads code that is spelled out, and reports code that is not.
func (r *reader) evaluate(code value) {
	if !code.isLiteral() {
		r.report.Evaluates = true
	}
	if !code.isText() {
		return
	}
	if r.depth >= maxDepth/2 || !r.spend(len(code.text)+1) {
		r.report.Evaluates = true
		return
	}
	r.depth++
	inner := reader{program: r.program, language: r.language}
	inner.run(code.text)
	r.depth--
}

// compute gives the result of a function that has no effect.
func (r *reader) compute(op operation, args arguments, otherwise value) value {
	first, positional := args.at(0, ""), args.positional()
	switch op {
	case imports:
		if first.isLiteral() && len(first.text) < maxReference {
			return r.imported(first.text, len(args) > 1)
		}
	case givesHome:
		return r.folder("~")
	case givesCwd:
		return r.folder(".")
	case givesVariable:
		if first.shape == environment {
			first = args.at(1, "")
		}
		return r.variable(first)
	case givesEnvFile:
		return value{shape: environment, marks: allVariables}
	case loadsEnvFile:
		return value{shape: reference, text: loadedEnvFile, marks: allVariables}
	case givesNames:
		r.enumerates = r.enumerates || first.marks&allVariables != 0
		return value{}
	case keepsValue, globs:
		return r.withHome(first)
	case makesPath:
		if len(positional) == 0 {
			return r.folder(".")
		}
		return asPath(r.joinPath(positional...))
	case parentPath:
		return r.parent(first)
	case joinsPath:
		return r.concat("/", positional...)
	case resolvesPath:
		return r.joinPath(positional...)
	case expandsPath:
		if len(positional) > 1 && !strings.HasPrefix(first.text, "~") {
			return r.joinPath(positional[1], first)
		}
		return first
	case formats:
		return r.format(first, args[min(1, len(args)):])
	case splits:
		if len(args) == 1 {
			return r.split(first)
		}
	case joinsList:
		return r.joinList(positional, otherwise)
	default:
	}
	return otherwise
}

// imported follows __import__, which gives the top package unless told otherwise.
func (r *reader) imported(module string, whole bool) value {
	if givesTop := r.language == python && !whole; givesTop && r.peek(0).is(".") {
		module = strings.TrimSuffix(module, "."+r.peek(1).value)
	}
	return r.module(module)
}

// folder is a path in Python, where Path.home() has methods, and a string elsewhere.
func (r *reader) folder(name string) value {
	if r.language == python {
		return asPath(stringOf(name))
	}
	return stringOf(name)
}

func (r *reader) withHome(v value) value {
	if v.shape == str && (v.text == "$HOME" || strings.HasPrefix(v.text, "$HOME/")) {
		return r.concat("", stringOf("~"), stringOf(v.text[len("$HOME"):]))
	}
	return v
}

func (r *reader) parent(v value) value {
	if !r.spend(len(v.text)) || !v.isLiteral() {
		return value{marks: v.marks}
	}
	if i := strings.LastIndexByte(v.text, '/'); i >= 0 {
		return stringOf(v.text[:max(i, 1)])
	}
	if v.text == "~" || v.text == "." {
		return stringOf(v.text + "/..")
	}
	return stringOf(".")
}

func (r *reader) split(v value) value {
	words := value{shape: list, marks: v.marks}
	if !v.isText() || !r.spend(len(v.text)) {
		return value{marks: v.marks}
	}
	for word := range strings.FieldsSeq(v.text) {
		if len(words.items) < maxItems {
			words.items = append(words.items, stringOf(strings.Trim(word, `'"`)))
		}
	}
	return words
}

func (r *reader) joinList(args arguments, otherwise value) value {
	first, second := args.at(0, ""), args.at(1, "")
	switch {
	case first.shape == path:
		return asPath(r.joinPath(args...))
	case first.shape == list && second.shape == str:
		return r.concat(second.text, first.items...)
	case first.shape == str && second.shape == list:
		return r.concat(first.text, second.items...)
	case first.shape == str && r.language == perl:
		return r.concat(first.text, args[1:]...)
	}
	return otherwise
}
