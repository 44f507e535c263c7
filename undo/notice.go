package undo

import (
	"slices"
	"strings"
	"time"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/permissions/decision"
	"github.com/shellgate/shellgate/undo/store"
)

// tellUser says which of the user's files a call removes or replaces without asking, and gives them.
func (s *Survey) tellUser(step *Step, saved *store.Snapshot) (told []*file) {
	if step.Decision.Verdict().Stops() {
		return nil
	}
	verb := "replaces"
	for _, f := range s.files {
		isDestroyed := f.needed && f.fate >= replaced
		if _, held := saved.File(f.path); held && isDestroyed && s.isNews(f) {
			if told = append(told, f); f.fate == removed {
				verb = "removes"
			}
		}
		if len(told) > smallFiles {
			break
		}
	}
	if len(told) == 0 {
		return nil
	}
	const named = 3
	var names []string
	for _, f := range atMost(named, told) {
		names = append(names, decision.Excerpt(s.shown(f.path)))
	}
	if len(told) > named {
		names = append(names, "more")
	}
	step.tell("this call %s your %s. To bring that back: shellgate undo %s", verb, strings.Join(names, ", "), saved.ID)
	return told
}

// isNews reports whether a file holds work of the user's that git lacks, and that the user has not heard of losing.
func (s *Survey) isNews(f *file) bool {
	if f.isOwn || s.isOwn(f.path, f.info) || f.info.Size() == 0 {
		return false
	}
	changed := store.Changed(f.info)
	if c := s.remembered().Claims[f.path]; s.isTouched(f.path, f.info) {
		if c.Told && f.fate == replaced {
			return false
		}
		changed = time.Unix(0, c.Since)
	}
	return f.lacked || !s.wasInGit(f.path, changed)
}

// wasInGit reports whether the last checkpoint shows that git has a copy of a file as it was at some time.
func (s *Survey) wasInGit(name string, changed time.Time) bool {
	top := s.topOf(name)
	if top == "" {
		return false
	}
	last := s.lastCheckpoint(top)
	if last == nil || !changed.Before(last.ID.Time()) {
		return false
	}
	return !slices.ContainsFunc(last.Checkout.Lacking, func(lacked store.Name) bool {
		return model.Holds(string(lacked), name)
	})
}
