package expression

import (
	"errors"
	"testing"
)

func TestHolds(t *testing.T) {
	facts := Facts{Tool: "Bash", Args: []string{"-n", "5"}}
	var e Evaluator
	for source, want := range map[string]bool{
		`tool == "Bash" && "-n" in args`: true, `int(args[1]) > 5`: false, `input.missing == nil`: true,
	} {
		if got, err := e.Holds(source, facts); got != want || err != nil {
			t.Errorf("%s: got %v, %v", source, got, err)
		}
	}
	for _, source := range []string{
		`tool`, `toll == "Bash"`, `args[2] == ""`, `now().Year() > 2000`, `len(1..100000000) > 0`,
	} {
		if got, err := e.Holds(source, facts); got || err == nil {
			t.Errorf("%s: got %v, %v", source, got, err)
		}
	}
}

func TestNothingIsWorkedOutOnceTheTimeIsSpent(t *testing.T) {
	e := Evaluator{spent: budget}
	if holds, err := e.Holds("true", Facts{}); holds || !errors.Is(err, errSlow) {
		t.Errorf("got %v, %v", holds, err)
	}
}
