package engine

import (
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/repository"
)

// showsInput reports whether what flows into the command is known to come out.
// An unknown program that is piped a token more likely logs in with it.
func (r *run) showsInput() bool {
	if r.runsInlineProgram() {
		return false // That is for the proof of its code to say.
	}
	return r.Spec.Kind == grammar.ReadOnly || r.Spec.Stdin == grammar.Read || r.Spec.Output != ""
}

// output is what the command prints.
func (r *run) output() Stream {
	if r.out != nil {
		if r.Spec.Network {
			return r.out.withFlow(&model.Flow{Marks: model.Downloaded})
		}
		return *r.out
	}
	in := r.input()
	flow := r.narrowToKeys(r.narrowDescription(r.narrowEnvironment(in.Text.Flow)))
	for _, word := range r.cmd.Args {
		flow = model.Join(flow, word.Flow.Only(untrusted))
	}
	if flow.Has(model.Namesakes) && r.picksOneProgram() {
		flow = flow.Only(^model.Namesakes)
	}
	if r.Spec.Network {
		flow = model.Join(flow.Only(untrusted), &model.Flow{Marks: model.Downloaded})
	}
	switch r.Spec.Output {
	case grammar.PrintsCopy:
		if !r.Spec.Network && r.onlyRedirectingFlags() {
			return in
		}
	case grammar.PrintsSecret, grammar.PrintsEnvironment:
		return Opaque(model.Join(flow, r.printedSecret()))
	case grammar.PrintsDump:
		return Opaque(model.Join(flow, r.printedDump()))
	case grammar.PrintsDescription:
		return Opaque(model.Join(flow, r.printedDescription()))
	case grammar.PrintsDecoded:
		return Opaque(model.Join(flow, &model.Flow{Marks: model.Decoded}))
	case grammar.PrintsSetup:
		return Opaque(&model.Flow{Marks: model.Setup})
	case grammar.PrintsSummary, grammar.PrintsToken:
		plain := r.Spec.Output == grammar.PrintsToken || len(r.cmd.Operands) == 0
		plain = plain && (!r.UnknownFlag || r.Spec.AnyFlag)
		return Stream{Text: model.Word{Text: model.Hole, Plain: plain, Flow: r.printedCommit()}}
	case grammar.PrintsNamesakes:
		idsOnly := !r.UnknownFlag && r.cmd.Program != "ps" && !r.cmd.Has("--format")
		return Stream{Text: model.Word{Text: model.Hole, Plain: idsOnly, Flow: &model.Flow{Marks: model.Namesakes}}}
	case grammar.PrintsRepository:
		return r.repositoryRoot()
	case grammar.PrintsBranch:
		return r.currentBranch()
	case grammar.PrintsNames:
		return Lines(r.listedNames(in), nil)
	case grammar.PrintsMatches, grammar.PrintsLines:
		if in.Names != nil {
			return Lines(append(someOf(in.Names), r.pickedByWord(in.Names)...), flow)
		}
	default:
	}
	if r.traits.Has(grammar.ListsHere) && !r.traits.Has(grammar.PrintsMore) && len(r.cmd.Operands) == 0 {
		// Some lines may be no name, or that of the folder above.
		return Lines(append(r.listedNames(Stream{}), model.Unknown(nil)), flow)
	}
	if !r.cmd.Known && r.printsSetup() {
		flow = model.Join(flow, &model.Flow{Marks: model.Setup})
	}
	return Opaque(flow)
}

// input is all that the command reads, from files and from its standard input.
func (r *run) input() Stream {
	if r.ctx.Stdin == nil || r.Spec.Stdin == grammar.Text || !r.readsStdin() {
		return r.taken
	}
	if r.ctx.Stdin.touched {
		return r.taken.Then(r.ctx.Stdin.Sometimes())
	}
	return r.taken.Then(*r.ctx.Stdin)
}

// onlyRedirectingFlags reports whether the input comes out as it went in. A
// reader's flags, such as cat's -n, change it; a writer's, such as tee's -a, don't.
func (r *run) onlyRedirectingFlags() bool {
	return r.Spec.Style == grammar.Cmdlet || len(r.cmd.Flags) == 0 || len(r.With(grammar.Write, grammar.Edit)) > 0
}

// printedSecret is the flow of a command that prints a credential, or the variables that it names.
func (r *run) printedSecret() *model.Flow {
	names := r.With(grammar.Variable)
	switch {
	case r.Spec.Output == grammar.PrintsSecret:
		return &model.Flow{Marks: model.Credential}
	case len(names) == 0:
		return model.WholeEnvironment()
	}
	var flow *model.Flow
	for _, name := range names {
		flow = model.Join(flow, r.Inherited(r.ctx, name.Word.Text).Flow)
		if !name.Word.Known() {
			r.cmd.Doubts("an unresolved name could be that of a credential")
		}
	}
	return flow
}

// printsSetup recognises the way in which tools hand a shell their set-up code.
func (r *run) printsSetup() bool {
	return slices.ContainsFunc(r.cmd.Args[:min(len(r.cmd.Args), 2)], func(w model.Word) bool {
		return grammar.FitsList(r.Catalogue.Lists().SetupWords, w.Text)
	})
}

// listedNames is what "rg -l" or "git ls-files" could print.
func (r *run) listedNames(in Stream) []model.Word {
	roots := r.With(grammar.Search, grammar.Name, grammar.Read)
	roots = slices.DeleteFunc(roots, func(arg grammar.Arg) bool { return !arg.Operand })
	if len(roots) == 0 {
		roots = []grammar.Arg{{Word: model.Literal(".")}}
	}
	names := slices.Clone(in.Names)
	for _, root := range roots {
		word := root.Word
		_, elsewhere := r.cmd.Value("-C")
		quotedGlob := word.Pattern == "" && strings.ContainsAny(word.Text, "*?")
		if quotedGlob && !elsewhere {
			word = model.Listing(model.Literal("."), "**/"+word.Text)
		} else if word.Pattern == "" && r.Machine.Kind(Paths(r.ctx, word)[0].Name) != model.RegularFile {
			word = model.Listing(word, "**/*")
		}
		names = append(names, word)
	}
	reach := r.ownReach()
	// With no pattern to choose by, its traits say all that it leaves out.
	reach.Exact = len(r.traits.Given) > 0 && (!r.traits.Has(grammar.Matches) || len(r.patterns()) == 0)
	return listedBy(reach, partial(names))
}

func (r *run) repositoryRoot() Stream {
	if dir, ok := r.ctx.onlyLocalDir(); ok {
		if root := repository.Root(r.Machine, dir); root != "" {
			return Stream{Text: model.Literal(root + "\n")}
		}
	}
	return Opaque(nil)
}

func (r *run) currentBranch() Stream {
	if dir, ok := r.ctx.onlyLocalDir(); ok && !r.switched {
		if branch := repository.Branch(r.Machine, dir); branch != "" {
			return Stream{Text: model.Literal(branch + "\n")}
		}
	}
	return Opaque(nil)
}
