//go:build e2e && linux

// Package e2e runs the real clients, wired by `shellgate install`, against a
// scripted model in a network namespace that has only loopback.
//
// A scripted command really runs if the guard fails, and the file system is not
// isolated. Script only harmless commands, aimed at the scratch project.
package e2e

import (
	"bytes"
	_ "embed"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"
)

//go:embed package.json
var pinnedClients []byte

// stageVariable tells the test binary, which starts itself twice, how far it has come.
const (
	stageVariable = "SHELLGATE_E2E_STAGE"
	isolated      = "isolated"
	ready         = "ready"
)

func TestMain(m *testing.M) {
	var err error
	switch os.Getenv(stageVariable) {
	case isolated:
		err = startLoopback()
	case ready:
		if err = checkIsolation(); err == nil {
			os.Exit(m.Run())
		}
	default:
		err = prepareAndIsolate()
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "e2e:", err)
		os.Exit(1)
	}
}

// inCheckout gives the absolute path of a file of this repository.
func inCheckout(path string) string {
	root, _ := filepath.Abs("../..")
	return filepath.Join(root, path)
}

// guard has a space and a quote in its path, which every client must cope with.
func guard() string { return inCheckout(".cache/e2e/Ann's tools/shellgate") }

func clientFile(path string) string { return inCheckout(".cache/clients/node_modules/" + path) }

func shown(cmd *exec.Cmd) *exec.Cmd {
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
	return cmd
}

// prepareAndIsolate does all that needs the network, then runs the tests without it.
func prepareAndIsolate() error {
	if err := installClients(); err != nil {
		return fmt.Errorf("installing the clients needs Node.js 20 or later and npm: %w", err)
	}
	if err := shown(exec.Command("go", "build", "-o", guard(), "../../cmd/shellgate")).Run(); err != nil {
		return fmt.Errorf("building shellgate: %w", err)
	}
	tests := shown(exec.Command(os.Args[0], os.Args[1:]...))
	tests.Env = append(os.Environ(), stageVariable+"="+isolated)
	tests.SysProcAttr = &syscall.SysProcAttr{Cloneflags: syscall.CLONE_NEWNET}
	if os.Geteuid() != 0 {
		tests.SysProcAttr.Cloneflags |= syscall.CLONE_NEWUSER
		user, group := os.Geteuid(), os.Getegid()
		tests.SysProcAttr.UidMappings = []syscall.SysProcIDMap{{ContainerID: user, HostID: user, Size: 1}}
		tests.SysProcAttr.GidMappings = []syscall.SysProcIDMap{{ContainerID: group, HostID: group, Size: 1}}
		tests.SysProcAttr.AmbientCaps = []uintptr{unix.CAP_NET_ADMIN}
	}
	if err := tests.Start(); err != nil {
		return fmt.Errorf("making a network namespace needs root, or user namespaces enabled: %w", err)
	}
	return tests.Wait()
}

func installClients() error {
	dir := inCheckout(".cache/clients")
	stamp := filepath.Join(dir, "installed.json")
	if installed, _ := os.ReadFile(stamp); bytes.Equal(installed, pinnedClients) {
		return nil
	}
	manifest := filepath.Join(dir, "package.json")
	if err := errors.Join(os.MkdirAll(dir, 0o750), os.WriteFile(manifest, pinnedClients, 0o600)); err != nil {
		return err
	}
	npm := shown(exec.Command("npm", "install",
		"--ignore-scripts", "--no-package-lock", "--no-audit", "--no-fund", "--loglevel=error"))
	npm.Dir = dir
	if err := npm.Run(); err != nil {
		return err
	}
	return os.WriteFile(stamp, pinnedClients, 0o600)
}

// startLoopback then restarts the tests without the capability that this took,
// as Codex's sandbox won't start with one.
func startLoopback() error {
	socket, err := unix.Socket(unix.AF_INET, unix.SOCK_DGRAM|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return err
	}
	request, err := unix.NewIfreq("lo")
	if err != nil {
		return err
	}
	request.SetUint16(unix.IFF_UP)
	runtime.LockOSThread() // Capabilities belong to a thread.
	if err := errors.Join(
		unix.IoctlIfreq(socket, unix.SIOCSIFFLAGS, request),
		unix.Prctl(unix.PR_CAP_AMBIENT, unix.PR_CAP_AMBIENT_CLEAR_ALL, 0, 0, 0),
		os.Setenv(stageVariable, ready),
	); err != nil {
		return fmt.Errorf("starting loopback needs root, or unrestricted user namespaces: %w", err)
	}
	return syscall.Exec(os.Args[0], os.Args, os.Environ())
}

func checkIsolation() error {
	interfaces, err := net.Interfaces()
	for _, found := range interfaces {
		if found.Flags&(net.FlagUp|net.FlagLoopback) == net.FlagUp {
			return fmt.Errorf("the network is not empty, as %s is up: unset %s", found.Name, stageVariable)
		}
	}
	return err
}
