package main

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/model"
)

func gates(allowlist fs.FS, out *goFile) error {
	files, _ := fs.Glob(allowlist, "gates/*.toml") // The pattern is valid.
	byID := map[model.RuleID]*policy.Gate{}
	for _, file := range files {
		gate, err := decode[policy.Gate](allowlist, file)
		if err != nil {
			return err
		}
		byID[model.RuleID(strings.TrimSuffix(path.Base(file), ".toml"))] = &gate
	}
	writeValue(out, "GateIDs", "lists the files in gates/", slices.Sorted(maps.Keys(byID)))
	writeTable(out, "Gate", "is a file in gates/", byID)
	return nil
}
