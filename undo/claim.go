package undo

import (
	"cmp"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/state"
	"github.com/shellgate/shellgate/undo/store"
)

// mentioned lists the missing paths that a command's words could name.
func (s *Survey) mentioned(cmd *model.Command) (names []string) {
	const longestName = 255
	for _, word := range cmd.Args[:min(len(cmd.Args), maxMentioned)] {
		text := word.Text
		if strings.HasPrefix(text, "-") {
			_, text, _ = strings.Cut(text, "=")
		}
		if cmd.Handling.Starts && word.Text == cmd.Args[len(cmd.Args)-1].Text && len(cmd.Effects) == 0 {
			// A clone is named after the end of its address.
			text = strings.TrimSuffix(path.Base(strings.ReplaceAll(text, ":", "/")), ".git")
		}
		if cmd.Shell != model.Bash {
			text = strings.ReplaceAll(text, `\`, "/")
		}
		if !word.Known() || text == "" || len(text) > longestName || cmd.Remote || len(cmd.Dirs) != 1 {
			continue
		}
		name := model.Resolve(cmd.Dirs[0], model.Literal(text)).Name
		if isOnDisk(name) && !strings.Contains(text, "\n") && lstat(name) == nil {
			names = append(names, s.locate(model.Path{Name: name}))
		}
	}
	return names
}

func (s *Survey) callKey() string { return cmp.Or(s.Event.CallID, state.Name(string(s.Event.Input))) }

// claimAll notes what a call that is about to run will make and change. The snapshot may be nil.
func (s *Survey) claimAll(saved *store.Snapshot, told []*file, start time.Time) {
	claims := map[string]claim{}
	call := running{Start: start.UnixNano()}
	for _, f := range s.files {
		if (f.fate == edited || f.fate == replaced) && !s.isOwn(f.path, f.info) {
			claims[f.path] = s.editClaim(f, saved, slices.Contains(told, f))
		}
	}
	for _, cmd := range s.Script.Commands[:min(len(s.Script.Commands), maxLookBack)] {
		s.claimTargets(cmd, claims)
		if !cmd.IsProven() && !cmd.Origin.OnlyTightens() && len(call.Missing) < maxMentioned {
			call.Missing = append(call.Missing, s.mentioned(cmd)...)
		}
	}
	if len(claims)+len(call.Missing)+len(s.remembered().Claims) == 0 {
		return
	}
	// Without the memory, all is the user's.
	_ = s.memory.Change(func(m *made) {
		if len(claims) > maxClaims/2 {
			claims, m.Claims = nil, nil
		}
		for name, c := range claims {
			m.claim(name, c)
		}
		if m.Running == nil || len(m.Running) >= maxRunning {
			m.Running = map[string]running{}
		}
		m.Running[s.callKey()] = call
	})
}

func (s *Survey) editClaim(f *file, saved *store.Snapshot, told bool) claim {
	c := claim{Since: store.Changed(f.info).UnixNano()}
	if s.isTouched(f.path, f.info) {
		c = s.remembered().Claims[f.path]
	}
	c.Told = c.Told || told
	if saved == nil {
		return c
	}
	if held, ok := saved.File(f.path); ok && !slices.Contains(c.Bases, held.Digest) {
		if c.Bases = append(slices.Clone(c.Bases), held.Digest); len(c.Bases) > maxBases {
			c.Bases = slices.Delete(c.Bases, 1, 2) // The first is the likeliest to be git's.
		}
	}
	return c
}

// claimTargets claims the new paths that a command writes to. Where it moves the user's files, they stay the user's.
func (s *Survey) claimTargets(cmd *model.Command, claims map[string]claim) {
	moves := effectsOf(cmd, model.Move)
	movesWork := len(moves) > 0 && slices.ContainsFunc(moves, s.lineOf().isWork)
	for _, effect := range cmd.Effects[:min(len(cmd.Effects), maxClaims)] {
		p := effect.Path
		if p.Remote || effect.Op != model.Create && effect.Op != model.Write && effect.Op != model.Edit {
			continue
		}
		name := s.place(p)
		switch {
		case !isOnDisk(name):
		case movesWork && !effect.Redirect && (isLiteral(p) || s.isClaimed(name) || claims[name].New):
			claims[name] = claim{}
		case isLiteral(p):
			s.claimIfNew(name, claims)
		}
	}
}

// claimIfNew claims the highest folder that is missing on the way to a path, or else the path if that is.
func (s *Survey) claimIfNew(name string, claims map[string]claim) {
	highest := ""
	for above := range upward(name) {
		if lstat(above) != nil {
			break
		}
		highest = above
	}
	if _, settled := claims[highest]; highest != "" && !settled && !s.isClaimed(highest) {
		claims[highest] = claim{New: true}
	}
}

// endCall closes the span of a call that has run.
func (s *Survey) endCall(now time.Time) {
	if _, isRunning := s.remembered().Running[s.callKey()]; !isRunning {
		return
	}
	// Without the memory, all is the user's.
	_ = s.memory.Change(func(m *made) {
		call, isRunning := m.Running[s.callKey()]
		if !isRunning {
			return
		}
		delete(m.Running, s.callKey())
		m.Spans = m.Spans.with(call.Start, now.UnixNano())
		for _, name := range call.Missing {
			if _, settled := m.Claims[name]; !settled && lstat(name) != nil {
				m.claim(name, claim{New: true})
			}
		}
	})
}

// disown gives the user the claimed files that changed between calls, before a later call hides that.
func (m *made) disown(uncommitted []file) {
	check := func(name string, info fs.FileInfo) {
		_, isClaimed := m.covering(name)
		if isClaimed && info != nil && !info.IsDir() && !m.during(store.Changed(info)) {
			m.claim(name, claim{})
		}
	}
	for _, name := range slices.Collect(maps.Keys(m.Claims)) {
		check(name, lstat(name))
	}
	for _, f := range uncommitted {
		check(f.path, f.info)
	}
}
