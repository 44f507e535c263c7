package redact

import (
	"strings"
	"testing"

	"github.com/shellgate/shellgate/internal/model"
)

func TestPatternsAreReadInTheirDialect(t *testing.T) {
	const finds, misses, unknown = Exposed, Withheld, Perhaps
	document := Examine("PORT=1\nA_TOKEN=x+(y)^z\n", Secret)
	for _, c := range []struct {
		dialect model.Dialect
		pattern string
		want    Exposure
	}{
		{model.BasicRegexp, `x+(y)^z`, finds},
		{model.BasicRegexp, `PORT|TOKEN`, misses},
		{model.BasicRegexp, `PORT\|TOKEN`, finds},
		{model.BasicRegexp, "PORT\nTOKEN", finds},
		{model.BasicRegexp, `\<TOKEN`, misses},
		{model.BasicRegexp, `^[[:upper:]_]\{7\}=`, finds},
		{model.BasicRegexp, `[\x]+`, finds},
		{model.BasicRegexp, `*x`, misses},
		{model.BasicRegexp, `\(x\)\1`, unknown},
		{model.ExtendedRegexp, `x+\(`, misses},
		{model.ExtendedRegexp, `PORT|TOKEN`, finds},
		{model.ExtendedRegexp, `\d`, unknown},
		{model.ExtendedRegexp, `Q{,3}`, unknown},
		{model.PerlRegexp, `(?i)token=\w`, finds},
		{model.PerlRegexp, `(?<=N)=`, unknown},
		{model.FixedText, `+(y)`, finds},
		{model.FixedText, `T.KEN`, misses},
	} {
		match := model.Match{Pattern: model.Pattern{Choices: []string{c.pattern}, Dialect: c.dialect}}
		if got := document.Shows("", []model.Filter{match}); got != c.want {
			t.Errorf("%q in dialect %d: got %d, want %d", c.pattern, c.dialect, got, c.want)
		}
	}
}

func FuzzShows(f *testing.F) {
	f.Add("A=1\nexport B_TOKEN=\"x\"\n", `^\([A-Z]*\)=[^]a]`, `\1&`, uint8(0))
	f.Add(`{"a": {"password": "`+noise+`"}}`, "a", "", uint8(6))
	f.Fuzz(func(t *testing.T, text, expression, with string, choice uint8) {
		pattern := model.Pattern{Choices: []string{expression}, Dialect: model.Dialect(choice % 4)}
		document := Examine(text, Scrutiny(choice/4%5))
		document.Redacted()
		for _, filter := range []model.Filter{
			model.Match{Pattern: pattern, OnlyMatch: choice > 128, Named: true},
			model.Substitute{Pattern: pattern, With: with, Everywhere: true},
			model.Columns{Delimiter: "=", From: 1 + int(choice%3), To: 3},
			model.Field{Path: strings.Split(expression, ".")},
		} {
			document.Shows("f", []model.Filter{filter})
		}
		planted := Examine(github+"\n"+text, Ordinary)
		if planted.Shows("f", []model.Filter{model.LineRange{From: 1, To: 1}}) != Exposed {
			t.Errorf("token missed before %q", text)
		}
	})
}
