package glob_test

import (
	"strings"
	"testing"

	"github.com/shellgate/shellgate/allowlist/glob"
)

func TestBracketsAlsoStandForThemselves(t *testing.T) {
	for _, c := range []struct {
		glob, name string
		want       bool
	}{
		{"app/[id]/**", "app/[id]/page.tsx", true},
		{"app/[id]/**", "app/[slug]/page.tsx", false},
		{"app/[[...slug]]/*", "app/[[...slug]]/page.tsx", true},
		{"app/[id]/v[0-9].ts", "app/[id]/v2.ts", true},
		{`app/\[id\]/**`, "app/[id]/page.tsx", true},
		{"v[0-9].ts", "v2.ts", true},
		{"{app,src}/[id].tsx", "src/[id].tsx", true},
	} {
		if got := glob.Match(c.glob, c.name); got != c.want || glob.Check(c.glob) != nil {
			t.Errorf("%s on %s: got %v, %v", c.glob, c.name, got, glob.Check(c.glob))
		}
	}
}

func TestAGlobThatWouldTakeLongIsRefused(t *testing.T) {
	for pattern, refused := range map[string]bool{
		"**/*.{go,py}":                 false,
		strings.Repeat("{,}", 10):      false,
		strings.Repeat(`\{,\}`, 40):    false,
		strings.Repeat("{,}", 11):      true,
		strings.Repeat("{,}", 400):     true,
		strings.Repeat("{a,{b,c}}", 7): true,
		strings.Repeat("{[}],}", 40):   true,
		strings.Repeat("{"+strings.Repeat("{,}", 9)+",", 9) + strings.Repeat("}", 9): true,
		strings.Repeat("{a}", 2000): true,
	} {
		if err := glob.Check(pattern); (err != nil) != refused {
			t.Errorf("%.60s: got %v", pattern, err)
		}
	}
}
