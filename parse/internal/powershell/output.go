package powershell

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse/internal/engine"
)

// output is the objects that a cmdlet passes on.
func (w *walker) output(c *cmdlet) value {
	flow := c.result.Out.Text.Flow
	switch c.canonical {
	case "write-output":
		return c.objects()
	case "write-host", "out-host", "out-default", "write-error", "write-warning", "write-verbose", "write-debug",
		"write-information":
		w.Show(c.result.Command, engine.Opaque(model.Join(c.objects().flow(), c.argumentFlow())))
		return value{}
	case "out-null", "out-file", "set-content", "add-content", "export-csv", "export-clixml", "set-clipboard",
		"set-location", "push-location", "pop-location", "start-sleep", "remove-item", "set-variable", "new-variable":
		if !c.call.Has("-PassThru") {
			return value{}
		}
	case "get-location":
		return w.location()
	case "get-childitem", "get-item", "resolve-path", "convert-path", "new-item", "mkdir":
		if !flow.Has(model.Environment | model.Credential) {
			return w.files(c)
		}
	case "new-temporaryfile":
		return single(item{kind: kindFile, word: w.temporaryFile(c.at)})
	case "join-path":
		return joinPaths(c.value("-Path"), c.value("-ChildPath"), c.value("-AdditionalChildPath"))
	case "split-path":
		return splitPath(c)
	case "where-object", "sort-object", "get-unique", "tee-object", "select-object":
		return w.filtered(c)
	case "get-process":
		return processes(c)
	case "get-ciminstance", "get-wmiobject":
		if name, ok := queriedProcess(c); ok {
			return single(item{kind: kindProcess, word: model.Literal(name), many: true})
		}
	case "get-content":
		return fromStream(c.result.Out, kindText).lines(c)
	case "out-string":
		if c.objects().all(kindText) {
			return value{items: textOf(c.objects().joined("\n")).items, stream: joinedStream(c.objects())}
		}
		return textOf(model.Unknown(c.objects().flow()))
	case "get-date":
		return date(c)
	case "get-command":
		if name, known := c.value("-Name").known(); known && !strings.ContainsAny(name, "*?") {
			return single(item{kind: kindFile, word: model.Literal(name)})
		}
	case "convertto-json":
		return textOf(structured(model.Join(flow, c.argumentFlow())))
	case "new-object":
		name, _ := c.value("-TypeName").known()
		return w.construct(name, c.value("-ArgumentList")).withFlow(c.argumentFlow())
	}
	return c.plainOutput()
}

func (c *cmdlet) plainOutput() value {
	flow := c.result.Out.Text.Flow
	if grammar.FitsList("convertfrom-* import-* *-xml", c.canonical) {
		flow = model.Join(flow, shaped())
	}
	switch spec := c.result.Reading.Spec; {
	case spec.Output == grammar.PrintsToken:
		return number()
	case spec.Output == grammar.PrintsSummary:
		return unknown(nil).sometimes()
	case spec.Kind == grammar.ReadOnly:
		flow = model.Join(flow, c.argumentFlow())
	case spec.Output == "":
		flow = flow.Only(model.Downloaded | model.Decoded)
	}
	return value{items: unknown(flow).items, stream: new(engine.Opaque(flow))}
}

func (c *cmdlet) argumentFlow() (flow *model.Flow) {
	for _, arg := range c.args {
		flow = model.Join(flow, arg.value.flow())
	}
	return flow
}

// lines is what Get-Content gives of a file whose content may be known.
func (v value) lines(c *cmdlet) value {
	switch {
	case c.call.Has("-Raw"):
		return value{items: textOf(v.joined("\n")).items, stream: v.stream}
	case c.call.HasAny("-TotalCount -Tail -Delimiter -Encoding"):
		return v.sometimes().then(textOf(model.Unknown(v.flow())).repeated())
	}
	return v
}

