package sed_test

import (
	"testing"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/lang/sed"
)

func FuzzFilters(f *testing.F) {
	for _, script := range []string{"s/=.*/=x/g", "/^#/d; s|a|b|p", "3,$p", "s/a/b/w out", "1e date"} {
		f.Add(script, true)
		f.Add(script, false)
	}
	f.Fuzz(func(t *testing.T, script string, quiet bool) {
		if _, ok := sed.Filters(script, model.BasicRegexp, quiet); ok && len(sed.Read(script).Actions) > 0 {
			t.Errorf("%q does more than filter", script)
		}
	})
}
