package settings

import (
	"errors"
	"io/fs"
	"os"
	"path"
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
	sources := append(readLayer(policy.Managed, f.Managed), readLayer(policy.User, f.User)...)
	for i := range sources {
		sources[i].Trusted = true
	}
	project := f.ProjectSources()
	if len(project) > 0 {
		pinned := f.pinned()
		for i, source := range project {
			text, ok := pinned[f.relative(source)]
			project[i].Trusted = ok && text == source.Text
		}
	}
	return append(sources, project...)
}

// ProjectSources reads the project's own files.
func (f Folders) ProjectSources() []policy.Source {
	return readLayer(policy.Project, f.ProjectPolicy())
}

func readLayer(layer policy.Layer, folder string) (sources []policy.Source) {
	if _, err := os.Lstat(folder); isAbsent(err) {
		return nil
	}
	names := []string{ConfigFile}
	entries, err := os.ReadDir(path.Join(folder, "rules") + "/")
	if err != nil && !isAbsent(err) {
		sources = append(sources, policy.Source{Origin: policy.Origin{Path: path.Join(folder, "rules"), Layer: layer}, Err: err})
	}
	for _, entry := range entries {
		if name := entry.Name(); strings.HasSuffix(name, ".toml") && !strings.HasPrefix(name, ".") {
			names = append(names, "rules/"+name)
		}
	}
	if layer == policy.Project {
		names = append(names, "local.toml")
	}
	for _, name := range names {
		source := ReadSource(policy.Origin{Path: path.Join(folder, name), Layer: layer})
		if _, err := os.Lstat(source.Path); source.Err == nil || !isAbsent(err) {
			sources = append(sources, source)
		}
	}
	return sources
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
