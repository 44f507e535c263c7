package bash

import (
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/shellgate/shellgate/internal/model"
)

// isSetByShell reports whether the shell keeps changing a variable, whatever the line assigns to it.
func isSetByShell(name string) bool {
	return name == "_" || isCounter(name) || strings.HasPrefix(name, "BASH")
}

func isCounter(name string) bool {
	switch name {
	case "?", "#", "$", "!", "RANDOM", "SRANDOM", "SECONDS", "LINENO", "UID", "EUID", "PPID", "BASHPID", "SHLVL",
		"EPOCHSECONDS", "OPTIND", "PIPESTATUS", "COLUMNS", "LINES":
		return true
	}
	return false
}

// lookup gives the value that a variable has in this round.
func (x *expansion) lookup(name string) value {
	if v := x.st.find(name); v != nil {
		if val := v.values[x.choose(name, len(v.values))]; !val.inherited {
			return val
		}
	}
	var word model.Word
	switch {
	case strings.HasSuffix(name, commandSuffix):
		return value{}
	case name == positional:
		word = anyWords(nil)
	case name == "PWD":
		word = model.Literal(x.st.dirs[x.choose("$PWD", len(x.st.dirs))])
	case name == "IFS":
		word = model.Literal(" \t\n")
	case name == "BASH_SOURCE" && x.at.Origin.OnlyTightens():
		return x.lookup("0")
	case isCounter(name):
		word = model.Token()
	default:
		word = x.w.Inherited(x.at.Context, name)
	}
	return value{items: []model.Word{word}, inherited: true}
}

// scalar is the value of $name.
func (x *expansion) scalar(name string) model.Word {
	items := x.lookup(name).items
	if len(items) == 0 {
		return model.Word{}
	}
	if len(items) > 1 {
		x.suspect("zsh expands an array's name to all of its elements")
	}
	word := items[0]
	word.Splits = false
	return word
}

// parameter resolves $name and ${...}.
func (x *expansion) parameter(f *fieldList, p *syntax.ParamExp, q quoting) {
	outer := x.at
	defer func() { x.at = outer }()
	if !x.w.Deeper(&x.at.Context) || p.Param == nil {
		x.suspect("this kind of expansion is not known")
		f.add(anyWords(nil))
		return
	}
	values, many := x.valuesOf(p)
	if statuses := x.at.previous.statusesIn(p); statuses != nil && x.st.find(p.Param.Value) == nil {
		values = []model.Word{model.StatusWord(statuses...)}
	}
	switch {
	case p.Length:
		values = []model.Word{model.Token()}
	case p.Excl:
		values = x.indirect(p, values)
	case p.Exp != nil && p.Exp.Op <= syntax.AssignUnsetOrNull:
		if x.fallBack(f, p, values, q) {
			return
		}
	default:
		values = x.transform(p, values)
	}
	if q == bare && slices.ContainsFunc(values, splitsOrGlobs) {
		x.suspect("zsh does not split or match an unquoted variable")
	}
	joinsValues := !many || p.Param.Value == "*" || isStar(p.Index)
	if q != bare && joinsValues {
		if len(values) > 1 && slices.ContainsFunc(values, isMany) {
			values = []model.Word{model.Unknown(model.Concat(values...).Flow)}
		}
		values = []model.Word{model.JoinWords(values, " ")}
		values[0].Splits = false
	}
	x.addValues(f, values, q)
}

func splitsOrGlobs(word model.Word) bool {
	return word.Pattern == "" && strings.ContainsAny(word.Text, " \t\n*?[")
}

func isStar(index syntax.ArithmExpr) bool { return indexText(index) == "*" }

func indexText(index syntax.ArithmExpr) string {
	if word, ok := index.(*syntax.Word); ok {
		return word.Lit()
	}
	return ""
}

// valuesOf gives what a parameter holds before any operator: nothing if it is unset, and many for $@ and ${a[@]}.
func (x *expansion) valuesOf(p *syntax.ParamExp) (values []model.Word, many bool) {
	name := p.Param.Value
	if name == "@" || name == "*" {
		return x.lookup(positional).items, true
	}
	if n, err := strconv.Atoi(name); err == nil && n > 0 {
		return element(x.lookup(positional).items, n-1), false
	}
	items := x.lookup(name).items
	switch index := indexText(p.Index); {
	case index == "@" || index == "*":
		if len(items) == 1 && items[0].Wild() {
			items = []model.Word{anyWords(items[0].Flow)}
		}
		return items, true
	case p.Index != nil && name != "PIPESTATUS":
		x.arithmetic(p.Index)
		x.suspect("zsh counts an array's elements from 1")
		if n, err := strconv.Atoi(index); err == nil && n >= 0 {
			return element(items, n), false
		}
		i := x.choose(name+"[]", len(items))
		return element(items[i:], 0), false
	case len(items) == 0:
		return nil, false
	}
	return []model.Word{x.scalar(name)}, false
}

func element(items []model.Word, i int) []model.Word {
	if first := slices.IndexFunc(items, isMany); first >= 0 && first < i {
		if first == len(items)-1 && items[first].Pattern != "" {
			return items[first:]
		}
		return []model.Word{model.Unknown(model.Concat(items...).Flow)}
	}
	if i >= len(items) {
		return nil
	}
	word := items[i]
	word.Splits = false
	return []model.Word{word}
}

// indirect resolves ${!name}.
func (x *expansion) indirect(p *syntax.ParamExp, names []model.Word) []model.Word {
	x.transform(p, nil)
	if index := indexText(p.Index); p.Names != 0 || index == "@" || index == "*" {
		return []model.Word{anyWords(nil)}
	}
	name := model.JoinWords(names, " ")
	x.evaluate(name.Text)
	if syntax.ValidName(name.Text) && p.Exp == nil {
		return []model.Word{x.scalar(name.Text)}
	}
	return []model.Word{anyWords(name.Flow)}
}
