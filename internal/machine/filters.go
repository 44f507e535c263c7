package machine

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

var errFilterName = errors.New("a filter's name holds a =, so it can't be turned off")

// filters lists the sections, such as filter.lfs, that define a filter for a checkout,
// and with nested for its submodules too.
func (l *Local) filters(ctx context.Context, dir string, nested bool) ([]string, error) {
	top := strings.TrimSuffix(model.FindUpward(l, dir, ".git"), ".git")
	if top == "" {
		top = dir + "/"
	}
	top = l.RealPath(top)
	key := top
	if !nested {
		key += model.Hole
	}
	if sections, known := l.filtersIn[key]; known {
		return sections, nil
	}
	l.filtersIn[key] = nil // A link that leads back here ends the search.
	sections, err := l.findFilters(ctx, top, nested)
	if l.filtersIn[key] = sections; err != nil {
		delete(l.filtersIn, key)
	}
	return sections, err
}

func (l *Local) findFilters(ctx context.Context, top string, nested bool) (sections []string, err error) {
	keys, err := l.inertGit(ctx, top, "config", "-z", "--list", "--name-only").Output()
	if err != nil {
		return nil, err
	}
	for key := range strings.SplitSeq(string(keys), "\x00") {
		if !strings.HasPrefix(key, "filter.") {
			continue
		}
		if strings.Contains(key, "=") {
			return nil, errFilterName
		}
		sections = append(sections, key[:strings.LastIndexByte(key, '.')])
	}
	var submodules []string
	if nested {
		submodules, err = l.submodules(ctx, top)
	}
	for _, submodule := range submodules {
		inner, innerErr := l.filters(ctx, submodule, true)
		sections, err = append(sections, inner...), errors.Join(err, innerErr)
	}
	slices.Sort(sections)
	return slices.Compact(sections), err
}

// submodules lists the checkouts in which `git status` runs itself again, with their own settings.
// It asks the index, as .gitmodules need not name them all.
func (l *Local) submodules(ctx context.Context, top string) (tops []string, err error) {
	if l.Kind(top+"/.git") == model.Missing {
		return nil, nil
	}
	index, err := l.inertGit(ctx, top, "ls-files", "-z", "--stage").Output()
	const submoduleMode = "160000 "
	for entry := range strings.SplitSeq(string(index), "\x00") {
		_, name, _ := strings.Cut(entry, "\t")
		if strings.HasPrefix(entry, submoduleMode) && l.Kind(top+"/"+name+"/.git") != model.Missing {
			tops = append(tops, top+"/"+name)
		}
	}
	return tops, err
}
