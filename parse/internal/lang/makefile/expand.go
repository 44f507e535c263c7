package makefile

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/parse/internal/lang"
)

const maxDepth = 32

type variable struct {
	parts     []string // one for each assignment that added to it
	simple    bool     // expanded when it was set
	includes  int      // the count at that time: a later include may change it
	expanding bool
}

// job is a rule that is being run for one of its targets.
type job struct {
	target string
	rule   *rule
}

func (p *parser) assign(name, operator, value string) {
	name = p.expand(name, nil, 0)
	v := p.variables[name]
	switch {
	case p.conditionals > 0 || operator == "?=" || operator == "!=":
		if operator == "?=" && v != nil {
			return
		}
		v = &variable{simple: true}
		value = lang.Unknown
	case operator != "+=":
		v = &variable{simple: operator != "=", includes: p.includes}
	case v == nil:
		v = &variable{parts: []string{lang.Unknown}, includes: p.includes} // it adds to the environment's value
	}
	if v.simple {
		value = p.expand(value, nil, 0)
	}
	v.parts = append(v.parts, value)
	p.variables[name] = v
}

// referenceEnd returns the index after the reference whose $ is at i.
func referenceEnd(text string, i int) int {
	opener := lang.At(text, i+1)
	kind := strings.IndexByte("({", opener)
	if kind < 0 {
		return min(i+2, len(text))
	}
	for depth := 0; i < len(text); i++ {
		switch text[i] {
		case opener:
			depth++
		case ")}"[kind]:
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
	return len(text)
}

func (f *file) expand(text string, j *job, depth int) string {
	var out strings.Builder
	for {
		dollar := strings.IndexByte(text, '$')
		if dollar < 0 {
			return out.String() + text
		}
		end := referenceEnd(text, dollar)
		out.WriteString(text[:dollar])
		if name := text[dollar+1 : end]; len(name) > 2 {
			out.WriteString(f.value(name[1:len(name)-1], j, depth))
		} else if name == "$" {
			out.WriteByte('$')
		} else {
			out.WriteString(f.value(name, j, depth))
		}
		text = text[end:]
	}
}

func (f *file) value(name string, j *job, depth int) string {
	v := f.variables[name]
	switch {
	case f.unsure[name] || f.budget < 0:
		return lang.Unknown
	case v == nil:
		return f.afford(builtIn(name, j))
	case v.expanding || depth >= maxDepth || v.includes < f.includes:
		return lang.Unknown
	}
	text := f.afford(strings.Join(v.parts, " "))
	if v.simple {
		return text
	}
	v.expanding = true
	text = f.expand(text, j, depth+1)
	v.expanding = false
	return text
}

func (f *file) afford(text string) string {
	if !f.spend(len(text) + 1) {
		return lang.Unknown
	}
	return text
}

// builtIn gives the variables that need no assignment. Functions, having no such name, are unknown.
func builtIn(name string, j *job) string {
	switch {
	case name == "RM":
		return "rm -f"
	case name == "MAKE":
		return "make"
	case name == "HOME":
		return "${HOME}"
	case j == nil:
	case name == "@":
		return j.target
	case name == "<" && len(j.rule.prerequisites) > 0:
		return j.rule.prerequisites[0]
	case name == "^" && len(j.rule.prerequisites) > 0:
		normal := j.rule.prerequisites
		if bar := slices.Index(normal, "|"); bar >= 0 {
			normal = normal[:bar]
		}
		return strings.Join(normal, " ")
	}
	return lang.Unknown
}
