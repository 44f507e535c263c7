package grammar

import (
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

// switches is options for the windows style: /s, /LOG:file, /s/q or -s, in any
// letter case. A name that is listed with a dash may be shortened.
func switches(set flagSet, words []model.Word) (flags []given, used int) {
	word := words[0]
	// Git Bash users double the slash, so that it is not taken for a path.
	if strings.HasPrefix(word.Text, "//") || strings.HasPrefix(word.Text, "--") {
		word = word.From(1)
	}
	if len(word.Text) < 2 || !strings.ContainsAny(word.Text[:1], "/-") {
		return nil, 0
	}
	if len(word.Text) > 2 && isCommandSwitch(set.folded(word.Text[:2], false)) {
		return withValues(set.folded(word.Text[:2], false), new(word.From(2)), words)
	}
	names, _, hasValue := strings.Cut(word.Text[1:], ":")
	for name := range strings.SplitSeq(names, "/") {
		flag := set.folded("/"+name, false)
		if flag.unknown && name != "" {
			flag = set.folded("-"+name, true)
		}
		isUnixPath := flag.unknown && strings.ContainsAny(names, `/\`)
		if isUnixPath || len(flags) > maxBundle {
			return nil, 0
		}
		if flag.unknown {
			flag = unknownFlag(word.Text[:1] + strings.ToLower(name))
		}
		flags = append(flags, flag)
	}
	var attached *model.Word
	if hasValue {
		attached = new(word.From(len(names) + 2))
	}
	last, used := withValues(flags[len(flags)-1], attached, words)
	return append(flags[:len(flags)-1], last...), used
}

// isCommandSwitch recognises cmd's /c, which needs no space after it.
func isCommandSwitch(flag given) bool {
	return len(flag.roles) == 1 && flag.roles[0] == ShellWords && flag.names[0] == '/'
}
