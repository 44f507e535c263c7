package powershell

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/powershell/syntax"
)

const (
	numberClasses = "int int16 int32 int64 uint32 uint64 long double float single decimal bool boolean switch " +
		"datetime datetimeoffset timespan guid math version"
	// Converting to one of these, or making one, touches nothing. That is not so
	// for every type: a string cast to IO.StreamWriter empties the file that it names.
	dataClasses = "string char byte object psobject pscustomobject hashtable ordered array void xml regex uri ref " +
		"io.fileinfo io.directoryinfo text.utf8encoding text.stringbuilder text.regularexpressions.regex " +
		"collections.arraylist collections.generic.list collections.generic.hashset " +
		"security.principal.windowsprincipal security.principal.windowsbuiltinrole"
	attributes = "parameter cmdletbinding outputtype alias allow* validateset validaterange validatenotnull* " +
		"validatepattern"
	pureCalls = "string::* char::* convert::to* bitconverter::* regex::escape regex::match* regex::ismatch " +
		"regex::replace regex::split text.encoding::get* uri::* io.path::get* io.path::is* io.path::has* " +
		"io.path::changeextension io.file::exists io.directory::exists io.file::get*time* enum::get* " +
		"console::writeline net.dns::gethostname security.principal.windowsidentity::getcurrent " +
		"diagnostics.stopwatch::startnew"
	maxNamespaces = 16
)

// className is a type's name in lower case, without System or its type arguments.
func (w *walker) className(typed string) string {
	name, _, _ := strings.Cut(strings.ToLower(strings.ReplaceAll(typed, " ", "")), "[")
	name, _, _ = strings.Cut(name, ",")
	for _, namespace := range w.namespaces {
		full := strings.TrimPrefix(namespace+"."+name, "system.")
		const known = "io.file io.directory io.path io.*info diagnostics.process net.webclient " +
			"text.encoding collections.*.list"
		if grammar.FitsList(known, full) {
			return full
		}
	}
	return strings.TrimPrefix(strings.TrimPrefix(name, "system."), "management.automation.")
}

// holdsPlainElements is false for a generic type whose elements may not be harmless to make.
func holdsPlainElements(typed string) bool {
	_, elements, generic := strings.Cut(strings.ToLower(typed), "[")
	return !generic || grammar.FitsList("] string] int] object] psobject]", elements)
}

// convert applies a cast, a variable's type or an attribute.
func (w *walker) convert(at place, node *syntax.Type, v value) value {
	for _, arg := range node.Args {
		w.evaluate(at, arg)
	}
	class := w.className(node.Name)
	listed := strings.Contains(node.Name, "[")
	isData := grammar.FitsList(numberClasses+" "+dataClasses, class) && class != "ref"
	setsFileProperties := strings.HasPrefix(class, "io.") && v.flow().Has(model.Shaped) // as a table would
	switch {
	case node.Attribute && grammar.FitsList(attributes, class):
		return v
	case !isData || !holdsPlainElements(node.Name) || setsFileProperties:
		w.distrust(at, node, "making a ["+node.Name+"] is not known to be harmless")
		return w.construct(class, v)
	case class == "void":
		return value{}
	case grammar.FitsList("switch bool boolean", class) && v.all(kindNumber):
		return v
	case class == "string" && listed:
		return v.each(func(it item) value { return textOf(it.text()) }).asArray()
	case class == "string":
		return fromTexts(v.texts())
	case listed && grammar.FitsList(numberClasses, class):
		return number().withFlow(v.flow()).repeated()
	case grammar.FitsList("object psobject pscustomobject hashtable ordered", class) && !listed:
		return v
	case class == "array" || class == "object" || strings.HasPrefix(class, "collections."):
		return v.asArray()
	}
	return w.construct(class, v)
}

// construct is the object that a constructor or a cast makes of its first argument.
func (w *walker) construct(typed string, arg value) value {
	switch class := w.className(typed); {
	case grammar.FitsList("switch bool boolean", class):
		return number()
	case grammar.FitsList(numberClasses, class):
		return number().withFlow(arg.flow())
	case class == "io.fileinfo" || class == "io.directoryinfo":
		return arg.each(func(it item) value { return single(item{kind: kindFile, word: it.text()}) })
	case strings.HasPrefix(class, "collections.") && len(arg.items) == 0:
		return value{array: true}
	case class == "xml":
		return unknown(model.Join(arg.flow(), shaped()))
	}
	return unknown(arg.flow())
}

