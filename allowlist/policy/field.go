package policy

import (
	"fmt"
	"slices"
)

// FieldType is the JSON type that a field of a tool's arguments must have.
type FieldType string

// The types.
const (
	AnyField     FieldType = "any"
	StringField  FieldType = "string"
	NumberField  FieldType = "number"
	BooleanField FieldType = "boolean"
	ArrayField   FieldType = "array"
	ObjectField  FieldType = "object"
)

// UnmarshalText reads a type's name.
func (t *FieldType) UnmarshalText(text []byte) error {
	types := []FieldType{AnyField, StringField, NumberField, BooleanField, ArrayField, ObjectField}
	if *t = FieldType(text); !slices.Contains(types, *t) {
		return fmt.Errorf("%q is no type: use one of %v", text, types)
	}
	return nil
}
