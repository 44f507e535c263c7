package powershell

import (
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/powershell/syntax"
)

// filtered is the output of the cmdlets that pass on some of their objects.
func (w *walker) filtered(c *cmdlet) value {
	in := c.objects()
	properties := c.call.Values("-Property")
	if in.flow().Has(model.Environment) {
		picked := slices.Concat(properties, c.call.Values("-ExpandProperty"))
		picksNames := len(picked) == 1 && grammar.FitsList("name key", strings.ToLower(picked[0].Text))
		if c.canonical == "select-object" && picksNames {
			return unknown(nil)
		}
		return unknown(c.result.Out.Text.Flow)
	}
	switch c.canonical {
	case "tee-object":
		return in
	case "sort-object", "get-unique":
		return in.sometimes()
	case "where-object":
		filter := c.value("-FilterScript")
		if !filter.all(kindBlock) && !filter.all(kindText) && c.call.Has("-FilterScript") {
			c.result.Command.Suspects("its filter is not resolved")
		}
		return narrowFiles(narrowProcesses(c, in.some()), c.wantedNames())
	}
	w.takesFirst = c.call.HasAny("-First -Index")
	if c.call.HasAny("-First -Last -Skip -SkipLast -Index -SkipIndex -Unique") {
		in = in.some()
	}
	if name, known := c.value("-ExpandProperty").known(); c.call.Has("-ExpandProperty") {
		if !known {
			return unknown(in.flow())
		}
		return property(in, name)
	}
	if c.value("-Property").has(kindTable) {
		return unknown(model.Join(in.flow(), shaped())) // a calculated property may take any name
	}
	return in
}

// processes is what Get-Process lists, by the names that it was given.
func processes(c *cmdlet) (v value) {
	if c.call.Has("-Id") || c.input != nil {
		return single(item{word: model.Token(), many: true})
	}
	names := c.call.Values("-Name")
	if len(names) == 0 {
		names = model.Literals("*")
	}
	for _, name := range names {
		v.items = append(v.items, item{kind: kindProcess, word: name, many: true})
	}
	return v
}

// queriedProcess is the name that a query of Win32_Process picks by, when it picks by nothing else.
func queriedProcess(c *cmdlet) (name string, ok bool) {
	query := strings.ToLower(c.at.source(c.node))
	if !strings.Contains(query, "win32_process") || grammar.FitsList("*commandline* *path* *processid*", query) {
		return "", false
	}
	if _, quoted, found := strings.Cut(strings.ToLower(model.Concat(c.call.Values("-Filter")...).Text), "'"); found {
		name, _, _ = strings.Cut(quoted, "'")
		return strings.TrimSuffix(strings.ReplaceAll(name, "%", "*"), ".exe"), true
	}
	return "*", true
}

// narrowProcesses forgets the name once a filter picks processes by something more particular.
func narrowProcesses(c *cmdlet, v value) value {
	filter := strings.ToLower(c.at.source(c.node))
	if v.all(kindProcess) && !grammar.FitsList("*-not* *-ne*", filter) &&
		grammar.FitsList("*commandline* *path* *.id* *windowtitle* *starttime*", filter) {
		return single(item{word: model.Token(), many: true})
	}
	return v
}

// narrowFiles puts the names that a filter wants in the place of a listing's last *.
func narrowFiles(v value, names []string) value {
	if len(names) == 0 {
		return v
	}
	narrowed := value{loose: true}
	for _, it := range v.items {
		if it.kind != kindFile || !it.word.Listed || path.Base(it.word.Pattern) != "*" {
			narrowed.items = append(narrowed.items, it)
			continue
		}
		for _, name := range names {
			named := it
			named.word.Text = strings.TrimSuffix(it.word.Text, "*") + name
			named.word.Pattern = strings.TrimSuffix(it.word.Pattern, "*") + name
			narrowed.items = append(narrowed.items, named)
		}
	}
	return narrowed
}

// wantedNames lists patterns of which a file's name must fit one to pass Where-Object, or nil.
func (c *cmdlet) wantedNames() []string {
	filter := value{}.then(c.value("-FilterScript")).then(c.value("-Property"))
	if len(filter.items) != 1 {
		return nil
	}
	if code := filter.items[0].closure; code != nil && len(code.body.Statements) == 1 {
		return namesTested(code.body.Statements[0])
	}
	if property, _ := filter.known(); c.call.Has("-Match") {
		return namePatterns(property, globsOf(c.value("-Value").words()))
	}
	for _, operator := range [...]string{"-EQ", "-Like", "-In"} {
		if property, _ := filter.known(); c.call.Has(operator) && c.value("-Value").exact() {
			return namePatterns(property, c.value("-Value").words())
		}
	}
	return nil
}

