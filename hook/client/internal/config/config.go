// Package config reads the settings files of clients, as people really save them.
package config

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"syscall"

	"github.com/tailscale/hujson"

	"github.com/shellgate/shellgate/internal/limit"
)

// Home is the user's home folder, or "".
func Home(getenv func(string) string) string { return cmp.Or(getenv("HOME"), getenv("USERPROFILE")) }

// Read gives a file's UTF-8 text without a byte order mark, and nothing if there is no such file.
func Read(name string) ([]byte, error) {
	info, err := os.Stat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR):
		return nil, nil
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, nil // Opening a pipe would hang the hook.
	case info.Size() > limit.PolicyBytes:
		return nil, limit.ErrPolicyBytes
	}
	content, err := os.ReadFile(name)
	if bytes.IndexByte(content, 0) >= 0 {
		return nil, errors.New("it is not UTF-8 text")
	}
	return bytes.TrimPrefix(content, []byte("\uFEFF")), err
}

// DecodeJSON also takes comments and trailing commas.
func DecodeJSON[T any](content []byte, into *T) error {
	// The parser recurses with no limit of its own.
	const maxBrackets = 10_000
	if bytes.Count(content, []byte("["))+bytes.Count(content, []byte("{")) > maxBrackets {
		return errors.New("it has too many lists and objects")
	}
	standard, err := hujson.Standardize(append(content, '\n'))
	if err != nil {
		return err
	}
	return json.Unmarshal(standard, into)
}
