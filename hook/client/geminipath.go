package client

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/shellgate/shellgate/internal/event"
)

// maxFoldersSearched is well above Gemini's own 50, as that does not count what git ignores.
const maxFoldersSearched = 2000

// correctGeminiPaths names the files that Gemini's tools will settle on once the hook has answered.
func correctGeminiPaths(ev *event.Event) error {
	var files []event.File
	for _, file := range ev.Files {
		file.Path = withoutAtSign(ev.Dir, strings.ReplaceAll(file.Path, "\x00", ""))
		names := []string{file.Path}
		isSearchedFor := file.Access == event.Edit && file.Replaced != "" && !isAbsolute(file.Path)
		if isSearchedFor && !exists(resolve(ev.Dir, file.Path)) {
			found, complete := filesEndingIn(file.Path, append([]string{ev.Dir}, ev.Folders...))
			if !complete {
				return fmt.Errorf("there is no %q in the working directory, so give the file's whole path", file.Path)
			}
			if len(found) > 0 {
				names = found
			}
		}
		for _, file.Path = range names {
			files = append(files, file)
		}
	}
	ev.Files = files
	return nil
}

func exists(name string) bool {
	_, err := os.Stat(name)
	return err == nil
}

// withoutAtSign drops the mark of a mention, unless it is part of a name on disk.
func withoutAtSign(dir, name string) string {
	rest, marked := strings.CutPrefix(name, "@")
	if !marked {
		return name
	}
	first, _, _ := strings.Cut(filepath.ToSlash(name), "/")
	if first == "@" {
		first = name // A folder named @ counts only if the file is in it.
	}
	if rest = strings.TrimLeft(rest, `/\`); rest == "" || exists(resolve(dir, first)) {
		return name
	}
	return rest
}

// filesEndingIn searches the folders, level by level, for the files that a short path may mean.
func filesEndingIn(short string, folders []string) (found []string, complete bool) {
	short = strings.ReplaceAll(short, `\`, "/")
	for i := 0; i < len(folders); i++ {
		if i == maxFoldersSearched {
			return nil, false
		}
		entries, _ := os.ReadDir(folders[i]) // Gemini skips it too.
		for _, entry := range entries {
			name := path.Join(filepath.ToSlash(folders[i]), entry.Name())
			if entry.IsDir() && entry.Name() != ".git" {
				folders = append(folders, name)
			} else if entry.Name() == path.Base(short) && strings.HasSuffix(name, short) {
				found = append(found, name)
			}
		}
	}
	return found, true
}
