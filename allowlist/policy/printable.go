package policy

import (
	"fmt"
	"reflect"
	"strings"
	"unicode"
)

// SteersTerminal reports whether a character could move a cursor, change colours or reorder a line.
func SteersTerminal(c rune) bool {
	isLayout := c == '\n' || c == '\t'
	return unicode.IsControl(c) && !isLayout || unicode.Is(unicode.Bidi_Control, c)
}

// Printable spells such characters as \x{1b}, which a regular expression takes for the same character.
func Printable(text string) string {
	if !strings.ContainsFunc(text, SteersTerminal) {
		return text
	}
	var spelled strings.Builder
	for _, c := range text {
		if SteersTerminal(c) {
			fmt.Fprintf(&spelled, `\x{%x}`, c)
		} else {
			spelled.WriteRune(c)
		}
	}
	return spelled.String()
}

// MakePrintable applies [Printable] to every text of a file that was decoded from the source,
// so that no command and no client has to.
func MakePrintable[T File | ProgramFile](file *T, source Source) {
	// TOML takes a plain control character only as an escape.
	if strings.ContainsFunc(source.Text, func(c rune) bool { return c == '\\' || c > unicode.MaxASCII }) {
		makePrintable(reflect.ValueOf(file))
	}
}

func makePrintable(value reflect.Value) {
	switch value.Kind() {
	case reflect.String:
		value.SetString(Printable(value.String()))
	case reflect.Pointer:
		makePrintable(value.Elem())
	case reflect.Slice:
		for i := range value.Len() {
			makePrintable(value.Index(i))
		}
	case reflect.Struct:
		for i := range value.NumField() { //nolint:modernize // Fields also builds each StructField, at every start.
			if field := value.Field(i); field.CanSet() && field.Type() != reflect.TypeFor[Scope]() {
				makePrintable(field)
			}
		}
	case reflect.Map:
		for _, key := range value.MapKeys() {
			item := value.MapIndex(key)
			if item.Kind() == reflect.Pointer {
				makePrintable(item)
			}
			if name := Printable(key.String()); name != key.String() {
				value.SetMapIndex(reflect.ValueOf(name).Convert(key.Type()), item)
				value.SetMapIndex(key, reflect.Value{})
			}
		}
	default:
	}
}
