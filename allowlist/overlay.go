package allowlist

import (
	"reflect"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
)

// overlay lays a later layer over an earlier one: each key that was written replaces
// the earlier value, even with false or nothing. Tables such as governance merge key by key.
func overlay[T policy.Rule | policy.Gate | policy.Judge](base, over *T, written policy.Table) {
	overlayFields(reflect.ValueOf(base).Elem(), reflect.ValueOf(over).Elem(), written)
}

func overlayFields(base, over reflect.Value, written policy.Table) {
	if len(written) == 0 {
		return
	}
	for _, field := range reflect.VisibleFields(base.Type()) {
		key, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
		if _, given := written.Value(key); !given || key == "" || key == "-" {
			continue
		}
		to, from := base.FieldByIndex(field.Index), over.FieldByIndex(field.Index)
		if inner := written.Table(key); inner != nil && isTable(to) && isTable(from) {
			// The earlier layer's table may be shared, so it is copied.
			merged := reflect.New(to.Type().Elem())
			merged.Elem().Set(to.Elem())
			overlayFields(merged.Elem(), from.Elem(), inner)
			from = merged
		}
		to.Set(from)
	}
}

func isTable(value reflect.Value) bool {
	return value.Kind() == reflect.Pointer && value.Elem().Kind() == reflect.Struct
}
