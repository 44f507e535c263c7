package model

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestTableAgreesWithAMapAndKeepsItsPast(t *testing.T) {
	type version struct {
		table Table[int]
		want  map[string]int
	}
	random := rand.New(rand.NewPCG(1, 2))
	versions := []version{{want: map[string]int{}}}
	for step := 1; step <= 2000; step++ {
		name := ""
		for range random.IntN(4) {
			name += []string{"a", "b", Hole, "\xff"}[random.IntN(4)]
		}
		from := versions[max(0, len(versions)-1-random.IntN(3))]
		next := version{from.table.With(name, step), maps.Clone(from.want)}
		if next.want[name] = step; random.IntN(3) == 0 {
			next.table = from.table.Without(name)
			delete(next.want, name)
		}
		versions = append(versions, next)
		if got, ok := next.table.Get(name); got != next.want[name] || ok != (got != 0) {
			t.Fatalf("step %d: %q is %d, %v; want %d", step, name, got, ok, next.want[name])
		}

		old := versions[random.IntN(len(versions))]
		if got := maps.Collect(old.table.All()); !maps.Equal(got, old.want) {
			t.Fatalf("step %d: an old version holds %v, want %v", step, got, old.want)
		}
		differing := maps.Clone(old.want)
		maps.Copy(differing, next.want)
		maps.DeleteFunc(differing, func(name string, _ int) bool { return old.want[name] == next.want[name] })
		got, want := slices.Sorted(old.table.Changes(next.table)), slices.Sorted(maps.Keys(differing))
		if !slices.Equal(got, want) {
			t.Fatalf("step %d: the changes are %q, want %q", step, got, want)
		}
	}
}
