package undo

import (
	"maps"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/undo/internal/git"
	"github.com/shellgate/shellgate/undo/store"
)

// kept is the part of a repository that is to be saved.
type kept struct {
	store.Repository
	checkout git.Checkout
	wanted   git.Wanted
	entries  map[store.Name]bool
	deleted  []string       // branches, whose twins on a remote are soon pruned too
	cmd      *model.Command // one that would lose commits or stashes for good
}

func (s *Survey) keptOf(c git.Checkout) *kept {
	for _, k := range s.repositories {
		if k.checkout.Top == c.Top {
			return k
		}
	}
	s.repositories = append(s.repositories, newKept(c))
	return s.repositories[len(s.repositories)-1]
}

func newKept(c git.Checkout) *kept {
	place := store.Repository{Top: store.Name(c.Top), Common: store.Name(c.Common)}
	return &kept{Repository: place, checkout: c, entries: map[store.Name]bool{}}
}

func (k *kept) isEmpty() bool { return len(k.Refs)+len(k.Stashes)+len(k.Index) == 0 }

// staying lists the refs that can be trusted to hold on to their commits.
func (k *kept) staying() (git.Refs, error) {
	refs, err := k.checkout.Refs()
	maps.DeleteFunc(refs, func(name, _ string) bool {
		tracking, isRemote := strings.CutPrefix(name, "refs/remotes/")
		_, twin, _ := strings.Cut(tracking, "/")
		return isRemote && slices.Contains(k.deleted, twin)
	})
	return refs, err
}

func (k *kept) addRef(ref store.Ref) {
	if ref.Value != "" && !slices.Contains(k.Refs, ref) {
		k.Refs = append(k.Refs, ref)
	}
}

// addEntry keeps an entry of the index. The content of one that is staged is in no commit.
func (k *kept) addEntry(entry store.IndexEntry, staged bool) {
	if !k.entries[entry.Path] {
		k.entries[entry.Path] = true
		k.Index = append(k.Index, entry)
	}
	if staged {
		k.wanted.AddStaged(entry)
	}
}
