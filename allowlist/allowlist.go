// Package allowlist puts the policy together: the built-in catalogue and rules,
// and the layers of TOML above them. It does no I/O of its own.
package allowlist

import (
	"cmp"
	"embed"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/shellgate/shellgate/allowlist/validate"

	"github.com/shellgate/shellgate/allowlist/internal/decoded"
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

//go:embed all:catalogue rules/starter.toml rules/judged.toml
var builtIn embed.FS

// Load puts the built-in layer and the given files together. They come in the order of their layers.
func Load(sources []policy.Source) *policy.Policy {
	catalogue, _ := fs.Sub(builtIn, "catalogue") // The name is valid.
	p := &policy.Policy{
		Catalogue:     grammar.NewCatalogue(catalogue, decoded.Entry),
		Sources:       sources,
		PathRules:     sync.OnceValue(decoded.PathRules),
		AnalysisRules: sync.OnceValue(decoded.AnalysisRules),
		BuiltInTools:  sync.OnceValue(decoded.Tools),
	}
	teach(p)
	waiting := map[model.RuleID]bool{} // the ids in untrusted files
	var gates gateLayers
	for _, source := range sources {
		if source.Entry() != "" {
			continue
		}
		source.Scope.Managed = source.Layer == policy.Managed
		file, problems := validate.File(source)
		p.Problems = append(p.Problems, problems...)
		if !source.Trusted {
			policy.MakePrintable(&file, source)
		}
		if len(problems) > 0 {
			file = withoutLoosening(file)
		}
		if source.Scope.Visited {
			file = confined(file)
		}
		addStarter(p, source, &file)
		needsTrust := inherit(p, source, &file, waiting)
		file.Rules, problems = validate.Aimed(source, file.Rules)
		p.Problems = append(p.Problems, problems...)
		if !source.Trusted && (onlyTighten(&file) || needsTrust) {
			p.Untrusted = append(p.Untrusted, source.Path)
		}
		add(p, source, file)
		gates.add(source, &file)
	}
	p.Gates = gates.inForce()
	finishRules(p.Rules)
	slices.SortStableFunc(p.Modes, func(a, b policy.ModeSetting) int {
		return cmp.Or(cmp.Compare(a.Layer, b.Layer), cmp.Compare(precision(a.Pattern), precision(b.Pattern)))
	})
	return p
}

// Extend is a policy with more files, after the ones that it has.
func Extend(p *policy.Policy, more []policy.Source) *policy.Policy {
	wider := Load(slices.Concat(p.Sources, more))
	wider.Skipped, wider.Vet = p.Skipped, p.Vet
	if !slices.ContainsFunc(more, func(source policy.Source) bool { return source.Entry() != "" }) {
		wider.Catalogue = p.Catalogue
	}
	wider.Approve = p.Approve // A subfolder that is only visited can't add to it.
	return wider
}

// LoadTrusting is [Load] with every file taken as trusted.
func LoadTrusting(sources []policy.Source) *policy.Policy {
	sources = slices.Clone(sources)
	for i := range sources {
		sources[i].Trusted = true
	}
	return Load(sources)
}

// withoutLoosening is what counts of a faulty file's sound parts. The part that was lost may have limited the rest.
func withoutLoosening(file policy.File) policy.File {
	tight := file
	onlyTighten(&tight)
	tight.Rules = slices.DeleteFunc(file.Rules, func(rule policy.Rule) bool { return rule.Loosens() })
	tight.Starter, tight.Judge, tight.Undo = file.Starter, file.Judge, file.Undo
	tight.Gates, tight.OwnGates = file.Gates, file.OwnGates
	return tight
}

// confined is what counts of a subfolder that the conversation did not start in:
// what tightens, and what can be held to the folder. A setting such as a mode would reach the whole call.
func confined(file policy.File) policy.File {
	kept := file
	onlyTighten(&kept)
	kept.Allow, kept.Paths, kept.Rules, kept.Starter = file.Allow, file.Paths, file.Rules, file.Starter
	kept.Gates, kept.OwnGates = file.Gates, file.OwnGates
	return kept
}

// precision orders the lines of [modes]: a longer glob beats a shorter one, and an id beats any glob.
func precision(pattern string) int {
	const anyGlob = 1 << 20
	if strings.ContainsAny(pattern, "*?") {
		return len(pattern)
	}
	return anyGlob
}

func add(p *policy.Policy, source policy.Source, file policy.File) {
	for _, pattern := range file.Allow {
		p.Allow = append(p.Allow, policy.Entry{Pattern: pattern, Origin: source.Origin})
	}
	for _, top := range slices.Sorted(maps.Keys(file.AllowIn)) {
		for _, pattern := range file.AllowIn[top] {
			p.Allow = append(p.Allow, policy.Entry{Pattern: pattern, Origin: source.Origin, Repository: top})
		}
	}
	approved, _ := policy.Approved(file.Approve) // A wrong name is a problem of its file.
	p.Approve |= approved
	addList(p, source, policy.AskList, model.Ask, file.Ask)
	addList(p, source, policy.DenyList, model.Deny, file.Deny)
	if len(p.Rules) == 0 {
		p.Rules = file.Rules // A rule is large, and most policies have all theirs in one file.
	} else {
		p.Rules = append(p.Rules, file.Rules...)
	}
	for _, tool := range file.Tools {
		tool.Trusted = source.Trusted && !source.Scope.Visited
		p.Tools = append(p.Tools, tool)
	}
	addJudge(p, source, &file)
	addUndo(p, source, file.Undo)
	addPaths(&p.Paths, file.Paths, source.Scope)
	p.Targets.Production = append(p.Targets.Production, file.Targets.Production...)
	p.Targets.Local = append(p.Targets.Local, file.Targets.Local...)
	if source.Layer == policy.Managed {
		addPaths(&p.ManagedPaths, file.Paths, source.Scope)
	}
	for _, pattern := range slices.Sorted(maps.Keys(file.Modes)) {
		p.Modes = append(p.Modes, policy.ModeSetting{
			Pattern: pattern, Mode: file.Modes[pattern], Layer: source.Layer, Trusted: source.Trusted,
		})
	}
	loosensManaged := p.UnattendedBy == policy.Managed && file.Unattended <= p.Unattended
	if file.Unattended != model.NoVerdict && !loosensManaged {
		p.Unattended, p.UnattendedBy = file.Unattended, cmp.Or(p.UnattendedBy, source.Layer)
	}
}

func addUndo(p *policy.Policy, source policy.Source, more policy.Undo) {
	if source.Layer == policy.Project {
		more = more.InProject()
	}
	if source.Layer == policy.Managed {
		p.ManagedUndo.Keep = cmp.Or(more.Keep, p.ManagedUndo.Keep)
		p.ManagedUndo.MaxSize = cmp.Or(more.MaxSize, p.ManagedUndo.MaxSize)
	}
	p.Undo.Keep = cmp.Or(p.ManagedUndo.Keep, more.Keep, p.Undo.Keep)
	p.Undo.MaxSize = cmp.Or(p.ManagedUndo.MaxSize, more.MaxSize, p.Undo.MaxSize)
}

func addList(p *policy.Policy, source policy.Source, id model.RuleID, v model.Verdict, patterns policy.List) {
	advice := "Do without it, or ask the user to run it."
	if v == model.Ask {
		advice = "It needs the user's approval."
	}
	for i, pattern := range patterns {
		p.Rules = append(p.Rules, policy.Rule{
			ID: id, Selector: policy.Selector{Command: patterns[i : i+1], Scope: source.Scope},
			Verdict: v, Origin: source.Origin,
			Reason: "`" + pattern + "` is on the " + v.String() + " list of " + source.Path + ". " + advice,
		})
	}
}

func addPaths(to *policy.Paths, more policy.Paths, scope policy.Scope) {
	to.Secret = append(to.Secret, scope.Anchored(more.Secret)...)
	to.Protected = append(to.Protected, scope.Anchored(more.Protected)...)
	to.Disposable = append(to.Disposable, scope.Anchored(more.Disposable)...)
	to.Readable = append(to.Readable, scope.Anchored(more.Readable)...)
}
