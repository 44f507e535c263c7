package allowlist

import (
	"errors"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/grammar"
)

// programFolder is the entries of one layer's folder. They build on each other, so they are trusted together.
type programFolder struct {
	grammar.Teacher
	sources []policy.Source
}

// teach adds users' entries to the catalogue: the trusted folders first, each in the order of the layers.
func teach(p *policy.Policy) {
	folders := programFolders(p.Sources)
	for _, trusted := range [...]bool{true, false} {
		for _, folder := range folders {
			if folder.Trusted == trusted {
				folder.teach(p)
			}
		}
	}
}

func programFolders(sources []policy.Source) (folders []*programFolder) {
	hasManaged := slices.ContainsFunc(sources, func(s policy.Source) bool { return s.Layer == policy.Managed })
	for _, source := range sources {
		if source.Entry() == "" {
			continue
		}
		name := strings.TrimSuffix(source.Path, "/"+source.Entry()+".toml")
		if len(folders) == 0 || folders[len(folders)-1].Folder != name {
			folders = append(folders, &programFolder{Teacher: grammar.Teacher{
				Folder: name, Layer: source.Layer, Trusted: true,
				BelowManaged: hasManaged && source.Layer != policy.Managed,
			}})
		}
		folder := folders[len(folders)-1]
		folder.sources = append(folder.sources, source)
		// An entry can't be held to a subfolder that the conversation did not start in.
		folder.Trusted = folder.Trusted && source.Trusted && !source.Scope.Visited
	}
	return folders
}

func (f *programFolder) teach(p *policy.Policy) {
	entries := map[string]*grammar.Program{}
	for _, source := range f.sources {
		file, problems := policy.DecodeProgram(source)
		p.Problems = append(p.Problems, problems...)
		if file == nil {
			continue
		}
		if !source.Trusted {
			policy.MakePrintable(file, source)
			p.Untrusted = append(p.Untrusted, source.Path)
		}
		entries[source.Entry()] = &file.Program
	}
	faults := p.Catalogue.Teach(f.Teacher, entries)
	for _, source := range f.sources {
		found := faults[source.Entry()]
		for _, err := range found[:min(len(found), policy.MaxProblems)] {
			fault, _ := errors.AsType[grammar.Fault](err)
			p.Problems = append(p.Problems, source.Locate(fault.Near, err.Error()))
		}
	}
}
