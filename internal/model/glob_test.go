package model

import (
	"strings"
	"testing"
)

func TestMayMatch(t *testing.T) {
	endless := strings.Repeat("{,}", 40)
	for _, row := range []struct {
		glob, name string
		ways       int
		want       bool
	}{
		{"*.go", "a.go", 1, true},
		{"*.go", "a.py", 1, false},
		{"{a,b}.{go,py}", "b.py", 4, true},
		{"{a,{b,c}}", "d", 3, false},
		{"{a,b}{c,d}{", "x", 4, false},
		{endless + "x", "y", 2048, true},
	} {
		if got, ways := MayMatch(row.glob, row.name), GlobWays(row.glob); got != row.want || ways != row.ways {
			t.Errorf("%.30s on %s: got %v with %d ways", row.glob, row.name, got, ways)
		}
	}
}
