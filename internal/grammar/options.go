package grammar

import (
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

// options reads the flags that start at words[0], and says how many words they
// take. It takes none if the word is an operand.
func options(style Style, set flagSet, words []model.Word) (flags []given, used int) {
	if style == Windows {
		return switches(set, words)
	}
	text := words[0].Text
	if strings.HasPrefix(text, "+") {
		if spec, ok := set.exact(text); ok {
			return withValues(given{flagSpec: spec, typed: text}, nil, words)
		}
	}
	if len(text) < 2 || text[0] != '-' {
		return nil, 0
	}
	name, _, _ := strings.Cut(text, "=")
	_, listed := set.exact(name)
	isLongWithOneDash := listed && len(name) > 2
	neverBundles := style == Go || style == Words
	if neverBundles || strings.HasPrefix(text, "--") || isLongWithOneDash {
		return long(style, set, words)
	}
	if spec, ok := set.exact("-NUM"); ok && isNumber(text[1:]) {
		return []given{{flagSpec: spec, typed: text, values: []model.Word{words[0].From(1)}}}, 1
	}
	return bundle(set, words)
}

func long(style Style, set flagSet, words []model.Word) ([]given, int) {
	name, _, hasValue := strings.Cut(words[0].Text, "=")
	flag := findLong(style, set, name)
	if !hasValue {
		return withValues(flag, nil, words)
	}
	value := words[0].From(len(name) + 1)
	if len(flag.roles) == 0 && !flag.unknown {
		switch strings.ToLower(value.Text) {
		case "false", "f", "0", "no", "off", "none":
			flag.takenBack = true
		}
		flag.unknown = !value.Known()
	}
	return withValues(flag, &value, words)
}

func findLong(style Style, set flagSet, name string) given {
	spec, ok := set.exact(name)
	if !ok && style == Go {
		other := "-" + name
		if strings.HasPrefix(name, "--") {
			other = name[1:]
		}
		spec, ok = set.exact(other)
	}
	if ok {
		return given{flagSpec: spec, typed: name}
	}
	positive, negated := strings.CutPrefix(name, "--no-")
	if spec, ok := set.exact("--" + positive); negated && ok {
		return takingBack(spec, name)
	}
	if style != Go && len(name) > 2 {
		if spec, ok := set.abbreviated(name); ok {
			return given{flagSpec: spec, typed: name, abbreviated: true}
		}
		if spec, ok := set.abbreviated("--" + positive); negated && ok {
			flag := takingBack(spec, name)
			flag.abbreviated = true
			return flag
		}
		// It starts several of the listed flags, but the program at hand may have only one of those.
		if set.startsAny(name) {
			flag := unknownFlag(name)
			flag.abbreviated = true
			return flag
		}
	}
	return unknownFlag(name)
}

// takingBack is the --no- form of a flag, which takes no value and is never unsafe.
func takingBack(spec flagSpec, typed string) given {
	return given{flagSpec: flagSpec{names: spec.names, level: spec.level}, typed: typed, takenBack: true}
}

func unknownFlag(name string) given {
	return given{flagSpec: flagSpec{names: name, level: model.AnyLevel}, typed: name, unknown: true}
}

// maxBundle keeps a huge word that starts with a dash from becoming a flag a byte.
const maxBundle = 64

func bundle(set flagSet, words []model.Word) (flags []given, used int) {
	text := words[0].Text
	for i := 1; i < len(text); i++ {
		name := "-" + text[i:i+1]
		spec, ok := set.exact(name)
		if !ok && isNumber(name[1:]) {
			spec, ok = set.exact("-NUM")
			spec.roles = nil
		}
		switch {
		case i > maxBundle:
			return append(flags, unknownFlag(model.Hole)), 1
		case !ok:
			flags = append(flags, unknownFlag(name))
		case len(spec.roles) == 0:
			flags = append(flags, given{flagSpec: spec, typed: name})
		default:
			var attached *model.Word
			if i+1 < len(text) {
				attached = new(words[0].From(i + 1))
			}
			last, used := withValues(given{flagSpec: spec, typed: name}, attached, words)
			return append(flags, last...), used
		}
	}
	return flags, 1
}

// bareBundle reads tar's old form, in which each letter takes its value in turn.
func bareBundle(set flagSet, words []model.Word) (flags []given, used int) {
	used = 1
	for _, letter := range words[0].Text[:min(len(words[0].Text), maxBundle)] {
		name := "-" + string(letter)
		flag := unknownFlag(name)
		if spec, ok := set.exact(name); ok {
			flag = given{flagSpec: spec, typed: name}
		}
		taken, count := withValues(flag, nil, words[used-1:])
		flags, used = append(flags, taken...), used+count-1
	}
	return flags, used
}

// withValues gives a flag the value attached to it and any that follow it.
func withValues(flag given, attached *model.Word, words []model.Word) ([]given, int) {
	used := 1
	if attached != nil {
		flag.values = append(flag.values, *attached)
	}
	for !flag.attached && len(flag.values) < len(flag.roles) && used < len(words) {
		flag.values = append(flag.values, words[used])
		used++
	}
	return []given{flag}, used
}

func isNumber(text string) bool {
	return text != "" && strings.Trim(text, "0123456789") == ""
}