func (w *walker) staticProperty(at place, class, name string) value {
	switch class + "::" + name {
	case "environment::currentdirectory":
		return fromTexts(model.Literals(w.startDirs...))
	case "environment::systemdirectory":
		return concatenate(w.lookUp(at, "env:systemroot"), literal("/System32"))
	case "environment::newline":
		return literal("\n")
	case "io.path::directoryseparatorchar":
		return literal("/")
	case "string::empty":
		return literal("")
	}
	if grammar.FitsList(numberClasses, class) {
		return number()
	}
	return unknown(nil).one()
}

func (w *walker) staticCall(m methodCall) value {
	if out, ok := w.fileCall(m); ok {
		return out
	}
	class, method, _ := strings.Cut(m.name, "::")
	switch m.name {
	case "environment::getenvironmentvariable":
		if name, known := m.arg(0).known(); known {
			return w.lookUp(m.at, envPrefix+strings.ToLower(name))
		}
	case "environment::getenvironmentvariables":
		return unknown(model.WholeEnvironment())
	case "environment::setenvironmentvariable":
		return w.setEnvironment(m)
	case "environment::getfolderpath":
		return w.specialFolder(m)
	case "scriptblock::create":
		return single(item{kind: kindCode, word: m.arg(0).joined(" ")})
	case "convert::frombase64string", "convert::fromhexstring":
		return unknown(model.Join(m.flow, &model.Flow{Marks: model.Decoded}))
	case "diagnostics.process::start":
		return w.asCmdlet(m, "Start-Process", named("FilePath", m.arg(0)), named("ArgumentList", m.arg(1)))
	case "console::writeline", "console::write":
		w.show(m.at, m.node, unknown(m.flow))
		return value{}
	case "io.path::combine", "io.path::join":
		return w.combine(m)
	case "io.path::gettemppath":
		return concatenate(w.lookUp(m.at, "env:temp"), literal("/"))
	case "io.path::gettempfilename":
		return property(w.asCmdlet(m, "New-TemporaryFile"), "fullname")
	case "io.path::getrandomfilename":
		return textOf(model.Token())
	case "io.path::getfullpath":
		return m.arg(0).each(func(it item) value { return textOf(it.text()) })
	case "io.path::getfilename":
		return m.arg(0).each(func(it item) value { return fileProperty(it, "name") })
	case "io.path::getdirectoryname":
		return m.arg(0).each(func(it item) value { return fileProperty(it, "directoryname") })
	}
	switch {
	case slices.ContainsFunc(m.args, func(arg value) bool { return arg.has(kindCode) }):
	case grammar.FitsList(numberClasses, class):
		return number().withFlow(m.flow)
	case grammar.FitsList("string::isnullor* *::exists *::ismatch", m.name) && grammar.FitsList(pureCalls, m.name):
		return number()
	case method == "new" && grammar.FitsList(dataClasses, class):
		return w.construct(class, m.arg(0))
	case grammar.FitsList("string::* regex::replace io.path::*", m.name) && grammar.FitsList(pureCalls, m.name):
		return textOf(model.Unknown(m.flow))
	case grammar.FitsList(pureCalls, m.name):
		return unknown(m.flow)
	}
	w.distrust(m.at, m.node, "["+class+"]::"+method+" is not known to be harmless")
	return unknown(m.flow)
}

// combine is Path.Combine, which starts afresh at a part that is rooted.
func (w *walker) combine(m methodCall) value {
	joined := m.arg(0)
	for _, part := range m.args[min(1, len(m.args)):] {
		text := part.texts()[0].Text
		if m.name == "io.path::combine" && (model.IsAbs(text) || strings.HasPrefix(text, `\`)) {
			joined = part
		} else {
			joined = joinPaths(joined, part)
			w.charge(len(joined.texts()[0].Text) / bytesPerItem)
		}
	}
	return joined
}
