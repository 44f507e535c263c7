package engine

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

// eachContext is the context of a command that is started for each of many items.
func (r *run) eachContext() Context {
	ctx := r.child()
	ctx.Repeats, ctx.Stdin = true, &Stream{}
	return ctx
}

// startEach starts the template once for each item, and gives what they print.
func (r *run) startEach(template []model.Word, placeholder string, items []model.Word) Stream {
	var out Stream
	for _, item := range items {
		uses := 0
		for _, word := range template {
			uses += strings.Count(word.Text, placeholder)
		}
		if !r.Expand(r.ctx, len(template), uses*len(item.Text)) {
			break
		}
		words := make([]model.Word, len(template))
		for i, word := range template {
			words[i] = word.Replace(placeholder, item)
		}
		out = out.Then(r.start(r.eachContext(), words).Out.Sometimes())
	}
	return out
}

// withPlaceholder gives a template of fd or parallel the {} that they add when it has none.
func (r *run) withPlaceholder(template []model.Word) []model.Word {
	template = slices.Clone(template)
	for i := range template {
		for _, part := range [...]string{"{.}", "{/}", "{//}", "{/.}", "{1}", "{2}"} {
			if strings.Contains(template[i].Text, part) {
				r.cmd.Doubts("a part of each name is used")
				template[i].Text = strings.ReplaceAll(template[i].Text, part, "{}")
			}
		}
	}
	if !slices.ContainsFunc(template, func(w model.Word) bool { return strings.Contains(w.Text, "{}") }) {
		template = append(template, model.Literal("{}"))
	}
	return template
}

// Items splits a stream into the words that a reader of lines or fields would get.
func (e *Engine) Items(ctx Context, in Stream, separators string) []model.Word {
	if in.Names != nil {
		return in.Names
	}
	text := in.Text
	if text.Wild() && strings.Trim(text.Text, model.Hole+"\n") == "" || in.touched {
		return []model.Word{model.Unknown(text.Flow)}
	}
	if text.Pattern != "" {
		text.Text, text.Pattern = strings.TrimRight(text.Text, "\n"), strings.TrimRight(text.Pattern, "\n")
		return []model.Word{text}
	}
	var items []model.Word
	isSeparator := func(c rune) bool { return strings.ContainsRune(separators, c) }
	for field := range strings.FieldsFuncSeq(text.Text, isSeparator) {
		if !e.Expand(ctx, 1, 0) {
			return append(items, model.Unknown(text.Flow))
		}
		items = append(items, model.Word{Text: field, Flow: text.Flow, Plain: text.Plain})
	}
	return items
}

// NextLine lists what a reader of one line may get from a stream.
func (e *Engine) NextLine(ctx Context, in *Stream) []model.Word {
	whole := *in
	whole.touched = in.mayStartMidLine()
	in.touched, in.lineTaken = true, !whole.touched
	return e.Items(ctx, whole, "\n")
}

// items is what xargs or parallel reads.
func (r *run) items(separators string) []model.Word {
	in := r.input()
	if r.ctx.Stdin == nil && in.empty() {
		return []model.Word{model.Unknown(nil)}
	}
	r.consumeInput()
	delimiter, delimited := r.cmd.Value("-d")
	if delimited {
		separators = Unescape(delimiter.Text, false) + "\n"
	}
	items := r.Items(r.ctx, in, separators)
	if in.unsure {
		r.cmd.Doubts("its input is printed only sometimes")
	}
	ownSeparator := delimited || r.cmd.HasAny("-0 -E")
	hasQuotes := strings.ContainsAny(in.Text.Text, `'"\`)
	if in.Names == nil && (hasQuotes || ownSeparator) {
		r.cmd.Doubts("its input may be split in another way")
		for i := range items {
			items[i].Text = strings.Trim(items[i].Text, `'"`)
		}
	}
	return items
}

func (r *run) template() []model.Word {
	for _, arg := range r.With(grammar.Command) {
		return wordsOf(arg)
	}
	return nil
}

func (r *run) xargs() {
	template := r.template()
	if template == nil {
		template = model.Literals("echo")
	}
	placeholder := ""
	for _, spelling := range [...]string{"-I", "-J", "-i"} {
		if value, ok := r.cmd.Value(spelling); ok {
			placeholder = value.Text
		} else if r.cmd.Has(spelling) {
			placeholder = "{}"
		}
	}
	if placeholder != "" {
		r.out = new(r.startEach(template, placeholder, r.items("\n")))
		return
	}
	items := slices.Clone(r.items(" \t\n"))
	for i := range items {
		items[i].Splits = items[i].Wild()
		items[i].Listed = items[i].Listed || items[i].Wild()
	}
	out := r.start(r.eachContext(), slices.Concat(template, items)).Out
	// With a limit on arguments, any item may come first, where it can mean something else.
	batches := r.cmd.HasAny("-n -L -l -s")
	if len(items) > 1 && batches {
		const each = model.Hole + "item"
		out = r.startEach(append(slices.Clone(template), model.Literal(each)), each, items)
	}
	r.out = new(out.Sometimes())
}

// parallel hands its template to a shell, with each item quoted.
func (r *run) parallel() {
	template := r.template()
	var items []model.Word
	startsItems := func(w model.Word) bool { return strings.HasPrefix(w.Text, ":::") }
	if i := slices.IndexFunc(template, startsItems); i >= 0 {
		template, items = template[:i], slices.DeleteFunc(slices.Clone(template[i:]), startsItems)
	} else {
		items = r.items("\n")
	}
	if len(template) > 0 && r.cmd.Has("-q") {
		r.out = new(r.startEach(r.withPlaceholder(template), "{}", items))
		return
	}
	for _, item := range items {
		if len(template) == 0 {
			r.runText(item, grammar.Sh, nil)
			continue
		}
		text := model.JoinWords(r.withPlaceholder(template), " ").Replace("{}", model.Literal(`"$1"`))
		r.runText(text, grammar.Sh, []model.Word{model.Literal("sh"), item})
	}
}