// namesTested reads a test such as $_.Extension -eq '.log' -and $_.Length -gt 0.
func namesTested(node syntax.Node) (names []string) {
	operation, ok := unwrapped(node).(*syntax.Operation)
	if !ok {
		return nil
	}
	only := func(operator string) bool {
		return !slices.ContainsFunc(operation.Operators, func(o string) bool { return o != operator })
	}
	switch {
	case only("-and"):
		for _, operand := range operation.Operands {
			if names = namesTested(operand); names != nil {
				break
			}
		}
	case only("-or"):
		for _, operand := range operation.Operands {
			more := namesTested(operand)
			if more == nil {
				return nil
			}
			names = append(names, more...)
		}
	case len(operation.Operands) == 2 && grammar.FitsList("-eq -like -in", operation.Operators[0]):
		return namePatterns(currentProperty(operation.Operands[0]), constants(operation.Operands[1]))
	case len(operation.Operands) == 2 && only("-match"):
		return namePatterns(currentProperty(operation.Operands[0]), globsOf(constants(operation.Operands[1])))
	}
	return names
}

// unwrapped is the expression inside any parentheses.
func unwrapped(node syntax.Node) syntax.Node {
	switch node := node.(type) {
	case *syntax.Pipeline:
		if len(node.Stages) == 1 {
			return unwrapped(node.Stages[0].Body)
		}
	case *syntax.Group:
		if len(node.Body.Statements) == 1 {
			return unwrapped(node.Body.Statements[0])
		}
	}
	return node
}

// currentProperty is the name in $_.Name, or "".
func currentProperty(node syntax.Node) string {
	member, ok := node.(*syntax.Member)
	if !ok || member.Call {
		return ""
	}
	variable, isVariable := member.Target.(*syntax.Variable)
	name, isText := member.Name.(*syntax.Text)
	if !isVariable || !isText || variable.Name != "_" {
		return ""
	}
	return name.Value
}

func constants(node syntax.Node) (words []model.Word) {
	switch node := unwrapped(node).(type) {
	case *syntax.Text:
		return model.Literals(node.Value)
	case *syntax.List:
		for _, part := range node.Items {
			words = append(words, constants(part)...)
		}
		return words
	}
	return []model.Word{model.Unknown(nil)}
}

// globsOf turns a regular expression such as ^(bin|obj)$ or \.(log|tmp)$ into globs. It gives nil for a harder one.
func globsOf(expressions []model.Word) (globs []model.Word) {
	if len(expressions) != 1 {
		return nil
	}
	text, before, after := "*"+expressions[0].Text+"*", "", ""
	text = strings.NewReplacer("*^", "", "$*", "", `\.`, model.Hole).Replace(text)
	if head, rest, grouped := strings.Cut(text, "("); grouped {
		before = head
		text, after, _ = strings.Cut(rest, ")")
	} else if strings.Contains(text, "|") {
		return nil
	}
	for choice := range strings.SplitSeq(text, "|") {
		glob := before + choice + after
		hasSpecial := strings.ContainsAny(strings.Trim(glob, "*"), `.*+?^$()|\`)
		if hasSpecial || strings.ContainsAny(expressions[0].Text, "*"+model.Hole) {
			return nil
		}
		globs = append(globs, model.Literal(strings.ReplaceAll(glob, model.Hole, ".")))
	}
	return globs
}

func namePatterns(property string, wanted []model.Word) (patterns []string) {
	const most = 16
	for _, word := range wanted {
		isPlainName := word.Known() && word.Text != "" && !strings.ContainsAny(word.Text, `/\{}[`)
		switch {
		case !isPlainName || len(wanted) > most:
			return nil
		case strings.EqualFold(property, "Name"):
			patterns = append(patterns, word.Text)
		case strings.EqualFold(property, "Extension"):
			patterns = append(patterns, "*"+strings.TrimPrefix(word.Text, "*"))
		default:
			return nil
		}
	}
	return patterns
}
