package client

import (
	"path"
	"strings"

	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
)

func isWindowsPath(name string) bool {
	return len(name) >= 2 && name[1] == ':' || strings.HasPrefix(name, `\\`)
}

func isAbsolute(name string) bool {
	isInHome := name == "~" || strings.HasPrefix(name, "~/")
	return strings.HasPrefix(name, "/") || isInHome || isWindowsPath(name)
}

// isWithin reports whether dir is the folder or lies below it.
func isWithin(folder, dir string) bool {
	return model.Holds(model.CleanPath(folder), model.CleanPath(dir))
}

// resolve joins by the path's own style, since an event means the same on any host.
func resolve(dir, name string) string {
	switch {
	case name == "":
		return dir
	case dir == "" || isAbsolute(name):
		return name
	case isWindowsPath(dir):
		return dir + `\` + name
	default:
		return path.Join(dir, name)
	}
}

// expandHome resolves a leading ~, which several clients leave to the tool.
func expandHome(ev *event.Event, home string) {
	ev.Dir = inHome(ev.Dir, home)
	for i := range ev.Files {
		ev.Files[i].Path = inHome(ev.Files[i].Path, home)
	}
}

func inHome(name, home string) string {
	if home != "" && (name == "~" || strings.HasPrefix(name, "~/")) {
		return home + name[1:]
	}
	return name
}
