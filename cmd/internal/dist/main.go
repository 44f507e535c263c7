// Dist builds the release archives and their checksums. `make dist` runs it from the top of the checkout.
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/shellgate/shellgate/cmd/internal/completion"
)

func main() {
	version := flag.String("version", "unknown", "the version to stamp in")
	out := flag.String("out", "dist", "the folder for the archives")
	targets := flag.String("targets", "linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64", "the systems to build for")
	flag.Parse()
	if err := release(*version, *out, strings.Fields(*targets)); err != nil {
		fmt.Fprintln(os.Stderr, "dist:", err)
		os.Exit(1)
	}
}

func release(version, out string, targets []string) error {
	stage, err := os.MkdirTemp("", "shellgate-dist")
	if err != nil {
		return err
	}
	defer os.RemoveAll(stage)
	common := filepath.Join(stage, "common")
	if err := errors.Join(gather(common), os.MkdirAll(out, 0o755)); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, target := range targets {
		system, processor, _ := strings.Cut(target, "/")
		dir := filepath.Join(stage, system+processor)
		if err := errors.Join(os.CopyFS(dir, os.DirFS(common)), build(dir, version, system, processor)); err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		pack, extension := packTar, "tar.gz"
		if system == "windows" {
			pack, extension = packZip, "zip"
		}
		var archive bytes.Buffer
		name := fmt.Sprintf("shellgate_%s_%s_%s.%s", version, system, processor, extension)
		if err := pack(&archive, os.DirFS(dir)); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(out, name), archive.Bytes(), 0o644); err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive.Bytes()), name)
		fmt.Println(filepath.Join(out, name))
	}
	return os.WriteFile(filepath.Join(out, "checksums.txt"), sums.Bytes(), 0o644)
}

// gather writes what every archive holds besides the programs.
func gather(dir string) error {
	licence, err := os.ReadFile("LICENSE")
	err = errors.Join(err, os.MkdirAll(filepath.Join(dir, "completions"), 0o755), os.WriteFile(filepath.Join(dir, "LICENSE"), licence, 0o644))
	for _, shell := range completion.Shells() {
		script, failure := goTool(nil, "run", "./cmd/shellgate", "completion", shell.Name)
		err = errors.Join(err, failure, os.WriteFile(filepath.Join(dir, "completions", shell.File), script, 0o644))
	}
	return err
}

func build(dir, version, system, processor string) error {
	flags := "-s -w -X github.com/shellgate/shellgate/cmd/internal/cli.version=" + version
	_, err := goTool([]string{"GOOS=" + system, "GOARCH=" + processor}, "build", "-trimpath", "-ldflags", flags, "-o", dir+string(filepath.Separator), "./cmd/...")
	return err
}

func goTool(env []string, args ...string) ([]byte, error) {
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(append(os.Environ(), "CGO_ENABLED=0"), env...), os.Stderr
	return cmd.Output()
}

func packZip(w io.Writer, files fs.FS) error {
	archive := zip.NewWriter(w)
	return errors.Join(archive.AddFS(files), archive.Close())
}

// packTar leaves out owners and folders, so that unpacking as root takes nothing from the builder's account.
func packTar(w io.Writer, files fs.FS) error {
	compressed := gzip.NewWriter(w)
	archive := tar.NewWriter(compressed)
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(files, name)
		if err != nil {
			return err
		}
		header := &tar.Header{Name: name, Size: int64(len(data)), Mode: 0o644, ModTime: time.Now()}
		if strings.HasPrefix(name, "shellgate") {
			header.Mode = 0o755
		}
		if err := archive.WriteHeader(header); err != nil {
			return err
		}
		_, err = archive.Write(data)
		return err
	})
	return errors.Join(err, archive.Close(), compressed.Close())
}
