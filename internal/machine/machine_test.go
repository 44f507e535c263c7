package machine_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/shellgate/shellgate/internal/machine"
)

func TestRealPath(t *testing.T) {
	dir, err := filepath.EvalSymlinks(t.TempDir())
	if err = errors.Join(err, os.MkdirAll(dir+"/a/b", 0o755), os.Symlink("a/b", dir+"/link"),
		os.Symlink(dir+"/new", dir+"/dangling"), os.Symlink("loop", dir+"/loop")); err != nil {
		t.Fatal(err)
	}
	long := strings.Repeat("/x", 5000)
	for name, want := range map[string]string{
		"/link/c": "/a/b/c", "/link/../c": "/a/c", "/missing/../link": "/a/b", "/dangling": "/new",
		"/loop/c": "/loop/c", "/link/": "/a/b", "/link" + long: "/a/b" + long,
	} {
		if got := machine.With(nil).RealPath(dir + name); got != dir+want {
			t.Errorf("%.40s leads to %.80s", name, got)
		}
	}
}

func TestReadFile(t *testing.T) {
	for _, row := range []struct {
		name, data, text string
		ok, gap          bool
	}{
		{"BOM and CRLF", "\uFEFFa\r\nb", "a\nb", true, false},
		{"UTF-16", "\xff\xfea\x00\r\x00\n\x00", "a\n", true, false},
		{"a script with a payload", "rm a\n\x00\x01", "rm a\n\x01", true, false},
		{"a large binary", "\x7fELF\x00" + strings.Repeat("a", 1<<20), "", false, false},
		{"a large text", strings.Repeat("a\n", 1<<20), "", false, true},
	} {
		dir := t.TempDir()
		if err := os.WriteFile(dir+"/file", []byte(row.data), 0o644); err != nil {
			t.Fatal(err)
		}
		m := machine.With([]string{"HOME=" + dir})
		if text, ok := m.ReadFile(dir + "/file"); text != row.text || ok != row.ok || (m.Gap() != nil) != row.gap {
			t.Errorf("%s: got %q, %v, with the gap %v", row.name, text, ok, m.Gap())
		}
	}
}
