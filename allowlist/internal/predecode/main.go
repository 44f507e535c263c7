// Command predecode writes built-in TOML as Go, into the package decoded. Decoding takes 0.07 ms a KB and more on
// first use, which would be much of an event's time. Its one argument is the path of the allowlist folder.
//
// To predecode another file, add a line to files in contents.go.
package main

import (
	"log"
	"os"
	"path/filepath"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: predecode ALLOWLIST-FOLDER")
	}
	sources, err := generate(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	for path, source := range sources {
		if err := os.WriteFile(path, source, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

// generate gives the source of each generated file, by its path.
func generate(allowlist string) (map[string][]byte, error) {
	sources := map[string][]byte{}
	for name, fill := range files {
		out := &goFile{imports: map[string]bool{}}
		if err := fill(os.DirFS(allowlist), out); err != nil {
			return nil, err
		}
		source, err := out.source()
		if err != nil {
			return nil, err
		}
		sources[filepath.Join(allowlist, "internal", "decoded", name)] = source
	}
	return sources, nil
}
