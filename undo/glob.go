package undo

import (
	"errors"
	"io/fs"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

// pattern is a glob below a folder, with the habits of whoever expands it.
type pattern struct {
	segments []string
	hidden   bool // a star also stands for a name that starts with a dot
	anyCase  bool
}

// matches lists what a glob, or a path with holes, may stand for now.
func (w *walker) matches(cmd *model.Command, p model.Path) (found []string, err error) {
	folder, below := p.Split()
	if !p.Glob {
		below = model.EscapeGlob(below)
	}
	isBash := cmd.Shell == model.Bash
	pat := pattern{
		segments: strings.Split(strings.ReplaceAll(below, model.Hole, "*"), "/"),
		hidden:   p.Listed || !isBash,
		anyCase:  p.Listed || !isBash,
	}
	if !isOnDisk(folder) {
		return nil, nil
	}
	err = w.expand(strings.TrimSuffix(w.Machine.RealPath(folder), "/"), pat, &found)
	if strings.HasSuffix(p.Route, "/") {
		// With a slash at its end, a glob stands for folders, and a link for the one that it leads to.
		for i, name := range found {
			found[i] = w.Machine.RealPath(name)
		}
		found = slices.DeleteFunc(found, func(name string) bool { return w.Machine.Kind(name) != model.Folder })
	}
	slices.Sort(found)
	return slices.Compact(found), err
}

func (w *walker) expand(folder string, pat pattern, found *[]string) error {
	entries, err := w.list(folder)
	if !errors.Is(err, errTooMany) {
		err = nil // What can't be listed matches nothing for the command either.
	}
	return errors.Join(err, w.expandAmong(folder, entries, pat, found))
}

func (w *walker) expandAmong(folder string, entries []fs.DirEntry, pat pattern, found *[]string) error {
	segment, rest := pat.segments[0], pat
	rest.segments = pat.segments[1:]
	deep, last := segment == "**", len(rest.segments) == 0
	if deep && !last {
		if err := w.expandAmong(folder, entries, rest, found); err != nil {
			return err
		}
	}
	for _, entry := range entries {
		if !pat.fits(segment, entry.Name()) {
			continue
		}
		var err error
		name := folder + "/" + entry.Name()
		if last {
			*found = append(*found, name)
		}
		switch {
		case deep && entry.IsDir() && !w.avoids(name):
			err = w.expand(name, pat, found)
		case !deep && !last && w.Machine.Kind(name) == model.Folder:
			err = w.expand(w.Machine.RealPath(name), rest, found)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (p pattern) fits(segment, name string) bool {
	needsDot := strings.HasPrefix(name, ".") && !strings.HasPrefix(segment, ".")
	if needsDot && (!p.hidden || name == ".git") {
		return false
	}
	if p.anyCase && model.MayMatch(strings.ToLower(segment), strings.ToLower(name)) {
		return true
	}
	return model.MayMatch(segment, name)
}
