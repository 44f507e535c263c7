// Package langtest runs the test tables of the language readers.
package langtest

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/shellgate/shellgate/parse/internal/lang"
)

// Case is a piece of code and the summary of its report: its flags, variables
// and actions joined by "; ", with ? for each unknown stretch.
type Case struct{ Code, Want string }

// Run checks read against each case.
func Run(t *testing.T, read func(string) lang.Report, cases []Case) {
	t.Helper()
	for _, c := range cases {
		if diff := cmp.Diff(c.Want, summary(read(c.Code))); diff != "" {
			t.Errorf("%q (-want +got):\n%s", c.Code, diff)
		}
	}
}

// Fuzz checks that no report is ReadOnly against its own evidence.
func Fuzz(f *testing.F, read func(string) lang.Report, seeds []Case) {
	f.Helper()
	for _, seed := range seeds {
		f.Add(seed.Code)
	}
	f.Fuzz(func(t *testing.T, code string) {
		report := read(code)
		acts := report.Evaluates || report.Downloads || report.PrintsEnvironment
		unsafe := acts || strings.Contains(code, lang.Unknown)
		for _, action := range report.Actions {
			unsafe = unsafe || action.Verb != lang.Read
		}
		if report.ReadOnly && unsafe {
			t.Errorf("%q: %s", code, summary(report))
		}
	})
}

func summary(report lang.Report) string {
	var parts []string
	flag := func(set bool, name string) {
		if set {
			parts = append(parts, name)
		}
	}
	flag(report.ReadOnly, "read-only")
	flag(report.Evaluates, "evaluates")
	flag(report.Downloads, "downloads")
	flag(report.Decodes, "decodes")
	flag(report.PrintsEnvironment, "environment")
	for _, name := range report.Variables {
		parts = append(parts, "$"+name)
	}
	verbs := [...]string{"read", "write", "append", "delete", "delete-tree", "shell", "exec", "destroy"}
	for _, action := range report.Actions {
		parts = append(parts, verbs[action.Verb]+" "+action.Target+strings.Join(action.Args, "|"))
	}
	return strings.ReplaceAll(strings.Join(parts, "; "), lang.Unknown, "?")
}
