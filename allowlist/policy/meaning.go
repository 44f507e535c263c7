package policy

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Meaning spells what a file says as one line for each setting, list entry and key of a rule. Comments,
// layout, quoting and the order of keys leave no trace. A text that is not TOML has no meaning.
func Meaning(text string) (lines []string, ok bool) {
	text, problems := Source{Text: text}.plainText()
	file, ok := parseTable(text)
	if !ok || len(problems) > 0 {
		return nil, false
	}
	for _, key := range slices.Sorted(maps.Keys(file)) {
		switch key {
		case "allow", "ask", "deny":
			var entries []string
			for _, entry := range alternatives(file[key]) {
				entries = append(entries, key+" = "+spell(entry))
			}
			lines = append(lines, slices.Compact(slices.Sorted(slices.Values(entries)))...)
		case "rule", "gate":
			for _, item := range alternatives(file[key]) {
				table, _ := item.(map[string]any)
				lines = append(lines, settingLines(key+"."+spell(table["id"]), item)...)
			}
		default:
			lines = append(lines, settingLines(Key{key}.String(), file[key])...)
		}
	}
	return lines, true
}

func settingLines(key string, value any) (lines []string) {
	table, isTable := value.(map[string]any)
	if !isTable || len(table) == 0 {
		return []string{key + " = " + spell(value)}
	}
	for _, name := range slices.Sorted(maps.Keys(table)) {
		lines = append(lines, settingLines(key+"."+Key{name}.String(), table[name])...)
	}
	return lines
}

// spell writes a value on one line. A list of one item means what the item does.
func spell(value any) string {
	var parts []string
	switch value := value.(type) {
	case string:
		return strconv.Quote(value)
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(value)) {
			parts = append(parts, Key{name}.String()+" = "+spell(value[name]))
		}
		return "{" + strings.Join(parts, ", ") + "}"
	case []any:
		for _, item := range value {
			parts = append(parts, spell(item))
		}
		if len(parts) == 1 {
			return parts[0]
		}
		return "[" + strings.Join(parts, ", ") + "]"
	}
	return fmt.Sprint(value)
}

// SameMeaning reports whether two texts say the same.
func SameMeaning(a, b string) bool {
	if a == b {
		return true
	}
	first, firstOK := Meaning(a)
	second, secondOK := Meaning(b)
	return firstOK && secondOK && slices.Equal(first, second)
}
