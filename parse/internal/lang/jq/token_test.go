package jq

import "testing"

var tokenFilters = map[string]bool{
	".number":              true,
	".[0].number // empty": true,
	".[-1] | .number":      true,
	`.[] | select(.title == "a|)") | .number`: true,
	"sort_by(.at | -.) | last | .number":      true,
	"[.[] | .title] | length":                 true,
	".title":                                  false,
	".number.text":                            false,
	".title, .number":                         false,
	".number // .title":                       false,
	".number + .title":                        false,
	"{number: .title} | .number":              false,
	".number = .title | .number":              false,
	".body | fromjson | .number":              false,
	"select(.a), {number: .title} | .number":  false,
	".title # | length":                       false,
	"def length: .title; . | length":          false,
	`"\(.title | length"`:                     false,
	"(.title), (1 | length)":                  false,
	"":                                        false,
}

func TestPrintsTokens(t *testing.T) {
	for filter, want := range tokenFilters {
		if got := PrintsTokens(filter, []string{"number"}); got != want {
			t.Errorf("%s: want %v, got %v", filter, want, got)
		}
	}
}

func FuzzPrintsTokens(f *testing.F) {
	for filter := range tokenFilters {
		f.Add(filter)
	}
	f.Fuzz(func(t *testing.T, filter string) {
		if PrintsTokens(filter+", .title", []string{"number"}) {
			t.Errorf("%q also prints the title", filter+", .title")
		}
	})
}
