package sed

import (
	"math"
	"strconv"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/lang"
)

// Filters gives the steps of a script that only substitutes, deletes and prints, or false for any other.
// Quiet is sed's -n.
func Filters(script string, dialect model.Dialect, quiet bool) (filters []model.Filter, ok bool) {
	r := reader{text: script}
	printed := false
	for r.skip(" \t\n;"); r.pos < len(r.text); r.skip(" \t\n;") {
		filter, prints := r.filter(dialect)
		// A line that is printed twice, or changed after it was printed, is beyond a chain of filters.
		isBeyondFilters := printed || prints && !quiet
		if filter == nil || isBeyondFilters || !r.atCommandEnd() {
			return nil, false
		}
		_, counts := filter.(model.LineRange)
		if counts && len(filters) > 0 {
			return nil, false // Its numbers are those of the input.
		}
		filters, printed = append(filters, filter), prints
	}
	return filters, printed == quiet
}

func (r *reader) filter(dialect model.Dialect) (filter model.Filter, prints bool) {
	switch c := r.next(); {
	case c == 's':
		return r.substitution(dialect)
	case c == '/':
		pattern, closed := r.part('/', true)
		command := r.next()
		if !closed || pattern == "" || !lang.OneOf(command, "pd") {
			return nil, false
		}
		found := model.Pattern{Choices: []string{pattern}, Dialect: dialect}
		return model.Match{Pattern: found, Inverted: command == 'd'}, command == 'p'
	case lang.OneOf(c, digits):
		r.pos--
		return r.lineRange(), true
	default:
		return nil, false
	}
}

func (r *reader) substitution(dialect model.Dialect) (filter model.Filter, prints bool) {
	delimiter := r.next()
	pattern, closed := r.part(delimiter, true)
	with, ended := r.part(delimiter, false)
	start := r.pos
	r.skip("gpI")
	flags := r.text[start:r.pos]
	// Seds differ on an escaped delimiter that is also an operator.
	isMisread := delimiter != '/' && strings.Contains(pattern, `\`+string(delimiter))
	isWhole := closed && ended && pattern != ""
	if splitsLine := strings.Contains(with, `\n`); !isWhole || isMisread || splitsLine {
		return nil, false
	}
	prints = strings.Contains(flags, "p")
	return model.Substitute{
		Pattern: model.Pattern{Choices: []string{pattern}, Dialect: dialect, IgnoreCase: strings.Contains(flags, "I")},
		With:    with, Everywhere: strings.Contains(flags, "g"), OnlyChanged: prints,
	}, prints
}

// part reads a pattern or a replacement, and its closing delimiter.
func (r *reader) part(delimiter byte, isPattern bool) (text string, closed bool) {
	start := r.pos
	if !r.delimited(delimiter, isPattern) {
		return "", false
	}
	return r.text[start : r.pos-1], true
}

// lineRange reads 3p, 3,9p or 3,$p.
func (r *reader) lineRange() model.Filter {
	from := r.number()
	to := from
	if r.peek() == ',' {
		r.next()
		to = r.number()
	}
	if from < 1 || to < from || r.next() != 'p' {
		return nil
	}
	return model.LineRange{From: from, To: to}
}

func (r *reader) number() int {
	if r.peek() == '$' {
		r.next()
		return math.MaxInt32
	}
	start := r.pos
	r.skip(digits)
	number, _ := strconv.Atoi(r.text[start:r.pos]) // No line has the number 0.
	return number
}
