//go:build unix

package machine

import (
	"os/exec"
	"syscall"
)

func shell(script string) []string { return []string{"/bin/sh", "-c", script} }

func endWholeGroup(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
}
