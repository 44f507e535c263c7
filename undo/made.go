package undo

import (
	"encoding/binary"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/shellgate/shellgate/internal/state"
	"github.com/shellgate/shellgate/undo/internal/git"
	"github.com/shellgate/shellgate/undo/store"
)

// made is what a conversation remembers of its own work. A file is the conversation's if a call claimed it, or a
// folder above it, and it last changed while one of the calls ran. Whatever is forgotten is the user's.
type made struct {
	Claims map[string]claim `json:"claims,omitempty"`
	Spans  spans            `json:"spans,omitempty"`
}

// claim is on a path that a call wrote to. The zero value marks the user's file in a folder of the conversation's.
type claim struct {
	New bool `json:"new,omitempty"` // nothing was there
	// Bases are what the file held before its edits. If git has one of them, it lacks only the conversation's changes.
	Bases []store.Digest `json:"bases,omitempty"`
	Since int64          `json:"since,omitempty"` // when the file last changed before the first edit
	Told  bool           `json:"told,omitempty"`  // the user has heard that it was replaced
}

// spans holds the start and end of each call, in Unix nanoseconds. Each call reads it, and as
// bytes that costs a tenth of what a list of numbers does.
type spans []byte

const spanSize = 16

func (s spans) with(start, end int64) spans {
	s = s[max(0, len(s)-(maxSpans-1)*spanSize):]
	return binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint64(s, uint64(start)), uint64(end))
}

// running is the note of a call that has not ended.
type running struct {
	start   int64    // in Unix nanoseconds
	missing []string // paths that the call names; those that are there when it ends, it has made
}

const noteSeparator = "\x00" // which no path has

func (r running) note() string {
	return strings.Join(append([]string{strconv.FormatInt(r.start, 10)}, r.missing...), noteSeparator)
}

func runningIn(note string) (call running, ok bool) {
	fields := strings.Split(note, noteSeparator)
	start, err := strconv.ParseInt(fields[0], 10, 64)
	return running{start, fields[1:]}, err == nil
}

// How much a conversation remembers.
const (
	maxClaims    = 2000
	maxSpans     = 400
	maxBases     = 8
	maxMentioned = 16
)

func (s *Survey) calls() state.Notes {
	return state.Notes{Memory: s.memory.Memory, Ending: ".running"}
}

func (s *Survey) remembered() *made {
	if s.made == nil {
		s.made = new(s.memory.Load())
	}
	return s.made
}

// during reports whether a file's time falls in one of the conversation's calls.
func (m *made) during(t time.Time) bool {
	earliest, latest := t.UnixNano(), t.Add(store.Tick(t)).UnixNano()
	for call := m.Spans; len(call) >= spanSize; call = call[spanSize:] {
		start, end := binary.BigEndian.Uint64(call), binary.BigEndian.Uint64(call[spanSize/2:])
		if int64(start) <= latest && earliest <= int64(end) {
			return true
		}
	}
	return false
}

// covering finds the claim on a path, or on the nearest folder above it that has one.
func (m *made) covering(name string) (claim, bool) {
	for above := range upward(name) {
		if c, found := m.Claims[above]; found {
			return c, above == name || c.New
		}
	}
	return claim{}, false
}

func (m *made) claim(name string, c claim) {
	if _, known := m.Claims[name]; m.Claims == nil || !known && len(m.Claims) >= maxClaims {
		m.Claims = map[string]claim{}
	}
	m.Claims[name] = c
}

// isClaimed reports whether the conversation made a path, or a folder above it.
func (m *made) isClaimed(name string) bool {
	c, _ := m.covering(name)
	return c.New
}

func (s *Survey) isClaimed(name string) bool { return s.remembered().isClaimed(name) }

// isOwn reports whether the conversation made a file, and nobody has changed it since. With no info it is gone.
func (s *Survey) isOwn(name string, info fs.FileInfo) bool {
	m := s.remembered()
	switch {
	case !s.isClaimed(name):
		return false
	case info == nil || info.IsDir() || strings.Contains(name, "/.git/"): // Even a read may refresh git's index.
		return true
	}
	return m.during(store.Changed(info)) && m.during(store.Born(name, info))
}

// isTouched reports whether only the conversation has changed a file since it first wrote to it.
func (s *Survey) isTouched(name string, info fs.FileInfo) bool {
	m := s.remembered()
	c := m.Claims[name]
	isEdited := c.Since != 0 && info != nil
	return s.isOwn(name, info) || isEdited && m.during(store.Changed(info))
}

// startedFrom reports whether the conversation's edits of a file began with what a commit has.
func (s *Survey) startedFrom(c git.Checkout, commit, name string) bool {
	if inner, found := git.Find(s.Machine, name); found && commit == git.Head {
		c = inner // It may be a submodule's.
	}
	return c.WasAnyOf(commit, name, s.remembered().Claims[name].Bases)
}

// ownsCommits reports whether the conversation made the commits, of nothing but its own changes to base.
func (s *Survey) ownsCommits(c git.Checkout, commits []string, base string) bool {
	m := s.remembered()
	if len(m.Spans) == 0 || len(commits) > maxCompared {
		return false
	}
	work, err := c.WorkIn(commits)
	isLate := func(t time.Time) bool { return !m.during(t) }
	isKnown := err == nil && len(work.Times) > 0 && len(work.Paths) <= maxCompared
	if !isKnown || slices.ContainsFunc(work.Times, isLate) {
		return false
	}
	isUsers := func(name string) bool { return !s.isClaimed(name) && !s.startedFrom(c, base, name) }
	return !slices.ContainsFunc(work.Paths, isUsers)
}
