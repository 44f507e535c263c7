package ui

import "testing"

func TestNoCellIsAFormula(t *testing.T) {
	for cell, want := range map[string]string{
		"git log -1; ls": "git log -1; ls",
		"=1+1":           "'=1+1",
		" @SUM(A1)":      "' @SUM(A1)",
		"-2":             "'-2",
		"ls;=1+1":        "ls;'=1+1",
		"\t+1":           "\t'+1",
	} {
		if got := asText(cell); got != want {
			t.Errorf("%q: got %q, want %q", cell, got, want)
		}
	}
}
