package policy

import (
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strings"
)

// Key is the names on the way to a value.
type Key []string

// String spells the key as TOML does.
func (k Key) String() string {
	const bare = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-"
	names := slices.Clone(k)
	for i, name := range names {
		if name == "" || strings.Trim(name, bare) != "" {
			names[i] = Quote(name)
		}
	}
	return strings.Join(names, ".")
}

func (k Key) with(name string) Key { return slices.Concat(k, Key{name}) }

// fieldPlaces says where each key of a struct is, with those of the structs that it embeds.
type fieldPlaces map[string][]int

func placesIn(schema reflect.Type) fieldPlaces {
	places := make(fieldPlaces, schema.NumField())
	places.note(schema, nil)
	return places
}

func (p fieldPlaces) note(schema reflect.Type, outer []int) {
	for field := range schema.Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
		switch {
		case field.Anonymous:
			p.note(field.Type, slices.Concat(outer, field.Index))
		case name != "" && name != "-":
			p[name] = slices.Concat(outer, field.Index)
		}
	}
}

// unknownKey says that a table has no key of that name, and names the nearest that it has.
func unknownKey(table Key, name string, valid fieldPlaces) string {
	if hint := misplaced(name, table.String()); hint != "" {
		return hint
	}
	nearest := Nearest(name, slices.Sorted(maps.Keys(valid)))
	return fmt.Sprintf("unknown key %q; the nearest valid key is %q", name, nearest)
}

// Nearest gives the first of the names that a mistyped one is most like.
func Nearest[T ~string](typed T, names []T) (nearest T) {
	best := math.MaxInt
	for _, name := range names {
		if d := distance(string(typed), string(name)); d < best {
			nearest, best = name, d
		}
	}
	return nearest
}

// misplaced says where a key belongs that means nothing in a table, or gives "" if it is not one that people misplace.
func misplaced(name, table string) string {
	switch name {
	case "version", "allow", "ask", "deny", "unattended":
		if table != "" {
			const advice = "move it above the file's first table"
			return fmt.Sprintf("%q is under the table [%s], where it means nothing; "+advice, name, table)
		}
	case "secret", "protected", "disposable":
		return fmt.Sprintf("%q belongs under [paths]", name)
	}
	return ""
}

// distance counts the letters that must be added, dropped or changed to make one word of another.
func distance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
