package powershell

import (
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/engine"
	"github.com/shellgate/shellgate/parse/internal/powershell/syntax"
)

const (
	// An assignment to one of these fails, and the script goes on with the old value.
	readOnlyVariables = "home pid host pshome true false null error shellid psversiontable psedition psculture " +
		"psuiculture executioncontext iswindows islinux ismacos iscoreclr consolefilename"
	// These change what later commands do.
	steeringVariables = "psdefaultparametervalues psmoduleautoloadingpreference ofs pssession* psemailserver " +
		"psnativecommandargumentpassing transcript"
)

// variableKey is the name that a variable is kept under, and whether it is meant in an outer scope.
func variableKey(name string) (key string, outer bool) {
	key = strings.ToLower(name)
	const scopes = "script global local private using variable"
	if scope, rest, ok := strings.Cut(key, ":"); ok && grammar.FitsList(scopes, scope) {
		key, outer = rest, scope == "script" || scope == "global"
	}
	if key == "psitem" {
		key = "_"
	}
	return key, outer
}

// namesFile recognises ${C:\notes.txt}, which stands for the file's content.
func namesFile(key string) bool {
	_, _, inSession := engine.SessionItem(key)
	return strings.Contains(key, ":") && !inSession
}

func (w *walker) variable(at place, node *syntax.Variable) value {
	key, outer := variableKey(node.Name)
	if namesFile(key) {
		return w.cmdletCall(at.captured(), node, "Get-Content", named("Path", literal(node.Name)))
	}
	v := w.lookUp(at, key)
	if hidden, ok := at.outerVariable(key); ok && outer {
		v = v.or(hidden)
	}
	// Only reading a variable can double a value's size, so that is where it is counted.
	const fewItems, fewBytes = 64, 1024
	size := 0
	for _, it := range v.items {
		size += len(it.word.Text)
	}
	if (len(v.items) > fewItems || size > fewBytes) && !w.Expand(at.Context, len(v.items), size) {
		return unknown(v.flow())
	}
	return v
}

func (at place) outerVariable(key string) (value, bool) {
	if at.outer == nil {
		return value{}, false
	}
	return at.outer.vars.Get(key)
}

func (w *walker) lookUp(at place, key string) value { return w.valueIn(at, w.st, key) }

func (w *walker) valueIn(at place, st state, key string) value {
	if v, ok := st.vars.Get(key); ok {
		return v
	}
	return w.inherited(at, key)
}

// inherited is the value of a variable that the line has not set.
func (w *walker) inherited(at place, key string) value {
	if name, ok := strings.CutPrefix(key, envPrefix); ok {
		return textOf(w.WindowsVariable(at.Context, name))
	}
	if strings.HasPrefix(key, functionPrefix) {
		return unknownCode()
	}
	switch key {
	case "null":
		return null()
	case "true":
		return single(item{kind: kindNumber, word: model.Literal("True")})
	case "false":
		return single(item{kind: kindNumber, word: model.Literal("False")})
	case "home":
		return literal(w.Home(at.Context))
	case "pwd":
		return w.location()
	case "lastexitcode":
		return w.st.native.asValue()
	case "?":
		return w.st.last.asValue()
	case "pid", "iswindows", "islinux", "ismacos":
		return number()
	case "profile":
		return literal(w.Home(at.Context) + "/Documents/PowerShell/Microsoft.PowerShell_profile.ps1")
	case "pshome":
		return literal("C:/Program Files/PowerShell/7")
	case "psscriptroot":
		if !at.Origin.OnlyTightens() {
			return literal("") // outside a script, so "$PSScriptRoot\*" is the root of the drive
		}
	case "input":
		if at.input != nil {
			return *at.input
		}
	}
	return unknown(nil)
}

func (s status) asValue() value {
	word := model.StatusWord(model.Status{Succeeded: s.succeeded, Failed: s.failed})
	return single(item{kind: kindNumber, word: word})
}

func (w *walker) location() value {
	v := value{either: len(w.st.dirs) > 1}
	for _, dir := range w.st.dirs {
		v.items = append(v.items, item{kind: kindFile, word: model.Literal(dir)})
	}
	return v
}

