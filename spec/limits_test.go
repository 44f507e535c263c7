package spec

import (
	"strings"
	"testing"

	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/spec/fixture"
)

func TestALimitAsksAndIsNamed(t *testing.T) {
	w := fixture.For(t)
	for _, excess := range fixture.Excesses() {
		if err := w.SetPolicy(excess.Policy); err != nil {
			t.Fatal(err)
		}
		input := w.Event(event.PreTool, excess.Shell, excess.Command)
		got, reason, err := fixture.Answer(w.Start(input, binary, "hook"))
		namesLimit := strings.Contains(strings.ToLower(reason), strings.ToLower(excess.Limit.Error()))
		if err != nil || got != model.Ask || !namesLimit {
			t.Errorf("%s: want ask as %q, got %s %.500q, %v", excess.Name, excess.Limit, got, reason, err)
		}
	}
}

func TestLargeInputIsSimplyAnalysed(t *testing.T) {
	braces := strings.Repeat("{,}", 40) + "x"
	for _, c := range []struct {
		name, command string
		want          model.Verdict
	}{
		{"chain", fixture.Chain(10_000), model.Allow},
		{"pipeline", "ls" + strings.Repeat(" | cat", 10_000), model.Allow},
		{"heredoc", fixture.Heredoc(1 << 20), model.Pass},
		{"disaster after a chain", fixture.Chain(10_000) + " && rm -rf ~", model.Deny},
		{"disaster after a heredoc", fixture.Heredoc(1<<20) + "\nrm -rf ~", model.Deny},
		{"search with endless braces", "grep -r --exclude='" + braces + "' a .", model.Pass},
		{"disaster after a search's braces", "rg -g '" + braces + "' a; rm -rf ~", model.Deny},
		{"disaster after a listing's braces", "fd -g '" + braces + "' -x cat -x rm; rm -rf ~", model.Deny},
		{"disaster before a limit", "rm -rf ~; echo " + strings.Repeat("{a,b}", 1000), model.Deny},
		{"disaster after a limit", "echo " + strings.Repeat("{a,b}", 1000) + "; rm -rf ~", model.Deny},
	} {
		if got, reason := ask(t, model.Bash, c.command); got != c.want {
			t.Errorf("%s: want %s, got %s %.500s", c.name, c.want, got, reason)
		}
	}
}

func TestEachShapeIsAnalysedToItsEnd(t *testing.T) {
	w := fixture.For(t)
	for _, shape := range fixture.Shapes() {
		if shape.Before != nil {
			continue // Gates have tests of their own.
		}
		size := shape.Size / 100
		if shape.Files != nil {
			if err := fixture.Write(w.Project, shape.Files(size)); err != nil {
				t.Fatal(err)
			}
		}
		got := w.Decide(shape.Shell, shape.Command(size)).Verdict()
		if shape.Want != model.NoVerdict && got != shape.Want {
			t.Errorf("%s: want %s, got %s", shape.Name, shape.Want, got)
		}
		if got := w.Decide(shape.Shell, shape.Command(size)+"\nrm -r ~").Verdict(); got != model.Deny {
			t.Errorf("%s: a disaster after it gets %s", shape.Name, got)
		}
	}
}
