package content

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/state"
)

// Mark stands for what a file holds. With neither Hash nor Stamp, the file is not there.
type Mark struct {
	Hash      string `json:"hash,omitempty"`
	Stamp     string `json:"stamp,omitempty"` // its size and time, where reading it would take too long
	Untracked bool   `json:"untracked,omitempty"`
}

// What one note may read, and what it is charged for opening a file.
const (
	maxHashed    = 32 << 20
	bytesPerFile = 16 << 10
)

type marker struct {
	machine   model.Machine
	bytesLeft int64
}

func (k *marker) mark(name string, untracked bool) Mark {
	info, err := os.Lstat(name)
	switch {
	case err != nil:
		return Mark{Untracked: untracked}
	case info.Size()+bytesPerFile > k.bytesLeft && !info.IsDir():
		return Mark{Stamp: stampOf(info), Untracked: untracked}
	}
	k.bytesLeft -= info.Size() + bytesPerFile
	return Mark{Hash: hashOf(k.machine, name, info), Untracked: untracked}
}

func (mark Mark) fits(m model.Machine, name string) bool {
	info, err := os.Lstat(name)
	switch {
	case err != nil:
		return mark.Hash == "" && mark.Stamp == ""
	case mark.Stamp != "":
		return mark.Stamp == stampOf(info)
	}
	mayHaveBeenHashed := info.Size() <= maxHashed || info.IsDir()
	return mark.Hash != "" && mayHaveBeenHashed && mark.Hash == hashOf(m, name, info)
}

func stampOf(info fs.FileInfo) string { return fmt.Sprint(info.Size(), " ", info.ModTime().UnixNano()) }

// hashOf takes the stamp of what can't be read.
func hashOf(m model.Machine, name string, info fs.FileInfo) string {
	data, err := contentOf(m, name, info)
	if err != nil {
		return state.Name(stampOf(info))
	}
	const executable = 0o100
	return state.Name(fmt.Sprint(info.Mode().Type(), info.Mode()&executable) + string(data))
}

func contentOf(m model.Machine, name string, info fs.FileInfo) ([]byte, error) {
	switch {
	case info.Mode().IsRegular():
		return os.ReadFile(name)
	case info.IsDir() && m.Kind(name+"/.git") != model.Missing:
		submodule, err := Take(m, name)
		if err != nil {
			return nil, err
		}
		return json.Marshal(submodule)
	}
	target, err := os.Readlink(name)
	return []byte(target), err
}
