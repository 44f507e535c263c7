package repository

import (
	"strings"
	"testing"
)

// FuzzPatch checks that no text before a file's patch hides the line that it adds.
func FuzzPatch(f *testing.F) {
	const last = "\ndiff --git a/b b/b\n--- a/b\n+++ b/b\n@@ -0,0 +1 @@\n+added\n"
	f.Add("")
	f.Add("diff --cc a\n@@@ -1,1 -1,1 +1,2 @@@ heading\n++both\n - one\n")
	f.Add("diff --git \"a/\\303\" \"b/\\303\"\nBinary files a and b differ\n")
	f.Fuzz(func(t *testing.T, before string) {
		changes := changesIn(before + last)
		got := changes[len(changes)-1]
		if got.Name != "b" || !strings.Contains(got.Shown, got.Text) || got.Text != "added\n" {
			t.Errorf("after %q the patch reads as %+v", before, got)
		}
	})
}
