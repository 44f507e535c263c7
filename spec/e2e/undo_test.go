//go:build e2e && linux

package e2e

import (
	"path/filepath"
	"testing"
)

func TestClaudeUndo(t *testing.T) {
	t.Parallel()
	a := claude("acceptEdits")
	a.argv = append(a.argv, "--allowedTools", "Bash")
	s := guarded(t, a, "")
	s.write("project/notes.txt", "my notes\n")
	s.write("project/draft.txt", "my draft\n")
	want := func(name, text string) {
		t.Helper()
		if got := s.read("project/" + name); got != text {
			t.Fatalf("%s holds %q, want %q\n%s", name, got, text, tail(s.output))
		}
	}

	// The agent's own folder goes without a question, which nobody could answer here.
	s.play(s.shell("mkdir scratch && echo 1 > scratch/a"), s.shell("rm -rf scratch"), s.shell("rm notes.txt"))
	s.wantFile("scratch", false)
	s.wantFile("notes.txt", false)
	s.run(guard(), "undo")
	want("notes.txt", "my notes\n")

	// No analysis sees this delete, so the prompt's checkpoint holds the file, and the agent brings it back itself.
	s.play(s.shell(`node -e 'require("fs")["unlink" + "Sync"](process.argv[1].toLowerCase())' DRAFT.TXT`))
	s.wantFile("draft.txt", false)
	s.addToPath(filepath.Dir(guard()))
	s.play(s.shell("shellgate undo"))
	want("draft.txt", "my draft\n")
}
