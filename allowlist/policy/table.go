package policy

import (
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// Table is TOML as it was written. Only it tells a key that is false or empty from one that is not there.
type Table map[string]any

// Value finds a key as the decoder does, in any case.
func (t Table) Value(key string) (value any, written bool) {
	if value, written = t[key]; written {
		return value, true
	}
	for name, value := range t {
		if strings.EqualFold(name, key) {
			return value, true
		}
	}
	return nil, false
}

// Table gives the table under a key, or nil.
func (t Table) Table(key string) Table {
	value, _ := t.Value(key)
	table, _ := value.(map[string]any)
	return table
}

// tables gives the array of tables under a key.
func (t Table) tables(key string) (tables []Table) {
	value, _ := t.Value(key)
	for _, item := range alternatives(value) {
		if table, ok := item.(map[string]any); ok {
			tables = append(tables, table)
		}
	}
	return tables
}

// alternatives gives a list's items, or any other value as the only item.
func alternatives(value any) []any {
	if items, isList := value.([]any); isList {
		return items
	}
	return []any{value}
}

func isList(value any) bool {
	_, isList := value.([]any)
	return isList
}

// parseTable reads any TOML that stays within the limits.
func parseTable(text string) (table Table, ok bool) {
	if _, err := pastLimit(text); err != nil {
		return nil, false
	}
	table, err := parse(text)
	return table, err == nil
}

func parse(text string) (Table, error) {
	table := map[string]any{}
	err := toml.Unmarshal([]byte(text), &table)
	if err == nil {
		return table, nil
	}
	if joined, ok := joinReopened(text); ok {
		return joined, nil
	}
	return nil, err
}
