package machine

import (
	"os/exec"
	"path/filepath"

	"github.com/shellgate/shellgate/internal/model"
)

// ProgramOutside looks for a program on the PATH, but not in the checkout of dir, whose node_modules/.bin is often
// there. It gives "" if there is none, which fails to start.
func ProgramOutside(m model.Machine, name, dir string) string {
	for _, folder := range filepath.SplitList(m.Getenv("PATH")) {
		program, err := exec.LookPath(filepath.Join(folder, name))
		if err == nil && filepath.IsAbs(folder) && !shareCheckout(m, model.CleanPath(folder), dir) {
			return program
		}
	}
	return ""
}

// shareCheckout reports whether one checkout holds both folders. One of dotfiles is the user's own, and does not count.
func shareCheckout(m model.Machine, a, b string) bool {
	for top := range model.Folders(m, "", m.RealPath(a)) {
		_, holdsBoth := model.Within(top, m.RealPath(b))
		_, holdsHome := model.Within(top, m.RealPath(model.Home(m)))
		if holdsBoth && !holdsHome && m.Kind(top+"/.git") != model.Missing {
			return true
		}
	}
	return false
}
