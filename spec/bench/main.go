//go:build linux

// Bench times the whole hook process, in turns with an empty Go program, and prints Markdown tables.
//
//	go run ./spec/bench [-rounds N] [-only REGEXP] bin/shellgate
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
)

func main() {
	log.SetFlags(0)
	rounds := flag.Int("rounds", 1000, "how often each everyday event is timed")
	only := flag.String("only", "", "run only the cases for which \"Table: name\" matches this regexp")
	flag.Parse()
	if err := run(flag.Arg(0), *rounds, regexp.MustCompile(*only)); err != nil {
		log.Fatal(err)
	}
}

func run(binary string, rounds int, only *regexp.Regexp) error {
	dir, err := os.MkdirTemp("", "bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", dir,
		"./spec/bench/empty", "./spec/bench/peak")
	if output, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, output)
	}
	b := bench{dir: dir, hook: filepath.Join(dir, "shellgate"), empty: filepath.Join(dir, "installed-empty")}
	// How a file was written changes how fast it starts, so both are copied as `make install` does.
	for from, to := range map[string]string{binary: b.hook, filepath.Join(dir, "empty"): b.empty} {
		if output, err := exec.Command("install", from, to).CombinedOutput(); err != nil {
			return fmt.Errorf("%w: %s", err, output)
		}
	}
	day, err := everyday()
	if err != nil {
		return err
	}
	for _, table := range []struct {
		title  string
		cases  []*scenario
		rounds int
	}{
		{"Event", day, rounds}, {"Growth", growth(), rounds/50 + 1}, {"Search", searches(), rounds/50 + 1},
		{"Past a limit", excesses(), rounds/200 + 1},
	} {
		unwanted := func(s *scenario) bool { return !only.MatchString(table.title + ": " + s.name) }
		cases := slices.DeleteFunc(table.cases, unwanted)
		if len(cases) == 0 {
			continue
		}
		if err := b.measure(cases, table.rounds); err != nil {
			return err
		}
		printTable(table.title, cases)
	}
	if err := b.compareSaves(only, rounds); err != nil {
		return err
	}
	return b.compareShapes(only, rounds/500+1)
}

func printTable(title string, cases []*scenario) {
	fmt.Printf("| %s | Median, ms | 99th percentile, ms | Times empty | Peak, MB |\n|---|--:|--:|--:|--:|\n", title)
	var empty timings
	for _, s := range cases {
		empty = append(empty, s.empty...)
		median := s.times.percentile(50)
		fmt.Printf("| %s | %.2f | %.2f | %.2f | %.1f |\n",
			s.name, median, s.times.percentile(99), median/s.empty.percentile(50), s.peakMB())
	}
	fmt.Printf("| An empty Go program | %.2f | %.2f | 1.00 | |\n\n", empty.percentile(50), empty.percentile(99))
}
