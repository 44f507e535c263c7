package client

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/shellgate/shellgate/internal/event"
)

const wholePatch = `*** Begin Patch
*** Add File: docs/new file.md
+hello
+*** Delete File: only-text
*** Update File: old.go
*** Move to: new.go
@@ func f() {
 context
-removed
+added
*** End of File
  *** Delete File: /etc/hosts
*** End Patch
`

func TestPatchIsWritesAndDeletes(t *testing.T) {
	want := []event.File{
		{Access: event.Write, Path: "docs/new file.md", Content: "hello\n*** Delete File: only-text\n"},
		{Access: event.Delete, Path: "old.go"},
		{Access: event.Edit, Path: "new.go", Content: "added\n", Replaced: "removed\n"},
		{Access: event.Delete, Path: "/etc/hosts"},
	}
	for _, newline := range []string{"\n", "\r\n"} {
		got, err := patchedFiles(strings.ReplaceAll(wholePatch, "\n", newline))
		for i := range got {
			got[i].Content = strings.ReplaceAll(got[i].Content, newline, "\n")
			got[i].Replaced = strings.ReplaceAll(got[i].Replaced, newline, "\n")
		}
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("newline %q: %v\n%s", newline, err, diff)
		}
	}
}

func TestPatchInACommandLine(t *testing.T) {
	const patch = "*** Begin Patch\n*** Delete File: a\n*** End Patch\n"
	for before, want := range map[string]string{
		"apply_patch <<'EOF'\n":              "a",
		"apply_patch<<EOF\n":                 "a",
		"applypatch '":                       "a",
		"cd 'my dir' && apply_patch <<EOF\n": "my dir/a",
		"cd /srv; cat <<EOF | apply_patch\n": "/srv/a",
		"cat > example.txt <<'EOF'\n":        "",
		"git commit -m 'Mend apply_patch\n":  "",
	} {
		got := ""
		for _, file := range patchedByShell(before + patch) {
			got += file.Path
		}
		if got != want {
			t.Errorf("%q touches %q, want %q", before, got, want)
		}
	}
}

// Nothing earlier in a patch can hide a later file.
func FuzzPatch(f *testing.F) {
	f.Add(wholePatch)
	f.Add("[a#0000]\nMV b\nREM\n[]")
	f.Fuzz(func(t *testing.T, before string) {
		patch := before + "\n*** Delete File: .env\n"
		want := event.File{Access: event.Delete, Path: ".env"}
		if files, err := patchedFiles(patch); err != nil || files[len(files)-1] != want {
			t.Fatalf("files %v, error %v", files, err)
		}
		if files := patchedByShell("apply_patch <<E\n*** Begin Patch\n" + patch); !slices.Contains(files, want) {
			t.Fatalf("through the shell: %v", files)
		}
	})
}
