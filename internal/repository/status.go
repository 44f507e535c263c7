package repository

import (
	"errors"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
)

// ErrNoAnswer says that a question to git failed.
var ErrNoAnswer = errors.New("git failed or was slow")

// Status is how a checkout differs from its last commit.
type Status struct {
	Head  string // the commit's id; "" before the first
	Files []StatusFile
}

// StatusFile is one file that `git status` lists.
type StatusFile struct {
	Name  string // below the top; a folder's ends in a slash
	Kind  model.Loss
	State string // git's two letters, for the index and the working tree; "" for a conflict and what is not tracked
	Mode  string // in the index
	ID    string // in the index
}

// ReadStatus asks git once. It lists untracked files one by one. The arguments may be flags, then -- and pathspecs.
func ReadStatus(m model.Machine, top string, args ...string) (status Status, err error) {
	command := []string{
		"status", "--porcelain=v2", "-z", "--branch", "--no-ahead-behind", "--no-renames", "--untracked-files=all",
	}
	output, ok := m.Git(top, slices.Concat(command, args)...)
	if !ok {
		return status, ErrNoAnswer
	}
	for record := range strings.SplitSeq(output, "\x00") {
		status.add(record)
	}
	return status, nil
}

func (s *Status) add(record string) {
	const changedFields, unmergedFields = 9, 11
	switch kind, rest, _ := strings.Cut(record, " "); kind {
	case "#":
		if id, found := strings.CutPrefix(rest, "branch.oid "); found && id != "(initial)" {
			s.Head = id
		}
	case "?":
		s.Files = append(s.Files, StatusFile{Name: rest, Kind: model.Untracked})
	case "!":
		s.Files = append(s.Files, StatusFile{Name: rest, Kind: model.Ignored})
	case "u":
		fields := strings.SplitN(record, " ", unmergedFields)
		s.Files = append(s.Files, StatusFile{Name: fields[len(fields)-1], Kind: model.Changes})
	case "1":
		if fields := strings.SplitN(record, " ", changedFields); len(fields) == changedFields {
			file := StatusFile{Name: fields[8], Kind: model.Changes, State: fields[1], Mode: fields[4], ID: fields[7]}
			s.Files = append(s.Files, file)
		}
	}
}
