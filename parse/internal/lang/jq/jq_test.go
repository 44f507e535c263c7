package jq

import (
	"testing"

	"github.com/shellgate/shellgate/parse/internal/lang/langtest"
)

func jqCases() []langtest.Case {
	return []langtest.Case{
		{Code: `.items[] | select(.env == "load(x) env") | {env: .system, payload, load}`, Want: "read-only"},
		{Code: `.a as $env | "\(.name) import \($env)"`, Want: "read-only"},
		{Code: `env.HOME + $ENV["USER"] + strenv(SHELL)`, Want: "read-only; $HOME; $USER; $SHELL"},
		{Code: `. * load("base.yml")`, Want: "read-only; read base.yml"},
		{Code: `.a" | load("x") | .b"`, Want: "read-only; read x"},
		{Code: "load_str(.path)", Want: "read ?"},
		{Code: "env", Want: "environment"},
		{Code: `"a \("b \($ENV)")"`, Want: "environment"},
		{Code: "1 # \"\n| env # \"", Want: "environment"},
		{Code: `import "m" as m; .`, Want: ""},
		{Code: ".a |= envsubst", Want: ""},
		{Code: "eval(.code)", Want: "evaluates"},
		{Code: `system("id")`, Want: "shell id"},
		{Code: ".\u0000", Want: ""},
	}
}

func TestRead(t *testing.T) { langtest.Run(t, Read, jqCases()) }

func FuzzRead(f *testing.F) { langtest.Fuzz(f, Read, jqCases()) }
