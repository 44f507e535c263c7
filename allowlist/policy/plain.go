package policy

import (
	"encoding"
	"reflect"
	"slices"

	"github.com/BurntSushi/toml"
)

// plainRules fills in rules whose values are all texts or lists of texts, as most are. The library would copy each
// rule and spell out each key twice, which with many rules is a good part of a call. It gives nil for any other
// rules, and for any fault, so that the library reads those and words it.
func plainRules(written Table) []Rule {
	tables, _ := written["rule"].([]map[string]any)
	if len(tables) == 0 {
		return nil
	}
	places := map[string][]int{}
	noteKeys(reflect.TypeFor[Rule](), nil, places)
	rules := make([]Rule, len(tables))
	for i, table := range tables {
		rule := reflect.ValueOf(&rules[i]).Elem()
		for key, value := range table {
			if place := places[key]; place == nil || !setPlain(rule.FieldByIndex(place), value) {
				return nil
			}
		}
		rules[i].Written = table
	}
	return rules
}

// noteKeys records where each key of a struct is, with those of the structs that it embeds.
func noteKeys(schema reflect.Type, outer []int, places map[string][]int) {
	for field := range schema.Fields() {
		place := slices.Concat(outer, field.Index)
		if field.Anonymous {
			noteKeys(field.Type, place, places)
		} else if key := field.Tag.Get("toml"); key != "" && key != "-" {
			places[key] = place
		}
	}
}

func setPlain(field reflect.Value, value any) bool {
	text, isText := value.(string)
	switch target := field.Addr().Interface().(type) {
	case *List:
		return target.UnmarshalTOML(value) == nil
	case toml.Unmarshaler:
		return false
	case encoding.TextUnmarshaler:
		return isText && target.UnmarshalText([]byte(text)) == nil
	}
	if isText = isText && field.Kind() == reflect.String; isText {
		field.SetString(text)
	}
	return isText
}
