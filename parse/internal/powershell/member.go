package powershell

import (
	"path"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/powershell/syntax"
)

// The members that are harmless on every object that an approved command can give.
const (
	// These say too little to carry a secret, and are never a path or a flag.
	numberProperties = "count length *time *timeutc ticks total* year month day hour minute second id owningprocess " +
		"exists psiscontainer isreadonly linenumber lines words characters sum average success exitcode major minor"
	textProperties = "name fullname basename extension directoryname path line filename source processname " +
		"displayname hash"
	otherProperties = "value values key keys matches groups version versioninfo definition group status mode " +
		"directory parent content attributes target linktarget commandline maximum minimum context"
	numberMethods = "contains containskey containsvalue startswith endswith indexof indexofany lastindexof equals " +
		"compareto ismatch gethashcode adddays addhours addminutes addseconds addmilliseconds addmonths addyears " +
		"subtract touniversaltime tolocaltime tounixtimeseconds tounixtimemilliseconds isinrole"
	textMethods = "tostring trim trimstart trimend tolower toupper tolowerinvariant toupperinvariant substring " +
		"padleft padright normalize getstring toshortdatestring tolongdatestring toshorttimestring getattribute"
	otherMethods = "split tochararray gettype getenumerator getbytes match matches selectnodes selectsinglenode " +
		"getelementsbytagname toarray getvaluenames getsubkeynames"
	// On a file or a collection these change something.
	stringOnlyMethods = "replace remove insert"
)

func (w *walker) member(at place, node *syntax.Member) value {
	var receiver value
	class, isClass := node.Target.(*syntax.Type)
	if !isClass {
		receiver = w.evaluate(at, node.Target)
	}
	given := w.evaluate(at, node.Name)
	name, known := given.known()
	name = strings.ToLower(name)
	args := make([]value, len(node.Args))
	flow := model.Join(receiver.flow(), given.flow())
	for i, arg := range node.Args {
		args[i] = w.evaluate(at, arg)
		flow = model.Join(flow, args[i].flow())
	}
	isOfPlainClass := isClass && holdsPlainElements(class.Name)
	switch {
	case !node.Call && isClass:
		return w.staticProperty(at, w.className(class.Name), name)
	case !node.Call && known:
		return property(receiver, name)
	case !node.Call:
		return unknown(flow)
	case known && node.Static && isOfPlainClass:
		return w.staticCall(methodCall{at, node, w.className(class.Name) + "::" + name, args, flow})
	case known && !node.Static:
		if grammar.FitsList("add addrange append* insert push enqueue", name) && len(args) > 0 {
			w.addTo(node.Target, receiver, args[len(args)-1])
			w.addToTables(receiver, args)
		}
		return w.method(methodCall{at, node, name, args, flow}, receiver)
	}
	w.distrust(at, node, "the method that it calls is not resolved")
	return unknown(flow)
}

func (w *walker) addToTables(receiver value, args []value) {
	for _, it := range receiver.items {
		if it.table != nil && len(args) == 2 {
			it.table.put(args[0], args[1].or(null()))
			w.mutations++
		}
	}
}

// memberByName is ForEach-Object Name, which calls a method as readily as it reads a property.
func (w *walker) memberByName(at place, node syntax.Node, receiver, given value, args []item) value {
	name, known := given.known()
	name = strings.ToLower(name)
	isField := receiver.all(kindTable) && name != "clear" && len(args) == 0
	isListed := grammar.FitsList(numberProperties+" "+textProperties+" "+otherProperties, name)
	isProperty := isListed && !strings.HasPrefix(name, "set") // A method such as set_CreationTime fits *time too.
	if known && (isField || isProperty) {
		return property(receiver, name)
	}
	call := methodCall{at: at.captured(), node: node, name: name, flow: receiver.flow()}
	for _, arg := range args {
		call.args, call.flow = append(call.args, single(arg)), model.Join(call.flow, arg.flow())
	}
	return w.method(call, receiver)
}

func property(v value, name string) value {
	name = strings.ToLower(name)
	if asksSize := name == "count" || name == "length"; asksSize && v.knowsOwnSize() {
		return number()
	}
	if len(v.items) == 0 {
		return null()
	}
	return v.each(func(it item) value {
		switch {
		case it.table != nil:
			return it.table.get(name).withFlow(it.word.Flow)
		case name == "scriptblock":
			return unknownCode()
		case it.kind == kindProcess && grammar.FitsList("id processid name processname", name):
			return single(it)
		case it.kind == kindText && grammar.FitsList("currentuser*host* allusers*host*", name):
			return single(it) // of $PROFILE
		case it.kind == kindFile:
			return fileProperty(it, name)
		case name == "environment" || name == "environmentvariables":
			return unknown(model.WholeEnvironment())
		case grammar.FitsList("name key keys", name) && it.flow().Has(model.Environment):
			return textOf(model.Unknown(nil))
		}
		return unknownProperty(name, it.flow())
	})
}

// knowsOwnSize is false where Count may be a field that the data itself names.
func (v value) knowsOwnSize() bool {
	isBuiltInType := v.array || v.all(kindText) || v.all(kindFile)
	return isBuiltInType || !v.flow().Has(model.Shaped)
}

func unknownProperty(name string, flow *model.Flow) value {
	switch {
	case flow.Has(model.Shaped | model.Downloaded):
	case grammar.FitsList(numberProperties, name):
		return number()
	case grammar.FitsList(textProperties, name):
		return textOf(model.Unknown(flow))
	}
	return unknown(flow)
}

