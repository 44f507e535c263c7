package undo

import (
	"slices"
	"testing"
)

func TestPatternFits(t *testing.T) {
	shell, lister := pattern{}, pattern{hidden: true, anyCase: true}
	for _, row := range []struct {
		segment, name   string
		byShell, byList bool
	}{
		{"*.go", "a.go", true, true},
		{"*.go", "A.GO", false, true},
		{"*", ".env", false, true},
		{".*", ".env", true, true},
		{"*", ".git", false, false},
		{".git", ".git", true, true},
	} {
		byShell, byList := shell.fits(row.segment, row.name), lister.fits(row.segment, row.name)
		if byShell != row.byShell || byList != row.byList {
			t.Errorf("%s on %s: got %v for a shell, and %v for a lister", row.segment, row.name, byShell, byList)
		}
	}
}

func TestUpward(t *testing.T) {
	for name, want := range map[string][]string{
		"/a/b/c": {"/a/b/c", "/a/b", "/a"},
		"C:/a":   {"C:/a", "C:"},
		"/":      {"/"},
	} {
		if got := slices.Collect(upward(name)); !slices.Equal(got, want) {
			t.Errorf("%s: got %q", name, got)
		}
	}
}
