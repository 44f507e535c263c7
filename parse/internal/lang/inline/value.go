package inline

import (
	"strings"

	"github.com/shellgate/shellgate/parse/internal/lang"
)

type shape uint8

const (
	unknown     shape = iota
	str               // text holds it, with a NUL for each computed part
	path              // a str that has the methods of pathlib or Pathname
	reference         // text is the dotted name of a module or function
	list              // items holds it
	choice            // a loop variable: each of items in turn
	environment       // the table of all environment variables
)

// marks say where a value came from. They pass through calls that are not understood.
type marks uint8

const (
	foreign      marks = 1 << iota // input, downloaded or decoded
	allVariables                   // the values of the whole environment
	someVariable                   // an environment variable of a computed name
)

type value struct {
	shape    shape
	marks    marks
	text     string
	key      string // set on a keyword argument and on an entry of an object
	items    []value
	holds    []string // the environment variables whose whole value is in it
	receiver *value   // set on a method
}

func stringOf(text string) value { return value{shape: str, text: text} }

func (v value) isText() bool { return v.shape == str || v.shape == path }

// String is the value's text, as far as it is known.
func (v value) String() string {
	if v.isText() {
		return v.text
	}
	return lang.Unknown
}

func (v value) isLiteral() bool { return v.isText() && !strings.Contains(v.text, lang.Unknown) }

func (v value) isTrue() bool { return v.shape == reference && strings.EqualFold(v.text, "true") }

// spread lists the items of a list or a choice, or else the value itself.
func (v value) spread() []value {
	if v.shape == list || v.shape == choice {
		return v.items
	}
	return []value{v}
}

// element is what a loop over v gives its variable.
func (v value) element() value {
	if v.shape == list && len(v.items) <= maxItems {
		return value{shape: choice, items: v.items, marks: v.marks}
	}
	return value{marks: v.marks}
}

// weight is the cost of using a list, as it may give an action for each item.
func (v value) weight() (cost int) {
	for _, item := range v.items {
		cost += 8 * (1 + len(item.items))
	}
	return cost
}

// maxItems bounds the lists that are followed, since every use walks them.
const maxItems = 64

// arguments are those of a call.
type arguments []value

func (a arguments) marks() (all marks) {
	for _, v := range a {
		if v.key == "" {
			all |= v.marks
		}
	}
	return all
}

// holds lists the environment variables whose value is among the arguments.
func (a arguments) holds() (names []string) {
	for _, v := range a {
		if len(names) < maxItems {
			names = append(names, v.holds...)
		}
	}
	return names
}

func (a arguments) positional() arguments {
	var out arguments
	for _, v := range a {
		if v.key == "" {
			out = append(out, v)
		}
	}
	return out
}

// at returns an argument by its position, or else by one of its listed keywords.
func (a arguments) at(position int, keywords string) value {
	if position < len(a) && a[position].key == "" {
		return a[position]
	}
	if keywords == "" {
		return value{}
	}
	v := a.option(keywords)
	v.key = ""
	return v
}

// option returns a keyword argument, or an entry of an object of options.
func (a arguments) option(keywords string) value {
	for _, v := range a {
		if lang.Listed(keywords, v.key) {
			return v
		}
		for _, entry := range v.items {
			if lang.Listed(keywords, entry.key) {
				return entry
			}
		}
	}
	return value{}
}

// spend charges for text that is built. A few lines of doubling could otherwise fill the memory.
func (p *program) spend(bytes int) bool {
	p.budget -= bytes
	return p.budget >= 0
}

// affords is spend for what is reported. Short texts are free, so that using up the budget hides no plain call.
func (p *program) affords(v value) bool { return len(v.text) <= 256 || p.spend(len(v.text)) }

// concat joins the texts of parts. One choice among them gives a choice.
func (p *program) concat(separator string, parts ...value) value {
	joined := value{shape: str, marks: arguments(parts).marks(), holds: arguments(parts).holds()}
	if !p.spend(len(parts)) {
		return value{marks: joined.marks}
	}
	if i := onlyChoice(parts); i >= 0 {
		joined.shape = choice
		options := parts[i]
		for _, option := range options.items {
			parts[i] = stringOf(option.String())
			joined.items = append(joined.items, p.concat(separator, parts...))
		}
		parts[i] = options
		return joined
	}
	texts := make([]string, 0, len(parts))
	for _, part := range parts {
		if !p.spend(len(part.text) + len(separator)) {
			return value{marks: joined.marks}
		}
		texts = append(texts, part.String())
	}
	joined.text = strings.Join(texts, separator)
	return joined
}

func onlyChoice(parts []value) (index int) {
	index = -1
	for i, part := range parts {
		if part.shape == choice && index >= 0 {
			return -1
		} else if part.shape == choice {
			index = i
		}
	}
	return index
}

// joinPath starts again at an absolute part, as os.path.join and path.resolve do.
func (p *program) joinPath(parts ...value) value {
	for i := len(parts) - 1; i > 0; i-- {
		if text := parts[i].String(); strings.HasPrefix(text, "/") {
			return p.concat("/", parts[i:]...)
		}
	}
	return p.concat("/", parts...)
}

func asPath(v value) value {
	if v.shape != choice {
		return value{shape: path, text: v.String(), marks: v.marks}
	}
	return v
}

// format fills in %s and {} in order.
func (p *program) format(template value, args arguments) value {
	var parts []value
	rest := template.String()
	if !p.spend(len(rest)) {
		return value{marks: args.marks()}
	}
	for n, i := 0, 0; i+1 < len(rest); i++ {
		width, filler := 2, args.at(n, "")
		switch field := lang.Span(rest, i+1, lang.IsWord); {
		case rest[i] == '%' && lang.IsWord(rest[i+1]), rest[i] == '{' && rest[i+1] == '}':
			n++
		case rest[i] == '{' && lang.At(rest, field) == '}':
			width, filler = field+1-i, value{}
		default:
			i = field - 1
			continue
		}
		parts = append(parts, stringOf(rest[:i]), filler)
		rest, i = rest[i+width:], -1
	}
	filled := p.concat("", append(parts, stringOf(rest))...)
	filled.marks |= template.marks | args.marks()
	return filled
}
