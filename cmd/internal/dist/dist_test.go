//go:build e2e && unix

package main

import (
	"archive/zip"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func run(t *testing.T, dir string, env []string, words ...string) string {
	t.Helper()
	cmd := exec.Command(words[0], words[1:]...)
	cmd.Dir, cmd.Env = dir, env
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", words, err, output)
	}
	return string(output)
}

// tryOut uses a binary as a new user would: far from the checkout, with an empty home.
func tryOut(t *testing.T, binary string) {
	t.Helper()
	home, project := t.TempDir(), t.TempDir()
	env := []string{"HOME=" + home, "PATH=/usr/bin:/bin"}
	for _, step := range []struct {
		args []string
		want string
	}{
		{[]string{"install"}, "Installed in " + home},
		{[]string{"doctor"}, "ok"},
		{[]string{"check", "--json", "git log | head"}, `"verdict": "allow"`},
	} {
		if output := run(t, project, env, append([]string{binary}, step.args...)...); !strings.Contains(output, step.want) {
			t.Errorf("%v printed no %q:\n%s", step.args, step.want, output)
		}
	}
	refused := exec.Command(binary, "check", "rm -rf ~")
	refused.Dir, refused.Env = project, env
	if output, _ := refused.Output(); refused.ProcessState.ExitCode() != 2 {
		t.Errorf("a disaster was not denied:\n%s", output)
	}
}

func TestArchives(t *testing.T) {
	t.Chdir("../../..")
	out, unpacked := t.TempDir(), t.TempDir()
	if err := release("v1.2.3", out, []string{runtime.GOOS + "/" + runtime.GOARCH, "windows/amd64"}); err != nil {
		t.Fatal(err)
	}
	native, windows := "shellgate_v1.2.3_"+runtime.GOOS+"_"+runtime.GOARCH+".tar.gz", "shellgate_v1.2.3_windows_amd64.zip"
	sums, _ := os.ReadFile(filepath.Join(out, "checksums.txt"))
	for _, name := range []string{native, windows} {
		data, err := os.ReadFile(filepath.Join(out, name))
		if err != nil || !strings.Contains(string(sums), fmt.Sprintf("%x  %s\n", sha256.Sum256(data), name)) {
			t.Errorf("%s (%v) does not match\n%s", name, err, sums)
		}
	}
	run(t, unpacked, nil, "tar", "xzf", filepath.Join(out, native))
	zipped, err := zip.OpenReader(filepath.Join(out, windows))
	if err != nil {
		t.Fatal(err)
	}
	defer zipped.Close()
	programs, _ := os.ReadDir("cmd")
	for suffix, files := range map[string]fs.FS{"": os.DirFS(unpacked), ".exe": zipped} {
		names := []string{"LICENSE", "completions/shellgate.bash", "completions/_shellgate", "completions/shellgate.fish", "completions/shellgate.ps1"}
		for _, program := range programs {
			names = append(names, program.Name()+suffix)
		}
		for _, name := range names {
			if info, err := fs.Stat(files, name); err != nil || info.Size() == 0 {
				t.Errorf("%s is missing or empty: %v", name, err)
			}
		}
	}
	binary := filepath.Join(unpacked, "shellgate")
	if version := run(t, unpacked, []string{}, binary, "version"); version != "shellgate v1.2.3\n" {
		t.Errorf("the version is %q", version)
	}
	tryOut(t, binary)
}

// The clone holds only what is committed, and is gone before the binary runs.
func TestInstallFromGitURL(t *testing.T) {
	checkout, err := filepath.Abs("../../..")
	if err != nil {
		t.Fatal(err)
	}
	clone, prefix := filepath.Join(t.TempDir(), "clone"), t.TempDir()
	run(t, prefix, nil, "git", "clone", "--quiet", "--depth=1", "file://"+checkout, clone)
	run(t, clone, nil, "make", "install", "PREFIX="+prefix)
	if err := os.RemoveAll(clone); err != nil {
		t.Fatal(err)
	}
	tryOut(t, filepath.Join(prefix, "bin", "shellgate"))
}
