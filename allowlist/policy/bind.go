package policy

import (
	"encoding"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

// OneOrMany marks a list whose only item may be written without the brackets.
type OneOrMany interface{ MayBeOne() }

// selfReading marks a value with more than one form.
type selfReading interface{ read(value any) error }

// fault is a key that the schema lacks, or a value that does not fit it.
type fault struct {
	key     Key
	message string
}

func (f fault) Error() string { return f.message }

func (f fault) compare(other fault) int { return slices.Compare(f.key, other.key) }

// binder fills the schema's types from parsed TOML. A library's knows no list of one, and words faults in Go's terms.
type binder struct {
	at               Key
	unknown, misfits []fault
	fields           map[reflect.Type]fieldPlaces
}

// bind fills what into points to. A key that it lacks is left out, and a value that does not fit is the error.
func bind[T any](table Table, into *T) (unknown []fault, misfit error) {
	b := binder{fields: map[reflect.Type]fieldPlaces{}}
	b.value(map[string]any(table), reflect.ValueOf(into).Elem())
	if len(b.misfits) > 0 {
		return nil, slices.MinFunc(b.misfits, fault.compare)
	}
	slices.SortFunc(b.unknown, fault.compare)
	return slices.CompactFunc(b.unknown, func(a, b fault) bool { return a.compare(b) == 0 }), nil
}

func (b *binder) value(value any, into reflect.Value) {
	if err := b.set(value, into); err != nil {
		b.misfits = append(b.misfits, fault{slices.Clone(b.at), describeMisfit(b.at, value, err)})
	}
}

var (
	errNoText   = errors.New("expected text in quotes")
	errNoTexts  = errors.New("expected text in quotes, or a list of such")
	errNoList   = errors.New("expected a list in brackets")
	errNoTable  = errors.New("expected a table")
	errNoBool   = errors.New("expected true or false")
	errNoWhole  = errors.New("expected a whole number")
	errNoNumber = errors.New("expected a number")

	errNoSelector = errors.New(`expected a selector, such as { command = "go test" }`)
)

func (b *binder) set(value any, into reflect.Value) error {
	switch target := into.Addr().Interface().(type) {
	case selfReading:
		return target.read(value)
	case OneOrMany:
		return b.list(alternatives(value), into)
	case encoding.TextUnmarshaler:
		if _, isTable := value.(map[string]any); isTable || isList(value) {
			return errNoText
		}
		return target.UnmarshalText(fmt.Append(nil, value))
	}
	switch into.Kind() {
	case reflect.Pointer:
		into.Set(reflect.New(into.Type().Elem()))
		return b.set(value, into.Elem())
	case reflect.Slice:
		return with(value, errNoList, func(items []any) { b.items(items, into) })
	case reflect.Map:
		return with(value, errNoTable, func(table map[string]any) { b.entries(table, into) })
	case reflect.Struct:
		return with(value, errNoTable, func(table map[string]any) { b.keys(table, into) })
	case reflect.Bool:
		return with(value, errNoBool, into.SetBool)
	case reflect.Int:
		return with(value, errNoWhole, into.SetInt)
	case reflect.Float64:
		if whole, isWhole := value.(int64); isWhole {
			value = float64(whole)
		}
		return with(value, errNoNumber, into.SetFloat)
	default:
		return with(value, errNoText, into.SetString)
	}
}

// with uses a value if it is a T.
func with[T any](value any, otherwise error, use func(T)) error {
	typed, ok := value.(T)
	if !ok {
		return otherwise
	}
	use(typed)
	return nil
}

// list is items, with a fault that names both of the forms that the list may take.
func (b *binder) list(items []any, into reflect.Value) error {
	kind, isOfExamples := into.Type().Elem().Kind(), into.Type() == reflect.TypeFor[ExampleList]()
	for _, item := range items {
		_, isText := item.(string)
		_, isTable := item.(map[string]any)
		switch {
		case kind == reflect.String && !isText:
			return errNoTexts
		case kind == reflect.Struct && !isTable && !isOfExamples:
			return errNoSelector
		}
	}
	b.items(items, into)
	return nil
}

// items adds to a list, which two spellings of one key may both fill. An empty list is a setting too, so it is not nil.
func (b *binder) items(items []any, into reflect.Value) {
	earlier := into.Len()
	into.Grow(max(1, len(items)))
	into.SetLen(earlier + len(items))
	for i, item := range items {
		b.value(item, into.Index(earlier+i))
	}
}

func (b *binder) entries(table map[string]any, into reflect.Value) {
	if into.IsNil() {
		into.Set(reflect.MakeMapWithSize(into.Type(), len(table)))
	}
	for name, value := range table {
		entry := reflect.New(into.Type().Elem()).Elem()
		b.under(name, value, entry)
		into.SetMapIndex(reflect.ValueOf(name).Convert(into.Type().Key()), entry)
	}
}

func (b *binder) keys(table map[string]any, into reflect.Value) {
	places := b.fields[into.Type()]
	if places == nil {
		places = placesIn(into.Type())
		b.fields[into.Type()] = places
	}
	gates, isGates := reflect.TypeAssert[*Gates](into.Addr())
	isSelector := into.Type() == reflect.TypeFor[Selector]() || into.Type() == reflect.TypeFor[Trigger]()
	// In this order a key's lower-case spelling comes last, and wins over any other.
	for _, name := range slices.Sorted(maps.Keys(table)) {
		value := table[name]
		_, isTable := value.(map[string]any)
		switch place := places[strings.ToLower(name)]; {
		case place != nil:
			b.under(name, value, into.FieldByIndex(place))
		case isGates && isTable:
			b.under(name, value, reflect.ValueOf(gates.add(model.RuleID(strings.ToLower(name)))).Elem())
		case len(b.unknown)+len(b.misfits) >= maxFaults:
		case isSelector: // Without one of its keys it would choose too much.
			b.misfits = append(b.misfits, fault{b.at.with(name), b.at.String() + ": " + unknownKey(b.at, name, places)})
		default:
			b.unknown = append(b.unknown, fault{b.at.with(name), unknownKey(b.at, name, places)})
		}
	}
}

// maxFaults bounds the search for nearest keys in a file that is all faults.
const maxFaults = 1000

func (b *binder) under(name string, value any, into reflect.Value) {
	b.at = append(b.at, name)
	b.value(value, into)
	b.at = b.at[:len(b.at)-1]
}
