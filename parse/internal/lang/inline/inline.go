// Package inline reads Python, JavaScript, Ruby, Perl and mongosh code that is
// given on a command line.
//
// It is no interpreter. One pass over the tokens works out what it can of each
// expression (strings, paths, imported names) and reports the plain calls that
// reach outside the program. Branches and function bodies count as if they ran
// once, in order. What it misses is unknown, so the general languages are never
// ReadOnly.
package inline

import "github.com/shellgate/shellgate/parse/internal/lang"

type language uint8

const (
	python language = iota
	javaScript
	ruby
	perl
)

// isRubyOrPerl is true of the languages in which a call needs no parentheses, and a variable may have a sigil.
func (l language) isRubyOrPerl() bool { return l == ruby || l == perl }

// maxDepth bounds the nesting of expressions and of strings.
const maxDepth = 64

// Python reports what Python code would do.
func Python(code string) lang.Report { return read(python, code) }

// JavaScript reports what code for Node, Bun or Deno would do.
func JavaScript(code string) lang.Report { return read(javaScript, code) }

// Ruby reports what Ruby code would do.
func Ruby(code string) lang.Report { return read(ruby, code) }

// Perl reports what Perl code would do.
func Perl(code string) lang.Report { return read(perl, code) }

func read(language language, code string) lang.Report {
	whole := &program{names: map[string]value{}, variables: map[string]bool{}, budget: 1<<20 + 8*len(code)}
	r := reader{language: language, program: whole}
	r.run(code)
	return r.report
}
