package model

import (
	"cmp"
	"path"
	"strings"
)

// ExpandHome resolves the ~/ that a path in a policy may start with.
func ExpandHome(m Machine, name string) string {
	if rest, ok := strings.CutPrefix(name, "~/"); ok {
		return path.Join(Home(m), rest)
	}
	return name
}

// Home is the user's home folder, or a hole if there is none.
func Home(m Machine) string {
	for _, name := range [...]string{"HOME", "USERPROFILE"} {
		if home := CleanPath(m.Getenv(name)); IsAbs(home) {
			return home
		}
	}
	return homeOf(m, cmp.Or(m.Getenv("USER"), m.Getenv("LOGNAME")))
}

// homeOf finds a user's home folder where systems usually put it.
func homeOf(m Machine, user string) string {
	homes := []string{"/home/" + user, "/Users/" + user}
	if user == "root" {
		homes = []string{"/root"}
	}
	for _, home := range homes {
		if user != "" && m.Kind(home) == Folder {
			return home
		}
	}
	return Hole
}
