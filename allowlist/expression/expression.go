// Package expression evaluates the `when` and `assert` of a policy, which are written in expr (expr-lang.org).
package expression

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/vm"
)

// Facts are all that an expression can see. docs/rules.md describes them.
type Facts struct {
	Event      string         `expr:"event"`
	Client     string         `expr:"client"`
	Tool       string         `expr:"tool"`
	Input      map[string]any `expr:"input"`
	Command    string         `expr:"command"`
	URL        string         `expr:"url"`
	Prompt     string         `expr:"prompt"`
	Reply      string         `expr:"reply"`
	Output     string         `expr:"output"`
	Source     string         `expr:"source"`
	Dir        string         `expr:"cwd"`
	Project    string         `expr:"project"`
	Unattended bool           `expr:"unattended"`

	Program string   `expr:"program"`
	Args    []string `expr:"args"`
	File    string   `expr:"file"`
	Content string   `expr:"content"`

	Env      func(name string) string   `expr:"env"`
	HasField func(path string) bool     `expr:"has_field"`
	GetField func(path string) any      `expr:"get_field"`
	Touches  func(globs ...string) bool `expr:"touches"`
	Inside   func(globs ...string) bool `expr:"inside"`
}

// Check says why an expression can't be compiled, if it can't.
func Check(source string) error {
	_, err := compile(source)
	return err
}

func compile(source string) (*vm.Program, error) {
	// Without the clock, the same event gets the same answer.
	program, err := expr.Compile(source, expr.Env(Facts{}), expr.AsBool(), expr.DisableBuiltin("now"))
	return program, firstLine(err)
}

// firstLine drops the drawing of the source that follows expr's messages.
func firstLine(err error) error {
	if err == nil {
		return nil
	}
	line, _, _ := strings.Cut(err.Error(), "\n")
	return errors.New(line)
}

// Evaluator works out the expressions of one event. The zero value is ready.
type Evaluator struct {
	programs map[string]*vm.Program
	spent    time.Duration
}

// budget is the time that an event's expressions may take together.
// Nested loops could otherwise outlast the client's wait, and most clients then run the call.
const budget = 2 * time.Second

// errSlow does without fmt, which would run at each start.
var errSlow = errors.New("the policy's expressions took more than " + budget.String())

// Holds reports whether an expression is true. After errSlow, the functions in facts may still be called.
func (e *Evaluator) Holds(source string, facts Facts) (bool, error) {
	if e.spent >= budget {
		return false, errSlow
	}
	type answer struct {
		program *vm.Program
		holds   bool
		err     error
	}
	started, done := time.Now(), make(chan answer, 1)
	go func(a answer) {
		defer func() {
			if cause := recover(); cause != nil {
				a.err = fmt.Errorf("%v", cause)
			}
			done <- a
		}()
		if a.program == nil {
			a.program, a.err = compile(source)
		}
		if a.err == nil {
			value, err := expr.Run(a.program, facts)
			a.holds, a.err = value == true, firstLine(err)
		}
	}(answer{program: e.programs[source]})
	defer func() { e.spent += time.Since(started) }()
	select {
	case a := <-done:
		if e.programs == nil {
			e.programs = map[string]*vm.Program{}
		}
		e.programs[source] = a.program
		return a.holds, a.err
	case <-time.After(budget - e.spent):
		return false, errSlow
	}
}
