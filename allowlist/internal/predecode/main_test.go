package main

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
)

func TestGeneratedFilesAreCurrent(t *testing.T) {
	sources, err := generate("../..")
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range sources {
		if got, _ := os.ReadFile(path); !bytes.Equal(got, want) {
			t.Errorf("%s is older than its TOML; run `go generate ./allowlist/...`", filepath.Base(path))
		}
	}
}
