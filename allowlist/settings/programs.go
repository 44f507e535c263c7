package settings

import (
	"path"
	"runtime"

	"github.com/shellgate/shellgate/internal/model"
)

// Program is one of shellgate's own programs, which are installed side by side.
type Program string

// The programs.
const (
	GuardProgram Program = "shellgate"
	JudgeProgram Program = "shellgate-judge"
	PageProgram  Program = "shellgate-ui"
)

// Beside gives the program's place next to another's binary, or "" if that is not known.
func (p Program) Beside(binary string) string {
	if binary == "" {
		return ""
	}
	name := path.Join(path.Dir(model.CleanPath(binary)), string(p))
	if runtime.GOOS == "windows" {
		return name + ".exe"
	}
	return name
}
