package repository

import "github.com/shellgate/shellgate/internal/model"

// HookFolders lists where any of a checkout's settings move git's hooks. It starts git.
func HookFolders(m model.Machine, top string) (folders []string) {
	for _, folder := range configIn(m, top).all("core.hookspath") {
		folders = append(folders, model.Resolve(top, model.Literal(model.ExpandHome(m, folder))).Name)
	}
	return folders
}
