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
func (s *Survey) mentioned(cmd *model.Command) []string {
	return s.pathsIn(cmd, atMost(maxMentioned, cmd.Args), func(name string) bool { return lstat(name) == nil })
}

// pathsIn lists the wanted ones of the paths that words in a command could name.
func (s *Survey) pathsIn(cmd *model.Command, words []model.Word, isWanted func(name string) bool) (names []string) {
	if cmd.Remote || len(cmd.Dirs) != 1 {
		return nil
	}
	const longestName = 255
	for _, word := range words {
		text := word.Text
		if isSubcommand(cmd, text) {
			continue
		}
		if strings.HasPrefix(text, "-") {
			_, text, _ = strings.Cut(text, "=")
		}
		isLast := len(cmd.Args) > 0 && word.Text == cmd.Args[len(cmd.Args)-1].Text
		if cmd.Handling.Starts && isLast && len(cmd.Effects) == 0 {
			// A clone is named after the end of its address.
			text = strings.TrimSuffix(path.Base(strings.ReplaceAll(text, ":", "/")), ".git")
		}
		if cmd.Shell != model.Bash {
			text = strings.ReplaceAll(text, `\`, "/")
		}
		if !word.Known() || text == "" || len(text) > longestName {
			continue
		}
		name := model.Resolve(cmd.Dirs[0], model.Literal(text)).Name
		if isOnDisk(name) && !strings.Contains(text, "\n") && isWanted(name) {
			names = append(names, s.locate(model.Path{Name: name}))
		}
	}
	return names
}

// isSubcommand reports whether a word is in a command only as the name of what it does, as `test` is in `go test`.
func isSubcommand(cmd *model.Command, text string) bool {
	// An entry may take any word for a subcommand.
	if !slices.Contains(cmd.Sub, text) || looksLikeFile(text) {
		return false
	}
	isIt := func(word model.Word) bool { return word.Text == text || strings.HasSuffix(word.Text, "="+text) }
	first := slices.IndexFunc(cmd.Args, isIt)
	return !slices.ContainsFunc(cmd.Args[first+1:], isIt)
}

func (s *Survey) callKey() string { return cmp.Or(s.Event.CallID, state.Name(string(s.Event.Input))) }

// intent is what a call that is about to run will make and change.
type intent struct {
	claims  map[string]claim // on files that are there, and on where the user's files are moved to
	missing map[string]bool  // claimed only when the call has run and made them
}

// claimAll notes a call's intent. The snapshot may be nil.
func (s *Survey) claimAll(saved *store.Snapshot, told []*file, start time.Time) {
	in := intent{claims: map[string]claim{}, missing: map[string]bool{}}
	for _, f := range s.files {
		if (f.fate == edited || f.fate == replaced) && !s.isOwn(f.path, f.info) {
			in.claims[f.path] = s.editClaim(f, saved, slices.Contains(told, f))
		}
	}
	for _, cmd := range atMost(maxLookBack, s.Script.Commands) {
		s.claimTargets(cmd, in)
		if !cmd.IsProven() && !cmd.Origin.OnlyTightens() && len(in.missing) < maxMentioned {
			for _, name := range s.mentioned(cmd) {
				s.expect(name, in)
			}
		}
	}
	// A call that names nothing new may still change what the conversation made earlier.
	if len(in.claims)+len(in.missing) > 0 || s.memory.Exists() {
		s.noteIntent(in, start)
	}
}

// noteIntent ignores failures: without the memory, all is the user's.
func (s *Survey) noteIntent(in intent, start time.Time) {
	call := running{start: start.UnixNano()}
	if len(in.claims)+len(in.missing) > maxClaims/2 {
		in = intent{}
		_ = s.memory.Change(func(m *made) { m.Claims = nil })
	}
	for name := range in.missing {
		if _, isTaken := in.claims[name]; !isTaken {
			call.missing = append(call.missing, name)
		}
	}
	if len(in.claims) > 0 {
		err := s.memory.Change(func(m *made) {
			for name, c := range in.claims {
				m.claim(name, c)
			}
		})
		if err != nil {
			return
		}
	}
	_ = s.calls().Put(s.callKey(), call.note())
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
func (s *Survey) claimTargets(cmd *model.Command, in intent) {
	moves := effectsOf(cmd, model.Move)
	movesWork := len(moves) > 0 && slices.ContainsFunc(moves, s.lineOf().isWork)
	for _, effect := range atMost(maxClaims, cmd.Effects) {
		p := effect.Path
		mayMake := effect.Op == model.Create || effect.Op == model.Write || effect.Op == model.Edit
		if p.Remote || !mayMake {
			continue
		}
		name := s.place(p)
		takesWork := movesWork && !effect.Redirect
		switch {
		case !isOnDisk(name):
		case takesWork && (isLiteral(p) || s.isNewFolder(name)):
			in.claims[name] = claim{}
		case isLiteral(p):
			s.expect(name, in)
		}
	}
}

// isNewFolder reports whether all that a folder holds will have come with this conversation.
func (s *Survey) isNewFolder(name string) bool { return s.isClaimed(name) || lstat(name) == nil }

// expect notes the highest folder that is missing on the way to a path, or else the path if that is.
func (s *Survey) expect(name string, in intent) {
	highest := ""
	for above := range upward(name) {
		if lstat(above) != nil {
			break
		}
		highest = above
	}
	if highest != "" {
		in.missing[highest] = true
	}
}

// endCall closes the span of a call that has run.
func (s *Survey) endCall(now time.Time) {
	call, wasRunning := runningIn(s.calls().Take(s.callKey()))
	if !wasRunning {
		return
	}
	// Without the memory, all is the user's.
	_ = s.memory.Change(func(m *made) {
		m.Spans = m.Spans.with(call.start, now.UnixNano())
		for _, name := range call.missing {
			if lstat(name) != nil && !m.isClaimed(name) {
				m.claim(name, claim{New: true})
			}
		}
	})
}

// disown gives the user the claimed files that changed between calls, before a later call hides that.
func (m *made) disown(uncommitted []file) {
	check := func(name string, info fs.FileInfo) {
		_, isClaimed := m.covering(name)
		isFile := info != nil && !info.IsDir()
		if isClaimed && isFile && !m.during(store.Changed(info)) {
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
