package main

import (
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/shellgate/shellgate/allowlist/internal/zonelist"
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/grammar"
)

// files says what fills each generated file.
var files = map[string]func(allowlist fs.FS, out *goFile) error{
	"aliases_gen.go": aliases,
	"entries_gen.go": commonEntries,
	"gates_gen.go":   gates,
	"rules_gen.go":   rules,
	"tools_gen.go":   tools,
	"zones_gen.go":   zones,
}

// decode reads a TOML file, and refuses a key that T lacks.
func decode[T any](allowlist fs.FS, path string) (value T, err error) {
	text, err := fs.ReadFile(allowlist, path)
	if err = errors.Join(err, policy.Unmarshal(string(text), &value)); err != nil {
		return value, fmt.Errorf("%s: %w", path, err)
	}
	return value, nil
}

func rules(allowlist fs.FS, out *goFile) error {
	paths, pathsErr := decode[policy.File](allowlist, "rules/paths.toml")
	analysis, analysisErr := decode[policy.File](allowlist, "rules/analysis.toml")
	writeValue(out, "PathRules", "is rules/paths.toml", paths.Rules)
	writeValue(out, "AnalysisRules", "is rules/analysis.toml", analysis.Rules)
	return errors.Join(pathsErr, analysisErr)
}

func tools(allowlist fs.FS, out *goFile) error {
	file, err := decode[policy.File](allowlist, "tools.toml")
	writeValue(out, "Tools", "is tools.toml", file.Tools)
	return err
}

func zones(allowlist fs.FS, out *goFile) error {
	lists, err := decode[zonelist.Lists](allowlist, "zones.toml")
	writeValue(out, "Zones", "is zones.toml", lists)
	return err
}

//go:embed common.txt
var common string

func commonEntries(allowlist fs.FS, out *goFile) error {
	catalogue := catalogueIn(allowlist)
	entries := map[string]*grammar.Program{}
	for file := range strings.FieldsSeq(common) {
		entry := catalogue.Entry(file)
		if entry == nil {
			return fmt.Errorf("common.txt names %s, which has no file", file)
		}
		entry.Aliases = nil // They are in the index.
		entries[file] = entry
	}
	writeTable(out, "commonEntry", "is a file of the catalogue that common.txt names", entries)
	return nil
}

func aliases(allowlist fs.FS, out *goFile) error {
	index, err := catalogueIn(allowlist).Aliases()
	writeTable(out, "aliasNamed", "is the index of the catalogue's aliases", index)
	return err
}

// catalogueIn reads the TOML alone, so that nothing generated feeds the generator.
func catalogueIn(allowlist fs.FS) *grammar.Catalogue {
	folder, _ := fs.Sub(allowlist, "catalogue") // The name is valid.
	return grammar.NewCatalogue(folder, func(string) *grammar.Program { return nil })
}
