package bash

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/engine"
)

// fallBack handles ${x:-word}, ${x:=word}, ${x:+word} and ${x:?}.
// It reports whether the word took the value's place.
func (x *expansion) fallBack(f *fieldList, p *syntax.ParamExp, values []model.Word, q quoting) bool {
	op := p.Exp.Op
	emptyCounts := strings.HasPrefix(op.String(), ":") && op != syntax.ErrorUnsetOrNull
	text := model.JoinWords(values, " ").Text
	missing := len(values) == 0 || emptyCounts && text == ""
	if text == model.Hole && !values[0].Plain {
		// One choice serves every unknown variable: the unknown values stand for the mixed cases.
		knownUnset := engine.ReadsOwnEnvironment(p.Param.Value) && x.st.find(p.Param.Value) == nil && !x.at.Remote
		missing = knownUnset || x.choose(":-", 2) == 1
	}
	alternate := op == syntax.AlternateUnset || op == syntax.AlternateUnsetOrNull
	var unused fieldList
	target := f
	if missing == alternate || op == syntax.ErrorUnset || op == syntax.ErrorUnsetOrNull {
		target = &unused
	}
	if word := p.Exp.Word; word != nil {
		x.operandWord(target, word, q)
	}
	if q != bare && (target == f || alternate) {
		f.add(model.Word{})
	}
	if alternate && text == model.Hole && p.Exp.Word != nil {
		x.suspectIfFlag(p.Exp.Word)
	}
	if missing && (op == syntax.AssignUnset || op == syntax.AssignUnsetOrNull) {
		x.st = x.w.assign(x.at, x.st, x.at.sourceOf(p), scalar(p.Param.Value, x.assignedText(p.Exp.Word)))
	}
	return target == f || alternate
}

// suspectIfFlag covers the mixes of ${a:+-x} ${b:+-y} that one shared choice does not try.
func (x *expansion) suspectIfFlag(word *syntax.Word) {
	if strings.Contains(x.text(word).Text, "-") {
		x.suspect("a flag is given only if a variable is set")
	}
}

// operandWord adds the word of ${x:-word}, whose own text is split like a value.
func (x *expansion) operandWord(f *fieldList, word *syntax.Word, q quoting) {
	parts := word.Parts
	if q <= unsplit {
		parts = x.tilde(f, parts)
	}
	for _, part := range parts {
		lit, ok := part.(*syntax.Lit)
		if ok && mayHideSubstitution(lit.Value) {
			x.evaluate(lit.Value)
		}
		if ok && strings.Contains(lit.Value, "{") {
			x.suspect("zsh pairs the braces inside ${...}")
		}
		if ok && q == bare && strings.ContainsAny(lit.Value, " \t\n") {
			x.suspect("zsh does not split or match an unquoted variable")
			f.addSplit(model.Literal(lit.Value), " \t\n")
			continue
		}
		x.parts(f, []syntax.WordPart{part}, q)
	}
}

// mayHideSubstitution reports whether the shell could run a part of what the parser takes for plain text.
func mayHideSubstitution(text string) bool {
	return strings.Contains(text, "<(") || strings.Contains(text, ">(") || strings.Contains(text, `\`)
}

// transform applies the operators that change a value. What it can't compute becomes unknown.
func (x *expansion) transform(p *syntax.ParamExp, values []model.Word) []model.Word {
	var change func(string) string
	switch {
	case p.Slice != nil:
		x.arithmetic(p.Slice.Offset)
		x.arithmetic(p.Slice.Length)
	case p.Repl != nil:
		change = x.replacer(p.Repl)
	case p.Exp != nil && p.Exp.Op == syntax.OtherParamOps:
		if p.Exp.Word.Lit() == "P" {
			x.evaluate(model.JoinWords(values, " ").Text)
		}
	case p.Exp != nil:
		change = x.trimmer(p.Exp)
	case len(p.Modifiers) == 0 && p.Flags == nil:
		return values
	}
	changed := make([]model.Word, len(values))
	for i, value := range values {
		changed[i] = model.Word{Text: model.Hole, Flow: value.Flow, Splits: value.Splits || len(values) > 1}
		if change != nil && isMatchable(value) {
			changed[i] = model.Word{Text: change(value.Text), Flow: value.Flow}
		}
	}
	return changed
}

// operand resolves a pattern or replacement, in which the parser does not see every substitution.
func (x *expansion) operand(word *syntax.Word) (text string, simple bool) {
	if word != nil {
		x.operandWord(&fieldList{}, word, unsplit)
	}
	return x.pattern(word)
}

func (x *expansion) replacer(repl *syntax.Replace) func(string) string {
	from, simpleFrom := x.operand(repl.Orig)
	to, simpleTo := x.operand(repl.With)
	plainFrom := simpleFrom && from != "" && !strings.ContainsAny(from, "*?#%")
	plainTo := simpleTo && !strings.Contains(to, "&")
	if !plainFrom || !plainTo {
		return nil
	}
	count := 1
	if repl.All {
		count = -1
	}
	return func(text string) string { return strings.Replace(text, from, to, count) }
}

func (x *expansion) trimmer(exp *syntax.Expansion) func(string) string {
	pattern, simple := x.operand(exp.Word)
	switch {
	case !simple:
		return nil
	case exp.Op == syntax.UpperAll && pattern == "":
		return strings.ToUpper
	case exp.Op == syntax.LowerAll && pattern == "":
		return strings.ToLower
	case exp.Op < syntax.RemSmallSuffix || exp.Op > syntax.RemLargePrefix:
		return nil
	}
	prefix := exp.Op == syntax.RemSmallPrefix || exp.Op == syntax.RemLargePrefix
	longest := exp.Op == syntax.RemLargePrefix || exp.Op == syntax.RemLargeSuffix
	return func(text string) string {
		for step := range len(text) + 1 {
			length := step
			if longest {
				length = len(text) - step
			}
			if prefix && grammar.Fits(pattern, text[:length]) {
				return text[length:]
			}
			if !prefix && grammar.Fits(pattern, text[len(text)-length:]) {
				return text[:len(text)-length]
			}
		}
		return text
	}
}
