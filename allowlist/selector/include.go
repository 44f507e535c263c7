package selector

import (
	"reflect"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// Includes reports whether one selector surely chooses all that another does, whatever the event.
func (s *Subject) Includes(wide, narrow *policy.Selector) bool {
	if wide.NamesCommands() && !s.includesCommands(wide, narrow) {
		return false
	}
	wideKeys, narrowKeys := reflect.ValueOf(wide).Elem(), reflect.ValueOf(narrow).Elem()
	for i := range wideKeys.NumField() {
		key, other := wideKeys.Field(i), narrowKeys.Field(i)
		if key.Kind() == reflect.Struct || key.Len() == 0 {
			continue
		}
		values, isList := reflect.TypeAssert[*policy.List](key.Addr())
		chosen, _ := reflect.TypeAssert[*policy.List](other.Addr())
		switch {
		case values == &wide.Command || values == &wide.Runs:
		case !isList || values == &wide.When:
			if !reflect.DeepEqual(key.Interface(), other.Interface()) {
				return false
			}
		case len(*chosen) == 0 || !isSubset(*chosen, *values):
			return false
		}
	}
	return true
}

func isSubset(some, all policy.List) bool {
	return !slices.ContainsFunc(some, func(value string) bool { return !slices.Contains(all, value) })
}

func (s *Subject) includesCommands(wide, narrow *policy.Selector) bool {
	isLeftOut := func(pattern string) bool {
		return !slices.ContainsFunc(wide.Command, func(wider string) bool { return s.includesPattern(wider, pattern) })
	}
	return narrow.NamesCommands() && isSubset(narrow.Runs, wide.Runs) && !slices.ContainsFunc(narrow.Command, isLeftOut)
}

// includesPattern takes the narrower pattern for a command, and tries the wider one on it.
func (s *Subject) includesPattern(wideText, narrowText string) bool {
	if wideText == narrowText {
		return true
	}
	wide, narrow := s.Pattern(wideText, model.Bash), s.Pattern(narrowText, model.Bash)
	isPlain := len(narrow.chain) > 0 && !narrow.anyProgram && !strings.ContainsAny(narrow.Text, "*?")
	if !isPlain || len(wide.chain) == 0 || wide.anyProgram {
		return false
	}
	cmd, last := narrow.chain[len(narrow.chain)-1], wide.chain[len(wide.chain)-1]
	return wide.containedIn(cmd) == grammar.Yes && wide.hasVariables(cmd, last, toExcept) == grammar.Yes
}
