package model

import (
	"slices"
	"strconv"
	"testing"
)

func TestAnIndexFindsWhatASearchWould(t *testing.T) {
	var call Call
	for i := range 2 * fewFlags {
		call.Flags = append(call.Flags, Flag{Names: "-n|--n" + strconv.Itoa(i%3), Level: i})
	}
	call.IndexFlags()
	for name, flags := range map[string][]Flag{
		"the same":    call.Flags,
		"one fewer":   call.Flags[:len(call.Flags)-1],
		"one more":    append(slices.Clip(call.Flags), Flag{Names: "-x"}),
		"as many new": slices.Repeat([]Flag{{Names: "-x"}}, len(call.Flags)),
		"none":        nil,
	} {
		call.Flags = flags
		for _, spelling := range []string{"-n", "--n0", "--n1", "--n", "-x"} {
			got, found := call.Flag(spelling)
			want, isThere := Call{Flags: flags}.Flag(spelling)
			if found != isThere || got.Level != want.Level {
				t.Errorf("%s: %s: got %v, want %v", name, spelling, got, want)
			}
		}
	}
}