// files is the files that a cmdlet lists or makes, by their full paths.
func (w *walker) files(c *cmdlet) (v value) {
	ctx := w.context(c.at)
	names := c.result.Out.Names
	if c.canonical != "get-childitem" {
		names = nil
		for _, name := range c.call.Values("-Path") {
			if leaf, ok := c.call.Value("-Name"); ok {
				name = model.Concat(name, model.Literal("/"), leaf)
			}
			names = append(names, w.ShellPath(ctx, name))
		}
	}
	if len(names) == 0 || len(c.result.Reading.With(grammar.Variable)) > 0 {
		return unknown(c.argumentFlow())
	}
	action, _ := c.call.Value("-ErrorAction")
	stopsOnError := w.st.strict && action.Text == "" || strings.EqualFold(action.Text, "Stop")
	mayFindNothing := grammar.FitsList("get-item resolve-path convert-path", c.canonical) && !stopsOnError
	for _, name := range names {
		for _, p := range engine.Paths(ctx, name) {
			word := model.Word{Text: p.Name, Flow: name.Flow, Reach: name.Reach, Listed: p.Listed, Partial: p.Partial}
			if p.Glob {
				word.Pattern = p.Name
			}
			v.items = append(v.items, item{kind: kindFile, word: word, many: p.Glob})
			v.loose = v.loose || mayFindNothing && !w.IsThere(p)
		}
	}
	switch {
	case c.canonical == "get-childitem" && c.call.Has("-Name"):
		return property(v, "name").sometimes()
	case c.canonical == "get-childitem":
		return v.sometimes()
	case c.canonical == "convert-path":
		return property(v, "fullname")
	}
	v.either = len(names) == 1 && len(v.items) > 1
	return v
}

func (w *walker) temporaryFile(at place) model.Word {
	w.mutations++
	return model.Concat(w.WindowsVariable(at.Context, "TEMP"), model.Literal("/tmp"+strconv.Itoa(w.mutations)+".tmp"))
}

// joinPaths adds each further part to each parent.
func joinPaths(parents value, parts ...value) value {
	if len(parents.items) == 0 {
		return unknown(nil)
	}
	return parents.each(func(parent item) value {
		if parent.word.Text == "" {
			return null() // an error
		}
		joined := textOf(parent.text())
		for _, part := range parts {
			if len(part.items) == 0 {
				continue
			}
			if !part.either {
				part.items = textOf(part.joined("/")).items
			}
			joined = concatenate(joined, literal("/"), part)
		}
		return joined
	})
}

func splitPath(c *cmdlet) value {
	part := "directoryname"
	switch {
	case c.call.Has("-Leaf"):
		part = "name"
	case len(c.call.Flags) > len(c.call.Values("-Path")) && !c.call.Has("-Parent"):
		return textOf(model.Unknown(c.argumentFlow()))
	}
	return c.value("-Path").each(func(it item) value { return fileProperty(it, part) })
}

// date is plain unless its format could put any text in it.
func date(c *cmdlet) value {
	format := model.Concat(slices.Concat(c.call.Values("-Format"), c.call.Values("-UFormat"))...)
	if !format.Known() || !isPlainFormat(format.Text) {
		return textOf(model.Unknown(c.argumentFlow()))
	}
	return number()
}

// isPlainFormat reports whether a format gives only the digits of a date, number or id.
func isPlainFormat(format string) bool {
	return !strings.HasPrefix(format, "-") && strings.Trim(format, "yYMdDHhmsSfFtzKoOuTNnXx0123456789%-_: ") == ""
}

// baseName is the last part of a path that may be a pattern.
func baseName(word model.Word) model.Word {
	word.Text = path.Base(strings.ReplaceAll(word.Text, `\`, "/"))
	if word.Pattern != "" {
		word.Pattern, word.Partial = path.Base(word.Pattern), true
	}
	return word
}

// concatenate joins strings, in every combination of what each may be.
func concatenate(parts ...value) value {
	combinations := [][]model.Word{nil}
	for i, part := range parts {
		texts := textsAmong(parts, i)
		if len(combinations)*len(texts) > limit.Possibilities {
			texts = []model.Word{model.Unknown(part.flow())}
		}
		var longer [][]model.Word
		for _, words := range combinations {
			for _, text := range texts {
				if len(texts) > 1 {
					words = slices.Clip(words)
				}
				longer = append(longer, append(words, text))
			}
		}
		combinations = longer
	}
	texts := make([]model.Word, len(combinations))
	for i, words := range combinations {
		texts[i] = model.Concat(words...)
	}
	return fromTexts(texts)
}

// joinedStream is the stream of lines that were made into one string.
func joinedStream(lines value) *engine.Stream {
	if lines.stream == nil {
		return nil
	}
	return new(lines.stream.Joined())
}
