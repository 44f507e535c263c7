package undo

import (
	"maps"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/undo/internal/git"
	"github.com/shellgate/shellgate/undo/store"
)

// history covers commits, refs and stashes.
func (d discard) history() {
	if d.loses(model.Stash, model.Stashes) {
		d.stashes()
	}
	if !d.loses(model.Commits, model.Tip, model.Branches, model.Replaced, model.Refs) {
		return
	}
	refs, err := d.checkout.Refs()
	if d.failed(err) {
		return
	}
	if d.loses(model.Commits, model.Tip) {
		d.commits(refs)
	}
	if d.loses(model.Refs) {
		d.keepNamed(refs)
	}
	if d.loses(model.Branches) {
		d.keepBranches(refs)
		d.branches(refs)
	}
	if d.loses(model.Replaced) {
		d.replaced(refs)
	}
}

// current is the ref that a commit would move.
func (d discard) current(refs git.Refs) store.Ref {
	head := d.checkout.Head()
	if head.IsSymbolic() {
		return store.Ref{Name: head.Value, Value: store.Name(refs[string(head.Value)])}
	}
	return head
}

func branchRef(refs git.Refs, branch string) store.Ref {
	return store.Ref{Name: store.Name(git.BranchPrefix + branch), Value: store.Name(refs[git.BranchPrefix+branch])}
}

// commits covers those that the current branch lets go of.
func (d discard) commits(refs git.Refs) {
	if len(d.cmd.Operands) == 0 && !d.loses(model.Tip) {
		return
	}
	k, line, ref := d.keptOf(d.checkout), d.lineOf(), d.current(refs)
	r := git.Range{Tip: string(ref.Value), Dropped: []string{d.checkout.Branch()}, Kept: d.targets()}
	alone := !line.movesHead(d.cmd)
	for _, branch := range line.switchedTo(d.cmd) {
		k.addRef(branchRef(refs, branch))
	}
	switch {
	case r.Tip == "":
		d.doubt("the branch has no commit")
		return
	case len(r.Kept) == 0 && !d.isSure:
		r.Kept, alone = []string{r.Tip + "^@"}, true // Git's reflog has the rest.
	case !alone:
		d.doubt(unsettled)
	case len(r.Kept) == 0:
		d.doubt("the commit was not found")
	case slices.Equal(r.Kept, []string{r.Tip}):
		return
	}
	k.addRef(ref)
	for _, target := range r.Kept {
		if !alone {
			target = d.checkout.Commit(target + "~20") // The line may go further back than it seems to.
		}
		if target != "" {
			k.wanted.Kept = append(k.wanted.Kept, target)
		}
	}
	if len(r.Kept) > 0 && !line.shelved(d.cmd, d.checkout.Top).hold(d.checkout.Top, model.Commits) {
		d.drop(r, ref)
	}
}

// drop counts the commits of a range, unless their change is merged or is the conversation's own.
func (d discard) drop(r git.Range, ref store.Ref) {
	if !d.isSure {
		return
	}
	commits, err := d.checkout.Commits(r)
	if d.failed(err) || len(commits) == 0 {
		return
	}
	k := d.keptOf(d.checkout)
	k.addRef(ref)
	refs, _ := d.checkout.Refs() // Without them, nothing counts as merged.
	if d.checkout.IsMerged(r, refs) {
		return
	}
	k.cmd = d.cmd
	if !d.failed(d.store.Usable()) && d.ownsCommits(d.checkout, commits, commits[len(commits)-1]+"^") {
		return
	}
	d.stake.Commits += len(commits)
}

// names lists the words that may name a ref.
func (d discard) names() []model.Word {
	if d.cmd.Switches != nil {
		return append([]model.Word{*d.cmd.Switches}, d.cmd.Operands...)
	}
	return d.cmd.Operands
}

// keepNamed keeps the tags that the command names, and a ref that it starts with by its full name.
func (d discard) keepNamed(refs git.Refs) {
	for i, word := range d.cmd.Operands {
		name := "refs/tags/" + word.Text
		if i == 0 && strings.HasPrefix(word.Text, "refs/") {
			name = word.Text
		}
		d.keptOf(d.checkout).addRef(store.Ref{Name: store.Name(name), Value: store.Name(refs[name])})
	}
}

// keepBranches keeps those that the command names, or all others if its words are not known.
func (d discard) keepBranches(refs git.Refs) {
	k, current := d.keptOf(d.checkout), d.checkout.Branch()
	named := map[string]bool{}
	for _, word := range d.cmd.Operands {
		named[word.Text] = true
	}
	isUnknown := slices.ContainsFunc(d.cmd.Operands, func(word model.Word) bool { return !word.Known() })
	for _, name := range slices.Sorted(maps.Keys(refs)) {
		branch, isBranch := strings.CutPrefix(name, git.BranchPrefix)
		mayBeMeant := named[branch] || isUnknown && branch != current
		if isBranch && mayBeMeant {
			k.addRef(branchRef(refs, branch))
			k.deleted = append(k.deleted, branch)
		}
	}
}

func (d discard) branches(refs git.Refs) {
	if !d.isSure {
		return
	}
	var names []string
	for _, word := range d.cmd.Operands {
		names = append(names, word.Text)
	}
	line := d.lineOf()
	for _, name := range atMost(maxCompared, names) {
		ref := branchRef(refs, name)
		mayGain := name == d.checkout.Branch() || slices.Contains(line.switchedTo(d.cmd), name)
		isMissing := ref.Value == "" && !mayGain
		switch {
		case mayGain && line.isUnsettled(d.cmd):
			d.doubt(unsettled)
		case isMissing && (mayMeanAnother(refs, name) || line.mayMakeBranch(d.cmd, name)):
			d.doubt("the branch was not found")
		}
		if ref.Value != "" {
			d.drop(git.Range{Tip: string(ref.Value), Dropped: append(line.deletedBranches(), names...)}, ref)
		}
	}
	if len(names) > maxCompared {
		d.doubt("it names very many branches")
	}
}

// mayMeanAnother reports whether a name that no branch has could still stand for one.
func mayMeanAnother(refs git.Refs, name string) bool {
	for ref := range refs {
		if strings.EqualFold(ref, git.BranchPrefix+name) { // The file system may ignore case.
			return true
		}
	}
	return name == "-" || strings.ContainsAny(name, "@*?["+model.Hole)
}

// replaced covers a branch that is pointed elsewhere.
func (d discard) replaced(refs git.Refs) {
	names, cmd := slices.Clone(d.names()), d.cmd
	copies := cmd.Has("--copy") || cmd.Has("-C") && !cmd.Has("-f")
	renames := cmd.Has("-M") || cmd.Has("-m") || copies
	if renames && cmd.Switches == nil {
		slices.Reverse(names)
	}
	names = append(names, model.Literal(git.Head))
	if len(names) < 2 || !names[0].Known() || !names[1].Known() {
		return
	}
	ref, start := branchRef(refs, names[0].Text), d.checkout.Commit(names[1].Text)
	if ref.Value != "" && start != "" {
		k := d.keptOf(d.checkout)
		if k.addRef(ref); renames {
			k.addRef(branchRef(refs, names[1].Text))
		}
		k.wanted.Kept = append(k.wanted.Kept, start)
		d.drop(git.Range{Tip: string(ref.Value), Dropped: []string{names[0].Text}, Kept: []string{start}}, ref)
	}
}
