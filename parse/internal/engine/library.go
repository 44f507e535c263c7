package engine

import (
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/lang"
	"github.com/shellgate/shellgate/parse/internal/lang/inline"
	"github.com/shellgate/shellgate/parse/internal/lang/sql"
	"github.com/shellgate/shellgate/parse/target"
)

// heedLibraries finds code that empties a database through an ORM, or deletes through an HTTP library.
func (r *run) heedLibraries(code string, language grammar.Language) codeStanding {
	lists, outline := r.Catalogue.Lists(), inline.OutlineOf(language, code)
	calls := func(list string) bool {
		return slices.ContainsFunc(strings.Fields(list), func(call string) bool {
			return strings.Contains(outline.Code, call)
		})
	}
	isScratch := slices.ContainsFunc(outline.Strings, func(text string) bool {
		return grammar.FitsList(lists.ScratchDatabases, text)
	})
	runsDestroyingSQL := calls(lists.QueryCalls) && slices.ContainsFunc(outline.Strings, destroysData)
	wipes := calls(lists.WipingCalls) || runsDestroyingSQL || deletesWholeQuery(outline.Code)
	if wipes && !isScratch {
		r.raiseShared(model.RuleResetsDatabase)
	}
	isEmulated := slices.ContainsFunc(outline.Strings, r.isOwnServer)
	if calls(lists.CloudDeletingCalls) && !isEmulated {
		r.raiseShared(model.RuleDeletesOnServer)
	}
	if slices.ContainsFunc(outline.Strings, r.isOtherServer) {
		mutates := calls(lists.PostingCalls) && slices.ContainsFunc(outline.Strings, r.isDeletingMutation)
		if mutates || calls(lists.DeletingCalls) {
			r.raiseShared(model.RuleDeletesOnServer)
		}
	}
	if r.cmd.Aim != nil && onlyQueries(outline.Code, lists.QueryMethods) {
		return codeReads
	}
	return codeMayChange
}

func destroysData(text string) bool {
	const maxStatement = 1000
	text = strings.ToLower(strings.TrimSpace(text))
	if len(text) > maxStatement || !grammar.FitsList("drop?* delete?* truncate?*", text) {
		return false
	}
	return slices.ContainsFunc(sql.Read(text).Actions, func(a lang.Action) bool { return a.Verb == lang.Destroy })
}

// deletesWholeQuery finds query(Model).delete() and DB::table("name")->delete(), with no filter between the two.
func deletesWholeQuery(outline string) bool {
	outline = strings.NewReplacer("::table(", ".query(", "->", ".").Replace(outline)
	for _, rest := range strings.Split(outline, ".query(")[1:] {
		if _, after, _ := strings.Cut(rest, ")"); strings.HasPrefix(after, ".delete(") {
			return true
		}
	}
	return false
}

// onlyQueries reports whether a console's code calls methods, and none but those that look at records.
func onlyQueries(outline, methods string) bool {
	pieces := strings.Split(strings.NewReplacer("::", ".", "->", ".").Replace(outline), ".")
	return len(pieces) > 1 && !slices.ContainsFunc(pieces[1:], func(piece string) bool {
		return !grammar.FitsList(methods, piece[:lang.Span(piece, 0, lang.IsWord)])
	})
}

func (r *run) isOtherServer(text string) bool {
	return strings.HasPrefix(text, "https://") && !target.IsOnThisMachine(r.Catalogue, text)
}

func (r *run) isOwnServer(text string) bool {
	return strings.HasPrefix(text, "http") && target.IsOnThisMachine(r.Catalogue, text)
}

// postsToDeletingPath reports whether a request does more than fetch, at a path such as /logs/_delete_by_query.
func (r *run) postsToDeletingPath() bool {
	lists := r.Catalogue.Lists()
	onlyFetches := !slices.ContainsFunc(strings.Fields(lists.RequestFlags), r.cmd.Has)
	if method, given := r.cmd.Value("--request"); onlyFetches || given && strings.EqualFold(method.Text, "GET") {
		return false
	}
	return slices.ContainsFunc(r.cmd.URLs, func(url model.Word) bool {
		address, _, _ := strings.Cut(url.Text, "?")
		last := path.Base(address)
		return r.isOtherServer(address) && saysDestroy(lists, last) && !strings.Contains(last, "cache")
	})
}

// heedMutation finds a request whose GraphQL or whose path says that it deletes something.
func (r *run) heedMutation() {
	isOtherServer := func(word model.Word) bool {
		return r.isOtherServer(word.Text) || word.Wild() && strings.HasSuffix(word.Text, "/graphql")
	}
	isRequest := r.Spec.Network && !r.Spec.Remote
	if !isRequest || len(r.cmd.Concerns) > 0 || !slices.ContainsFunc(r.cmd.Args, isOtherServer) {
		return
	}
	if r.postsToDeletingPath() || slices.ContainsFunc(r.payloads(), r.isDeletingMutation) {
		r.raiseShared(model.RuleDeletesOnServer)
	}
}

// payloads lists the texts that a request may carry.
func (r *run) payloads() []string {
	const maxPayload = 64 << 10
	texts := []string{r.cmd.Input.Text}
	isComputed := r.cmd.Input.Wild()
	for _, arg := range r.cmd.Args {
		texts = append(texts, arg.Text)
		isComputed = isComputed || arg.Wild() && strings.Trim(arg.Text, model.Hole+"{} \n") == ""
	}
	for _, effect := range r.cmd.Effects {
		if effect.Op != model.Send || effect.Path.Remote || effect.Path.Unresolved() {
			continue
		}
		onDisk, _ := r.Machine.Head(effect.Path.Name, maxPayload)
		texts = append(texts, onDisk, r.files[effect.Path.Name].Text.Text)
	}
	// A body that jq or ConvertTo-Json builds is spelled out somewhere in the line.
	if isComputed && len(r.script.Line) < maxPayload {
		texts = append(texts, r.script.Line)
	}
	return texts
}

// isDeletingMutation reports whether a field of a mutation is named for destroying, as volumeDelete(id: 1) is.
func (r *run) isDeletingMutation(text string) bool {
	_, rest, _ := strings.Cut(text, "mutation")
	_, fields, _ := strings.Cut(rest, "{")
	calls := strings.Split(fields, "(")
	isVerb := func(word string) bool { return grammar.FitsList(r.Catalogue.Lists().DestroyingVerbs, word) }
	return slices.ContainsFunc(calls[:max(1, len(calls)-1)], func(call string) bool {
		call = strings.TrimRight(call, " }\"'\n")
		name := call[strings.LastIndexAny(call, " \t\n{:)\"")+1:]
		return slices.ContainsFunc(target.Words(strings.TrimPrefix(name, `\n`)), isVerb)
	})
}

// raiseShared raises one of the rules that the catalogue states for many programs.
func (r *run) raiseShared(id model.RuleID) {
	if !slices.ContainsFunc(r.cmd.Concerns, func(c model.Concern) bool { return c.Rule == id }) {
		rule := r.Catalogue.SharedRule(id)
		r.cmd.Concerns = append(r.cmd.Concerns, model.Concern{Rule: id, Verdict: rule.Verdict, Reason: rule.Reason})
	}
}
