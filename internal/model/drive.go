package model

import (
	"runtime"
	"strings"
)

// HasDrive reports whether a path starts with a Windows drive.
func HasDrive(name string) bool {
	if len(name) < len("C:") || !isLetter(name[0]) || name[1] != ':' {
		return false
	}
	return len(name) == len("C:") || name[2] == '/' || name[2] == '\\'
}

// AsDrive spells a path as Windows would, if it starts as WSL, Cygwin and Git Bash spell a drive.
// That tells what kind of place it may be. On other systems the result is no path to open.
func AsDrive(name string) string {
	if mount, ok := mountOf(name); ok {
		rest := name[len(mount):]
		return strings.ToUpper(rest[:1]) + ":" + rest[1:]
	}
	return name
}

// IgnoresCase reports whether a path lies on a Windows drive.
func IgnoresCase(name string) bool {
	mount, ok := mountOf(name)
	return HasDrive(name) || ok && mount != "/"
}

// mountOf gives what comes before the drive's letter in a path such as /mnt/c/a.
func mountOf(name string) (mount string, ok bool) {
	for _, mount := range [...]string{"/mnt/", "/cygdrive/", "/"} {
		rest, starts := strings.CutPrefix(name, mount)
		if letter, _, _ := strings.Cut(rest, "/"); starts && len(letter) == 1 && isLetter(letter[0]) {
			return mount, true
		}
	}
	return "", false
}

// spellDrive gives a drive the spelling that it has in dir, so that one file has one name.
func spellDrive(name, dir string, glob bool) string {
	if !HasDrive(name) {
		if HasDrive(dir) || runtime.GOOS == "windows" {
			return AsDrive(name)
		}
		return name
	}
	if !glob {
		name = strings.ReplaceAll(name, `\`, "/")
	}
	letter := strings.ToLower(name[:1])
	// A top folder of one letter is no sign that other drives lie beside it.
	if mount, ok := mountOf(dir); ok && (mount != "/" || dir[1:2] == letter) {
		return mount + letter + name[len("C:"):]
	}
	return strings.ToUpper(letter) + name[1:]
}

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }
