//go:build e2e && linux

package release_test

import (
	"archive/zip"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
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
		output := run(t, project, env, append([]string{binary}, step.args...)...)
		if !strings.Contains(output, step.want) {
			t.Errorf("%v printed no %q:\n%s", step.args, step.want, output)
		}
	}
	refused := exec.Command(binary, "check", "rm -rf ~")
	refused.Dir, refused.Env = project, env
	if output, _ := refused.Output(); refused.ProcessState.ExitCode() != 2 {
		t.Errorf("a disaster was not denied:\n%s", output)
	}
}

// release builds what `make dist` does, for fewer systems, and gives the folder that holds it.
func release(t *testing.T, checkout string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(checkout, ".goreleaser.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	scratch := t.TempDir()
	config, out := filepath.Join(scratch, "config.yaml"), filepath.Join(scratch, "dist")
	fewer := []byte("targets: [linux_" + runtime.GOARCH + ", windows_amd64]")
	text = regexp.MustCompile(`targets: .*`).ReplaceAll(text, fewer)
	if err := os.WriteFile(config, fmt.Appendf(text, "\ndist: %s\n", out), 0o644); err != nil {
		t.Fatal(err)
	}
	run(t, checkout, append(os.Environ(), "VERSION=v1.2.3"), "goreleaser", "release", "--snapshot", "--config", config)
	return out
}

// holds checks that each name is a file with content.
func holds(t *testing.T, files fs.FS, names ...string) {
	t.Helper()
	for _, name := range names {
		if info, err := fs.Stat(files, name); err != nil || info.Size() == 0 {
			t.Errorf("%s is missing or empty: %v", name, err)
		}
	}
}

func TestRelease(t *testing.T) {
	checkout, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	out := release(t, checkout)
	mains, _ := fs.Glob(os.DirFS(checkout), "cmd/*/main.go")
	programs := func(prefix, suffix string) (names []string) {
		for _, main := range mains {
			names = append(names, prefix+path.Base(path.Dir(main))+suffix)
		}
		return names
	}
	tarball, zipName := "shellgate_v1.2.3_linux_"+runtime.GOARCH+".tar.gz", "shellgate_v1.2.3_windows_amd64.zip"
	deb := "shellgate_1.2.3_linux_" + runtime.GOARCH + ".deb"
	extras := []string{
		"LICENSE", "completions/shellgate.bash", "completions/_shellgate",
		"completions/shellgate.fish", "completions/shellgate.ps1",
	}

	t.Run("checksums", func(t *testing.T) {
		for name, lists := range map[string][]string{
			tarball:                                {"checksums.txt", "homebrew/shellgate.rb"},
			zipName:                                {"checksums.txt", "scoop/shellgate.json"},
			deb:                                    {"checksums.txt"},
			strings.TrimSuffix(deb, "deb") + "rpm": {"checksums.txt"},
		} {
			data, err := os.ReadFile(filepath.Join(out, name))
			for _, list := range lists {
				text, _ := os.ReadFile(filepath.Join(out, list))
				if err != nil || !strings.Contains(string(text), fmt.Sprintf("%x", sha256.Sum256(data))) {
					t.Errorf("%s (%v) does not match %s:\n%s", name, err, list, text)
				}
			}
		}
	})
	t.Run("zip", func(t *testing.T) {
		zipped, err := zip.OpenReader(filepath.Join(out, zipName))
		if err != nil {
			t.Fatal(err)
		}
		defer zipped.Close()
		holds(t, zipped, append(programs("", ".exe"), extras...)...)
	})
	t.Run("tar", func(t *testing.T) {
		dir := t.TempDir()
		run(t, dir, nil, "tar", "xzf", filepath.Join(out, tarball))
		holds(t, os.DirFS(dir), append(programs("", ""), extras...)...)
		if version := run(t, dir, []string{}, dir+"/shellgate", "version"); version != "shellgate v1.2.3\n" {
			t.Errorf("the version is %q", version)
		}
	})
	t.Run("deb", func(t *testing.T) {
		dir := t.TempDir()
		run(t, dir, nil, "dpkg-deb", "--extract", filepath.Join(out, deb), dir)
		holds(t, os.DirFS(dir), append(programs("usr/bin/", ""), "usr/share/bash-completion/completions/shellgate")...)
		tryOut(t, dir+"/usr/bin/shellgate")
	})
}

// The clone holds only what is committed, and is gone before the binary runs.
func TestInstallFromGitURL(t *testing.T) {
	checkout, err := filepath.Abs("../..")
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
