package cli

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"syscall"
	"time"

	"github.com/shellgate/shellgate/allowlist/settings"
	"github.com/shellgate/shellgate/cmd/internal/manage"
)

func uiCommand() command {
	return command{
		name:     "ui",
		summary:  "Open a local page to see, undo, try and edit it all",
		examples: []string{"shellgate ui", "shellgate ui --no-open --port 7878"},
		define: func(flags *flag.FlagSet) action {
			var o manage.PageOptions
			o.Declare(flags)
			return func([]string) error { return startPage(o) }
		},
	}
}

// startPage never looks on PATH, where a checkout could offer a program of that name.
func startPage(o manage.PageOptions) error {
	guard, err := os.Executable()
	if err == nil {
		guard, err = filepath.EvalSymlinks(guard)
	}
	if err != nil {
		return err
	}
	program := settings.PageProgram.Beside(guard)
	if _, err := os.Stat(program); err != nil {
		return fmt.Errorf("%s is missing; install it from the guard's release, or with `make install`", program)
	}
	page := exec.Command(program,
		fmt.Sprint("--port=", o.Port), fmt.Sprint("--no-open=", o.NoOpen), fmt.Sprint("--idle=", time.Duration(o.Idle)))
	if runtime.GOOS != "windows" {
		// It takes this process's place, so whatever ends the command ends the page.
		return syscall.Exec(program, page.Args, os.Environ())
	}
	page.Stdout, page.Stderr = os.Stdout, os.Stderr
	err = page.Run()
	if failure, ok := errors.AsType[*exec.ExitError](err); ok {
		return exitStatus(failure.ExitCode())
	}
	return err
}
