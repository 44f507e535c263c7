package makefile

import (
	"strings"

	"github.com/shellgate/shellgate/parse/internal/lang"
)

type parser struct {
	*file
	lines        []string
	current      *rule // takes the recipe lines that follow
	ruleIsUnsure bool
	conditionals int
}

func (f *file) parse(text string) {
	p := parser{file: f, lines: strings.Split(strings.ReplaceAll(lang.TrimBOM(text), "\r\n", "\n"), "\n")}
	for len(p.lines) > 0 {
		if prefix := p.recipePrefix(); p.current != nil && strings.HasPrefix(p.lines[0], prefix) {
			p.addRecipe(p.recipeLine(prefix))
		} else {
			p.statement(p.logicalLine())
		}
	}
}

func (p *parser) recipePrefix() string {
	if v := p.variables[".RECIPEPREFIX"]; v != nil && v.parts[0] != "" {
		return v.parts[0][:1]
	}
	return "\t"
}

// continued takes a line and those that backslashes join to it.
func (p *parser) continued() []string {
	var parts []string
	for len(p.lines) > 0 {
		line := p.lines[0]
		p.lines = p.lines[1:]
		if backslashes := len(line) - len(strings.TrimRight(line, `\`)); backslashes%2 == 0 {
			return append(parts, line)
		}
		parts = append(parts, line[:len(line)-1])
	}
	return parts
}

// recipeLine joins lines as the shell would, with nothing between them.
func (p *parser) recipeLine(prefix string) string {
	parts := p.continued()
	for i := range parts {
		parts[i] = strings.TrimPrefix(parts[i], prefix)
	}
	return strings.Join(parts, "")
}

func (p *parser) logicalLine() string {
	parts := p.continued()
	for i := range parts {
		if parts[i] = strings.TrimLeft(parts[i], " \t"); i < len(parts)-1 {
			parts[i] = strings.TrimRight(parts[i], " \t")
		}
	}
	return strings.Join(parts, " ")
}

func (p *parser) addRecipe(line string) {
	if p.conditionals > 0 || p.ruleIsUnsure {
		line = lang.Unknown
	}
	p.current.recipe = append(p.current.recipe, line)
}

// indexOutside finds the first of the bytes that is neither escaped nor inside a reference, or returns len(line).
func indexOutside(line, bytes string) int {
	for i := 0; i < len(line); i++ {
		switch c := line[i]; {
		case c == '\\':
			i++
		case c == '$':
			i = referenceEnd(line, i) - 1
		case strings.IndexByte(bytes, c) >= 0:
			return i
		}
	}
	return len(line)
}

func firstWord(line string) (word, rest string) {
	end := lang.Span(line, 0, func(c byte) bool { return c != ' ' && c != '\t' && c != '(' })
	return line[:end], strings.TrimLeft(line[end:], " \t")
}

func (p *parser) statement(whole string) {
	line := whole[:indexOutside(whole, "#")]
	for _, runs := range [...]string{"(shell", "{shell", "(eval", "{eval", "(file", "{file", "!="} {
		p.hidesCommands = p.hidesCommands || strings.Contains(line, runs)
	}
	word, rest := firstWord(line)
	for lang.Listed(" export override private ", word) && rest != "" && !strings.ContainsAny(rest[:1], ":=") {
		line = rest
		word, rest = firstWord(line)
	}
	switch {
	case line == "" || word == "else":
	case lang.Listed(" ifeq ifneq ifdef ifndef ", word):
		p.conditionals++
	case word == "endif":
		p.conditionals = max(p.conditionals-1, 0)
	case lang.Listed(" include -include sinclude ", word):
		p.includes++
	case word == "define":
		p.define(rest)
	case word == "undefine":
		p.assign(rest, "!=", "")
	default:
		p.ruleOrAssignment(line, whole)
	}
}

// define skips a variable of several lines, which counts as unknown.
func (p *parser) define(header string) {
	for depth := 1; depth > 0 && len(p.lines) > 0; {
		switch word, _ := firstWord(p.logicalLine()); word {
		case "define":
			depth++
		case "endef":
			depth--
		}
	}
	p.assign(strings.TrimRight(header, ":+?= \t"), "!=", "")
}

// cutAssignment splits "NAME += value". It fails for a rule.
func cutAssignment(line string) (name, operator, value string, ok bool) {
	equals := indexOutside(line, "=")
	name = strings.TrimRight(line[:equals], ":+?!")
	if equals == len(line) || indexOutside(name, ":;") < len(name) {
		return "", "", "", false
	}
	return strings.TrimSpace(name), line[len(name) : equals+1], strings.TrimLeft(line[equals+1:], " \t"), true
}

func (p *parser) ruleOrAssignment(line, whole string) {
	p.current = nil
	if name, operator, value, ok := cutAssignment(line); ok {
		p.assign(name, operator, strings.ReplaceAll(value, `\#`, "#"))
		return
	}
	colon := indexOutside(line, ":")
	if colon == len(line) {
		return
	}
	after, doubleColon := strings.CutPrefix(line[colon+1:], ":")
	if name, _, _, ok := cutAssignment(after); ok {
		p.unsure[name[strings.LastIndexAny(name, " \t")+1:]] = true
		return
	}
	semicolon := indexOutside(after, ";")
	p.current, p.ruleIsUnsure = &rule{doubleColon: doubleColon}, p.conditionals > 0
	p.hidesCommands = p.hidesCommands || p.ruleIsUnsure && strings.TrimSpace(after[:semicolon]) != ""
	if !p.ruleIsUnsure {
		p.current.prerequisites = strings.Fields(p.expand(after[:semicolon], nil, 0))
	}
	if semicolon < len(after) {
		_, recipe, _ := strings.Cut(whole[indexOutside(whole, ";"):], ";") // a # in it is for the shell
		p.addRecipe(recipe)
	}
	for target := range strings.FieldsSeq(p.expand(line[:colon], nil, 0)) {
		isSpecial := target[0] == '.' && !strings.Contains(target, "/")
		isSuffixRule := isSpecial && target != strings.ToUpper(target)
		isPattern := isSuffixRule || target == ".DEFAULT" || strings.ContainsAny(target, "%"+lang.Unknown)
		p.hasPatterns = p.hasPatterns || isPattern
		if p.first == "" && !strings.Contains(target, "%") && !isSpecial {
			p.first = target
		}
		if !strings.Contains(target, lang.Unknown) {
			p.rules[target] = append(p.rules[target], p.current)
		}
	}
}
