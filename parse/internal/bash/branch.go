package bash

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/engine"
)

func (w *walker) condition(at place, st state, stmts []*syntax.Stmt) result {
	at.condition = true
	return w.list(at, st, stmts)
}

// arms gathers the results of branches of which one is taken.
type arms struct {
	endings
	out engine.Stream
}

func (a *arms) add(res result) {
	a.endings.add(res)
	a.out = a.out.Sometimes().Then(res.out.Sometimes())
}

func (a *arms) merged() result {
	res := a.endings.merged()
	res.out = a.out
	return res
}

func (w *walker) ifClause(at place, st state, clause *syntax.IfClause) result {
	taken := arms{endings: noEndings(st)}
	var out engine.Stream
	for ; clause != nil && len(clause.Cond) > 0; clause = clause.Else {
		tested := w.condition(at, st, clause.Cond)
		taken.add(w.list(at, tested.ok, clause.Then))
		st, out = tested.failed, out.Then(tested.out.Sometimes())
	}
	var otherwise []*syntax.Stmt
	if clause != nil {
		otherwise = clause.Then
	}
	taken.add(w.list(at, st, otherwise))
	res := taken.merged()
	res.out = out.Then(res.out)
	return res
}

func (w *walker) caseClause(at place, st state, clause *syntax.CaseClause) result {
	var subjects []model.Word
	st = w.expand(at, st, func(x *expansion) { subjects = append(subjects, x.text(clause.Word)) })
	taken, fallen := arms{endings: noEndings(st)}, st.unreachable()
	for _, item := range clause.Items {
		mayMatch, mayMiss := false, false
		st = w.expand(at, st, func(x *expansion) {
			for _, subject := range subjects {
				fits := grammar.No
				for _, pattern := range item.Patterns {
					fits = max(fits, x.matches(subject, pattern))
				}
				mayMatch = mayMatch || fits != grammar.No
				mayMiss = mayMiss || fits != grammar.Yes
			}
		})
		entry := st
		entry.dead, st.dead = st.dead || !mayMatch, st.dead || !mayMiss
		body := w.list(at, merge(entry, fallen), item.Stmts)
		taken.add(body)
		fallen = st.unreachable()
		if item.Op != syntax.Break {
			fallen, st = body.either(), merge(st, body.either())
		}
	}
	taken.add(succeeds(st))
	return taken.merged()
}

// matches compares a word with a pattern, as case and [[ == ]] do.
func (x *expansion) matches(subject model.Word, word *syntax.Word) grammar.Truth {
	pattern, simple := x.pattern(word)
	switch {
	case simple && pattern == "*":
		return grammar.Yes
	case !simple || !isMatchable(subject):
		return grammar.Maybe
	case grammar.Fits(pattern, subject.Text):
		return grammar.Yes
	}
	return grammar.No
}

// isMatchable reports whether comparing a word with a pattern is cheap, and the same in every locale.
func isMatchable(word model.Word) bool {
	return word.Known() && len(word.Text) <= maxMatched && isASCII(word.Text)
}

// maxMatched bounds the text that is compared with a pattern.
const maxMatched = 1024

// pattern resolves a word that is matched against text. It is simple when it is
// known, and its only special characters are an unquoted * or ?.
func (x *expansion) pattern(word *syntax.Word) (pattern string, simple bool) {
	if word == nil {
		return "", true
	}
	resolved := x.text(word)
	literal := word.Lit() != "" && !strings.Contains(word.Lit(), `\`)
	special := strings.ContainsAny(resolved.Text, `[\(`) || !literal && strings.ContainsAny(resolved.Text, "*?")
	return resolved.Text, resolved.Known() && !special && len(resolved.Text) <= maxMatched
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(c rune) bool { return c > '~' })
}
