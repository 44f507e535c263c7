package lang

import "testing"

func TestWhatEndsReadOnly(t *testing.T) {
	for _, c := range []struct {
		verb               Verb
		target             string
		readOnly, recorded bool
	}{
		{Read, "notes.txt", true, true},
		{Read, "notes" + Unknown, false, true},
		{Read, "/dev/stdin", true, false},
		{Write, "/dev/stderr", true, false},
		{Append, "/dev/null", true, false},
		{Write, "/dev/stdin", false, true},
		{Write, "/dev/null /dev/stdout", false, true},
		{Delete, "/dev/null", false, true},
		{Shell, "ls", false, true},
	} {
		report := Report{ReadOnly: true}
		if report.Add(c.verb, c.target); report.ReadOnly != c.readOnly || (len(report.Actions) == 1) != c.recorded {
			t.Errorf("%d %q: got %+v", c.verb, c.target, report)
		}
	}
}

func TestMergeKeepsTheWorstAndEachActionOnce(t *testing.T) {
	report := Report{ReadOnly: true, Actions: []Action{{Verb: Read, Target: "a"}}}
	report.Merge(Report{Evaluates: true, Actions: []Action{{Verb: Read, Target: "a"}, {Verb: Write, Target: "a"}}})
	if report.ReadOnly || !report.Evaluates || len(report.Actions) != 2 {
		t.Errorf("got %+v", report)
	}
}

func TestListedTakesWholeWords(t *testing.T) {
	for word, want := range map[string]bool{"a": true, "bc": true, "\n": true, "b": false, "a bc": false, "": false} {
		if Listed(" a bc \n ", word) != want {
			t.Errorf("%q: want %v", word, want)
		}
	}
}
