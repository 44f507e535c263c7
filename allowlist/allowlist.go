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
		PathRules:     sync.OnceValue(decoded.PathRules),
		AnalysisRules: sync.OnceValue(decoded.AnalysisRules),
	}
	waiting := map[model.RuleID]bool{} // the ids in untrusted files
	for _, source := range sources {
		file, problems := policy.Decode(source)
		p.Problems = append(p.Problems, problems...)
		if len(problems) > 0 {
			file = salvaged(file)
		}
		addStarter(p, source, &file)
		needsTrust := inherit(p, source, &file, waiting)
		dropUnaimed(p, source, &file)
		if !source.Trusted && (onlyTighten(&file) || needsTrust) {
			p.Untrusted = append(p.Untrusted, source.Path)
		}
		add(p, source, file)
	}
	finishRules(p.Rules)
	slices.SortStableFunc(p.Modes, func(a, b policy.ModeSetting) int {
		return cmp.Or(cmp.Compare(a.Layer, b.Layer), cmp.Compare(precision(a.Pattern), precision(b.Pattern)))
	})
	return p
}

// salvaged is what still counts of a file with faults. A rule that has lost a key
// to a slip would choose too much, and might refuse every call or lift a built-in deny.
func salvaged(file policy.File) policy.File {
	return policy.File{Ask: file.Ask, Deny: file.Deny, Paths: policy.Paths{Secret: file.Paths.Secret, Protected: file.Paths.Protected}}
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
	addList(p, source, policy.AskList, model.Ask, file.Ask)
	addList(p, source, policy.DenyList, model.Deny, file.Deny)
	p.Rules = append(p.Rules, file.Rules...)
	addGates(&p.Gates, source, &file)
	addJudge(p, source, &file)
	addPaths(&p.Paths, file.Paths)
	if source.Layer == policy.Managed {
		addPaths(&p.ManagedPaths, file.Paths)
	}
	for _, pattern := range slices.Sorted(maps.Keys(file.Modes)) {
		p.Modes = append(p.Modes, policy.ModeSetting{Pattern: pattern, Mode: file.Modes[pattern], Layer: source.Layer, Trusted: source.Trusted})
	}
	if file.Unattended != model.NoVerdict && (p.UnattendedBy != policy.Managed || file.Unattended > p.Unattended) {
		p.Unattended, p.UnattendedBy = file.Unattended, cmp.Or(p.UnattendedBy, source.Layer)
	}
}

func addList(p *policy.Policy, source policy.Source, id model.RuleID, v model.Verdict, patterns policy.List) {
	advice := "Do without it, or ask the user to run it."
	if v == model.Ask {
		advice = "It needs the user's approval."
	}
	for i, pattern := range patterns {
		p.Rules = append(p.Rules, policy.Rule{
			ID: id, Selector: policy.Selector{Command: patterns[i : i+1]}, Verdict: v, Origin: source.Origin,
			Reason: "`" + pattern + "` is on the " + v.String() + " list of " + source.Path + ". " + advice,
		})
	}
}

func addPaths(to *policy.Paths, more policy.Paths) {
	to.Secret = append(to.Secret, more.Secret...)
	to.Protected = append(to.Protected, more.Protected...)
	to.Disposable = append(to.Disposable, more.Disposable...)
}