func fileProperty(it item, name string) value {
	word := it.word
	switch name {
	case "fullname", "path", "pspath", "providerpath", "source":
		return textOf(word)
	case "name", "pschildname":
		return textOf(baseName(word))
	case "root":
		root := "/"
		if model.HasDrive(word.Text) {
			root = word.Text[:len("C:")] + "/"
		}
		return single(item{kind: kindFile, word: model.Literal(root)})
	case "basename":
		if word = baseName(word); word.Pattern != "" {
			word.Text, word.Pattern = "*", "*"
		} else if stem := strings.TrimSuffix(word.Text, path.Ext(word.Text)); stem != "" {
			word.Text = stem
		}
		return textOf(word)
	case "directoryname", "directory", "parent", "psparentpath":
		if word.Text == model.Hole {
			return textOf(word)
		}
		word.Text = path.Dir(strings.TrimSuffix(strings.ReplaceAll(word.Text, `\`, "/"), "/"))
		if word.Pattern != "" {
			if word.Pattern, word.Partial = path.Dir(word.Pattern), true; word.Pattern == model.EscapeGlob(word.Text) {
				word = model.Literal(word.Text)
			}
		}
		if name == "directoryname" {
			return textOf(word)
		}
		return single(item{kind: kindFile, word: word})
	}
	return unknownProperty(name, it.flow())
}

// methodCall is a call whose name is known, in lower case and with its class if it is static.
type methodCall struct {
	at   place
	node syntax.Node
	name string
	args []value
	flow *model.Flow // of the object and the arguments
}

func (m methodCall) arg(i int) value {
	if i < len(m.args) {
		return m.args[i]
	}
	return value{}
}

// recurses reads the argument that makes Delete take a folder's content too.
func (m methodCall) recurses(i int) argument {
	if i < len(m.args) {
		return named("Recurse", m.args[i])
	}
	return named("Recurse", literal("False"))
}

func (w *walker) method(m methodCall, receiver value) value {
	switch m.name {
	case "invoke", "invokereturnasis":
		if receiver.hasCode() {
			return w.invokeMethod(m, receiver)
		}
	case "getnewclosure":
		return receiver
	case "foreach", "where":
		return w.collectionMethod(m, receiver)
	}
	if out, ok := w.machineMethod(m, receiver); ok {
		return out
	}
	switch {
	case grammar.FitsList(numberMethods, m.name):
		return number()
	case grammar.FitsList(textMethods, m.name), grammar.FitsList(stringOnlyMethods, m.name) && receiver.all(kindText):
		return receiver.each(func(it item) value { return w.changeText(m, it) })
	case !grammar.FitsList(otherMethods, m.name):
		w.distrust(m.at, m.node, "the method "+model.Show(m.name)+" is not known to be harmless")
	case m.name == "split":
		return textOf(model.Unknown(m.flow)).repeated()
	}
	return unknown(m.flow)
}

func (w *walker) invokeMethod(m methodCall, receiver value) value {
	args := make([]argument, len(m.args))
	for i, arg := range m.args {
		args[i].value = arg
	}
	return w.anyOf(m.at, receiver.one().items, func(it item) value { return w.invoke(m.at, it, args, true) })
}

func (w *walker) collectionMethod(m methodCall, receiver value) value {
	if !m.arg(0).all(kindBlock) {
		var rest value
		for _, arg := range m.args[min(1, len(m.args)):] {
			rest = rest.then(arg)
		}
		if len(rest.items) > 0 {
			w.distrust(m.at, m.node, "it may set a property of each object")
		}
		if name, _ := m.arg(0).known(); !grammar.FitsList("foreach where", strings.ToLower(name)) {
			return w.memberByName(m.at, m.node, receiver, m.arg(0), rest.items)
		}
		return unknown(m.flow)
	}
	body := func(at place, current value) value { return w.runBlocks(at, m.arg(0), current) }
	out := w.forItems(m.at, receiver, false, body)
	if m.name == "where" {
		return receiver.some()
	}
	return out
}

// changeText works out the string methods that paths are built with.
func (w *walker) changeText(m methodCall, it item) value {
	word := it.text()
	first, firstKnown := m.arg(0).known()
	second, secondKnown := m.arg(1).known()
	formatsPlainly := m.name == "tostring" && firstKnown && isPlainFormat(first)
	switch {
	case it.kind == kindNumber && formatsPlainly:
		return textOf(model.Token()).withFlow(m.flow)
	case it.kind == kindObject || it.kind == kindTable || it.kind == kindNumber:
	case len(m.args) == 0 && m.name == "tostring":
		return textOf(word)
	case !word.Known() && len(m.args) == 0 && strings.HasPrefix(m.name, "trim"):
		return textOf(word)
	case !word.Known() || !firstKnown || !secondKnown:
	case strings.HasPrefix(m.name, "trim") && len(m.args) <= 1:
		word.Text = trim(m.name, word.Text, first)
		return textOf(word)
	case strings.HasPrefix(m.name, "tolower"):
		word.Text = strings.ToLower(word.Text)
		return textOf(word)
	case m.name == "replace" && len(m.args) == 2 && first != "":
		if w.Expand(m.at.Context, 0, strings.Count(word.Text, first)*len(second)) {
			return literal(strings.ReplaceAll(word.Text, first, second)).withFlow(m.flow)
		}
	}
	return textOf(model.Unknown(m.flow))
}

func trim(method, text, cutset string) string {
	if cutset == "" {
		cutset = " \t\r\n"
	}
	if method != "trimend" {
		text = strings.TrimLeft(text, cutset)
	}
	if method != "trimstart" {
		text = strings.TrimRight(text, cutset)
	}
	return text
}
