package settings

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"syscall"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/machine"
)

// ConfigFile is the main file of each layer.
const ConfigFile = "config.toml"

// Sources reads every policy file that exists, in the order of their layers.
func (f Folders) Sources() []policy.Source {
	managed := readLayer(policy.Origin{Layer: policy.Managed}, f.Managed)
	for i := range managed {
		managed[i].Trusted = machine.OnlyAdminsCanChange(f.Managed, managed[i].Path)
	}
	user := readLayer(policy.Origin{Layer: policy.User}, f.User)
	for i := range user {
		user[i].Trusted = true
	}
	return slices.Concat(managed, user, f.ProjectSources())
}

// readLayer reads the files in one folder of policy. Each gets the origin, with its own path.
func readLayer(origin policy.Origin, folder string) (sources []policy.Source) {
	if !exists(folder) {
		return nil
	}
	names := []string{ConfigFile}
	entries, err := os.ReadDir(path.Join(folder, "rules") + "/")
	if err != nil && !isAbsent(err) {
		origin.Path = policy.Printable(path.Join(folder, "rules"))
		sources = append(sources, policy.Source{Origin: origin, Name: "rules", Err: err})
	}
	for _, entry := range entries {
		if name := entry.Name(); strings.HasSuffix(name, ".toml") && !strings.HasPrefix(name, ".") {
			names = append(names, "rules/"+name)
		}
	}
	if origin.Layer == policy.Project {
		names = append(names, LocalFile)
	}
	programs, err := programsIn(folder)
	if err != nil {
		origin.Path = policy.Printable(path.Join(folder, policy.ProgramsFolder))
		sources = append(sources, policy.Source{Origin: origin, Name: policy.ProgramsFolder, Err: err})
	}
	names = append(names, programs...)
	for _, name := range names {
		origin.Path = path.Join(folder, name)
		source := ReadSource(origin)
		if source.Err == nil || exists(source.Path) {
			// A checkout chooses its files' names, and they are shown.
			source.Name, source.Path = name, policy.Printable(source.Path)
			sources = append(sources, source)
		}
	}
	return sources
}

// programsIn lists a layer's entries for the catalogue, with those of subcommands in the folders below.
func programsIn(folder string) (names []string, err error) {
	programs := os.DirFS(path.Join(folder, policy.ProgramsFolder))
	err = fs.WalkDir(programs, ".", func(name string, entry fs.DirEntry, err error) error {
		isHidden := name != "." && strings.HasPrefix(path.Base(name), ".")
		switch {
		case err != nil:
			return err
		case isHidden && entry.IsDir():
			return fs.SkipDir
		case !isHidden && strings.HasSuffix(name, ".toml"):
			names = append(names, path.Join(policy.ProgramsFolder, name))
		}
		return nil
	})
	if isAbsent(err) {
		return names, nil
	}
	return names, err
}

// exists holds for a link that leads nowhere, and for what can't be looked at: both are faults to report.
func exists(name string) bool {
	_, err := os.Lstat(name)
	return !isAbsent(err)
}

func isAbsent(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

var errNotAFile = errors.New("it is not a regular file")

// ReadSource reads one policy file. It never waits on a pipe, and reads only just past the size limit.
func ReadSource(origin policy.Origin) policy.Source {
	source := policy.Source{Origin: origin}
	info, err := os.Stat(origin.Path)
	if err == nil && !info.Mode().IsRegular() {
		err = errNotAFile
	}
	var data []byte
	if err == nil {
		data, err = machine.Head(origin.Path, limit.PolicyBytes+1)
	}
	source.Text, source.Err = string(data), err
	return source
}
