package client

import (
	"errors"
	"path"
	"strings"

	"github.com/shellgate/shellgate/internal/event"
)

// patchReader gathers the files of a patch and the lines that each gains and loses.
type patchReader struct {
	files          []event.File
	added, removed strings.Builder
}

// start begins the next file.
func (p *patchReader) start(access event.Access, name string) {
	p.flush()
	p.files = append(p.files, event.File{Access: access, Path: strings.TrimSpace(name)})
}

func (p *patchReader) flush() {
	if len(p.files) > 0 {
		last := &p.files[len(p.files)-1]
		last.Content, last.Replaced = p.added.String(), p.removed.String()
	}
	p.added.Reset()
	p.removed.Reset()
}

// remove makes the current file a deleted one.
func (p *patchReader) remove() {
	if len(p.files) > 0 {
		p.files[len(p.files)-1].Access = event.Delete
	}
}

// move hands the current file's new lines to its new name.
func (p *patchReader) move(name string) {
	p.remove()
	p.files = append(p.files, event.File{Access: event.Edit, Path: strings.TrimSpace(name)})
}

// patchedFiles reads the apply_patch format that Codex brought in, and omp's
// variant with [PATH#TAG] headers. Like Codex, it takes a header at any indent.
func patchedFiles(patch string) ([]event.File, error) {
	var p patchReader
	hashline := false
	for line := range strings.Lines(patch) {
		if added, ok := strings.CutPrefix(line, "+"); ok {
			p.added.WriteString(added)
			continue
		}
		if removed, ok := strings.CutPrefix(line, "-"); ok {
			p.removed.WriteString(removed)
			continue
		}
		header := strings.TrimSpace(line)
		switch verb, name, _ := strings.Cut(header, ": "); {
		case verb == "*** Add File":
			p.start(event.Write, name)
		case verb == "*** Update File":
			p.start(event.Edit, name)
		case verb == "*** Delete File":
			p.start(event.Delete, name)
		case verb == "*** Move to":
			p.move(name)
		case line[0] == '[' && strings.HasSuffix(header, "]"):
			hashline = true
			p.start(event.Edit, hashlinePath(header))
		case hashline && header == "REM":
			p.remove()
		case hashline && strings.HasPrefix(header, "MV "):
			p.move(unquote(strings.TrimSpace(header[len("MV "):])))
		}
	}
	p.flush()
	if len(p.files) == 0 {
		return nil, errors.New("the patch names no file")
	}
	return p.files, nil
}

func hashlinePath(header string) string {
	name := strings.TrimSpace(header[1 : len(header)-1])
	if tag := len(name) - len("#0000"); tag >= 0 && name[tag] == '#' {
		name = name[:tag]
	}
	return unquote(name)
}

func unquote(word string) string { return strings.Trim(word, `"'`) }

// longestDir is PATH_MAX, past which a cd fails.
const longestDir = 4096

// patchedByShell gives the files of a patch that a command line hands to
// apply_patch. The line is still judged as a command, so nothing hides behind it.
func patchedByShell(command string) []event.File {
	start := strings.Index(command, "*** Begin Patch")
	if start < 0 {
		return nil
	}
	dir := ""
	endsStep := func(r rune) bool { return strings.ContainsRune("\n;&|(", r) }
	for step := range strings.FieldsFuncSeq(command[:start], endsStep) {
		program, rest, _ := strings.Cut(strings.TrimSpace(strings.ReplaceAll(step, "<", " <")), " ")
		switch path.Base(program) {
		case "cd":
			if next := resolve(dir, unquote(strings.TrimSpace(rest))); len(next) <= longestDir {
				dir = next
			}
		case "apply_patch", "applypatch":
			files, _ := patchedFiles(command[start:]) // A patch without files changes nothing.
			for i := range files {
				files[i].Path = resolve(dir, files[i].Path)
			}
			return files
		}
	}
	return nil
}
