package grammar

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

// commonParameters are those that PowerShell adds to cmdlets.
const commonParameters = `-Verbose|-vb -Debug|-db -ErrorAction|-ea= -WarningAction|-wa= -InformationAction|-infa=
	-ProgressAction|-proga= -ErrorVariable|-ev= -WarningVariable|-wv= -InformationVariable|-iv= -OutVariable|-ov=
	-OutBuffer|-ob= -PipelineVariable|-pv= -WhatIf|-wi -Confirm|-cf`

// folded finds a flag in any letter case. With prefixes, the start of a name will
// do. PowerShell refuses one that is ambiguous, so taking the first listed is harmless.
func (s flagSet) folded(typed string, prefixes bool) (flag given) {
	flag = unknownFlag(strings.ToLower(typed))
	flag.typed = typed
	for _, list := range s {
		for entry := range strings.FieldsSeq(list.text) {
			names, _, _ := strings.Cut(strings.TrimPrefix(entry, "!"), "=")
			for name := range strings.SplitSeq(names, "|") {
				if len(name) < len(typed) || !strings.EqualFold(name[:len(typed)], typed) {
					continue
				}
				if len(name) == len(typed) {
					return given{flagSpec: specOf(entry, list.level), typed: typed}
				}
				if prefixes && flag.unknown {
					flag = given{flagSpec: specOf(entry, list.level), typed: typed}
				}
			}
		}
	}
	return flag
}

// binding is a cmdlet's arguments, matched to its parameters. A parameter that
// is given an array appears once for each item.
type binding struct {
	set   flagSet
	flags []given
	extra []model.Word // values that no parameter takes
	doubt string
}

func bind(p *Program, words []model.Word) binding {
	b := binding{set: flagSet{{p.Flags, 0}, {commonParameters, 0}}}
	takesAll := strings.HasSuffix(p.Positions, "*")
	var positional [][]model.Word
	for named := true; len(words) > 0; {
		if named && words[0].Text == "--" && !words[0].Value {
			named, words = false, words[1:]
			continue
		}
		flag, isParameter := b.parameter(words[0])
		passedOn := flag.unknown && takesAll
		if named && isParameter && !passedOn {
			words = b.takeNamed(flag, words)
			continue
		}
		items := firstArray(words)
		positional, words = append(positional, items), words[len(items):]
	}
	b.takePositional(strings.Fields(strings.TrimSuffix(p.Positions, "*")), positional, takesAll)
	return b
}

func (b *binding) parameter(word model.Word) (given, bool) {
	name, _, _ := strings.Cut(word.Text, ":")
	if word.Value || !looksLikeParameter(name) {
		return given{}, false
	}
	return b.set.folded(name, true), true
}

// looksLikeParameter tells -Name from a negative number.
func looksLikeParameter(text string) bool {
	return len(text) > 1 && text[0] == '-' && !isNumber(text[1:2])
}

// firstArray gives the words of the first argument.
func firstArray(words []model.Word) []model.Word {
	end := 1
	for end < len(words) && words[end].Continues {
		end++
	}
	return words[:end]
}

func (b *binding) takeNamed(flag given, words []model.Word) (rest []model.Word) {
	var values []model.Word
	rest = words[1:]
	if len(words[0].Text) > len(flag.typed) {
		values = slices.Clone(firstArray(words))
		values[0], rest = values[0].From(len(flag.typed)+1), words[len(values):]
	} else if len(flag.roles) > 0 && len(rest) > 0 {
		if next, ok := b.parameter(rest[0]); !ok || next.unknown {
			values = firstArray(rest)
			rest = rest[len(values):]
		}
	}
	switch {
	case len(values) == 0:
		b.flags = append(b.flags, flag)
	case len(flag.roles) > 0 || flag.unknown:
		b.give(flag, values)
	case !values[0].Known() || len(values) > 1:
		b.doubt = "the value of " + flag.typed + " is not resolved"
		// Assume the worse: that -Recurse is on, and that -WhatIf is off.
		if !strings.HasPrefix(flag.names, "-WhatIf") {
			b.flags = append(b.flags, flag)
		}
	case !inList("0 false", strings.ToLower(values[0].Text)) && values[0].Text != "":
		b.flags = append(b.flags, flag)
	}
	return rest
}

func (b *binding) give(flag given, values []model.Word) {
	for i := range values {
		flag.values = values[i : i+1]
		b.flags = append(b.flags, flag)
	}
}

// takePositional hands arguments to the positions that were not given by name.
// PowerShell refuses any more, but they count for the last, as they would on Unix.
func (b *binding) takePositional(positions []string, arguments [][]model.Word, takesAll bool) {
	free := slices.DeleteFunc(slices.Clone(positions), func(name string) bool {
		return slices.ContainsFunc(b.flags, func(f given) bool { return model.Flag{Names: f.names}.Is(name) })
	})
	for i, values := range arguments {
		if i < len(free) {
			b.give(b.set.folded(free[i], false), values)
			continue
		}
		if len(positions) > 0 {
			b.give(b.set.folded(positions[len(positions)-1], false), values)
		}
		if !takesAll {
			b.extra = append(b.extra, values...)
		}
	}
}

// bindParameters is scan for the powershell style.
func (r *reader) bindParameters() {
	b := bind(&r.spec, r.words)
	r.loose = slices.ContainsFunc(r.words, model.Word.MaySplit)
	r.set, r.words, r.flags = b.set, nil, b.flags
	r.cmd.Flags, r.cmd.Operands = b.call().Flags, b.extra
	if b.doubt != "" {
		r.cmd.Doubts(b.doubt)
	}
}

func (b *binding) call() (call model.Call) {
	for _, flag := range b.flags {
		call.Flags = append(call.Flags, flag.recorded())
	}
	call.Operands = b.extra
	return call
}

// Bind matches arguments to a cmdlet's parameters. It also reports whether they
// are plainly a cmdlet's, and not those of a Unix program with its alias for a name.
func (p *Program) Bind(args []model.Word) (call model.Call, plainly bool) {
	b := bind(p, args)
	return b.call(), len(b.extra) == 0 && !slices.ContainsFunc(b.flags, given.mayBeUnixFlag)
}

// mayBeUnixFlag reports whether a parameter is unknown, or takes a value and is spelled like a bundle.
func (f given) mayBeUnixFlag() bool {
	const longestBundle = len("-abc")
	likeBundle := len(f.typed) <= longestBundle && f.typed == strings.ToLower(f.typed) && f.typed != "-ea"
	return f.unknown || len(f.roles) > 0 && likeBundle
}
