package machine

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestWindowsStartsWhatAShebangNames(t *testing.T) {
	dir := filepath.ToSlash(t.TempDir())
	for name, text := range map[string]string{
		"a.sh": "#!/bin/sh -e\r\n", "a.py": "\uFEFF#!/usr/bin/env python3\n",
		"a.js": "#!/usr/bin/env -S node --no-warnings\n", "a.exe": "MZ",
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	installed := map[string]string{
		"git": "/Git/cmd/git", "/Git/bin/sh": "git-sh", "/Git/bin/bash": "git-bash", "python": "python",
	}
	lookPath := func(name string) (string, error) {
		if found, ok := installed[filepath.ToSlash(name)]; ok {
			return found, nil
		}
		return "", exec.ErrNotFound
	}
	for line, want := range map[string]string{
		"./a.sh x":                 "git-sh -e DIR/a.sh x",
		"./a.py":                   "python DIR/a.py",
		"./a.js":                   "node --no-warnings DIR/a.js",
		"./a.exe x":                "./a.exe x",
		"a.sh":                     "a.sh",
		"/usr/bin/env bash script": "git-bash script",
	} {
		got := forWindows(strings.Fields(line), dir, lookPath)
		if !slices.Equal(got, strings.Fields(strings.ReplaceAll(want, "DIR", dir))) {
			t.Errorf("%s: got %q, want %s", line, got, want)
		}
	}
}