func (w *walker) setVariable(at place, node syntax.Node, name string, v value) {
	key, outer := variableKey(name)
	v.stream = withFile(v.stream)
	if w.st.traced {
		w.TraceAssignment(w.context(at), at.source(node), model.Unknown(v.flow()))
	}
	switch {
	case grammar.FitsList(readOnlyVariables, key):
		return
	case namesFile(key):
		w.cmdletCall(at, node, "Set-Content", named("Path", literal(name)), named("Value", v))
		return
	case strings.HasPrefix(key, envPrefix):
		v = fromTexts(v.texts())
		binding := engine.Binding{Name: strings.ToUpper(key[len(envPrefix):]), Value: v.joined(" ")}
		w.Assign(w.context(at), at.source(node), binding, true)
	case strings.Contains(key, ":") || grammar.FitsList(steeringVariables, key):
		w.distrust(at, node, "$"+name+" changes what later commands do")
	case key == "lastexitcode":
		w.st.native = w.neutral()
		w.exits.add(status{succeeded: at.After, failed: at.After}, true, true) // a client may report it
	case key == "erroractionpreference":
		action, known := v.known()
		w.st.strict = known && strings.EqualFold(action, "Stop")
		w.mayAbort = w.mayAbort || w.st.strict || !known
	}
	if outer {
		w.outerVars[key] = true
	}
	if len(v.items) == 0 && !v.array {
		v = null()
	}
	w.st.set(key, v)
}

// withFile keeps a stream only where it says more than the items do.
func withFile(stream *engine.Stream) *engine.Stream {
	if stream == nil || stream.File == nil {
		return nil
	}
	return stream
}

func (w *walker) assignment(at place, node *syntax.Assignment) value {
	v := w.statement(at.captured(), node.Value)
	last := w.st.last
	switch node.Operator {
	case "=":
	case "??=":
		v = w.evaluate(at, node.Target).or(v)
	default:
		v = w.binary(at, node, w.evaluate(at, node.Target), strings.TrimSuffix(node.Operator, "="), v)
	}
	if v.has(kindBlock) {
		w.distrust(at, node, "a script block that is stored could be run by anything")
	}
	w.assign(at, node, node.Target, v)
	w.st.last = last
	return v
}

func (w *walker) assign(at place, node, target syntax.Node, v value) {
	switch target := target.(type) {
	case *syntax.Variable:
		w.setVariable(at, node, target.Name, v)
	case *syntax.Cast:
		w.assign(at, node, target.Operand, w.convert(at, target.Type, v))
	case *syntax.List:
		for i, part := range target.Items {
			share := v.some()
			if i < len(target.Items)-1 {
				share = share.one().sometimes()
			}
			if v.exact() && len(v.items) == len(target.Items) {
				share = single(v.items[i])
			}
			w.assign(at, node, part, share)
		}
	case *syntax.Index:
		w.store(at, node, target.Target, w.evaluate(at, target.Key), v)
	case *syntax.Member:
		source := at.source(target)
		if source == "" || !grammar.FitsList("*console]::*encoding $psstyle.*", strings.ToLower(source)) {
			w.store(at, node, target.Target, w.evaluate(at, target.Name), v)
		}
	default:
		w.evaluate(at, target)
		w.distrust(at, node, "the target of an assignment is not understood")
	}
}

// store sets a field or an element. On anything but a table, that may change a file or a process.
func (w *walker) store(at place, node, holder syntax.Node, key, v value) {
	held := w.evaluate(at, holder)
	for _, it := range held.items {
		if it.table != nil {
			if name, known := key.known(); known && it.table.index(name) < 0 {
				it.table.put(key, null())
			}
			it.table.put(key, v)
			w.mutations++
		}
	}
	if !held.all(kindTable) || !held.scalar() || v.has(kindBlock) {
		w.distrust(at, node, "it changes an object")
		w.addTo(holder, held, v)
	}
}

// addTo notes that the collection in a variable may now hold more.
func (w *walker) addTo(holder syntax.Node, held, added value) {
	if variable, ok := holder.(*syntax.Variable); ok && !held.all(kindTable) {
		key, _ := variableKey(variable.Name)
		if !grammar.FitsList(readOnlyVariables, key) && !strings.Contains(key, ":") {
			w.st.set(key, held.or(added.repeated()))
		}
	}
}

// fromTexts is a string that is one of several.
func fromTexts(texts []model.Word) value {
	v := value{either: len(texts) > 1}
	for _, text := range texts {
		v.items = append(v.items, item{kind: kindText, word: text})
	}
	return v
}
