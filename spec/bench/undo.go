//go:build linux

package main

import (
	"cmp"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/spec/fixture"
	"github.com/shellgate/shellgate/undo/store"
)

// saving is one row of the table on undo. It gives what it measured, and the target for that.
type saving struct {
	name    string
	measure func(s *scenario) (measured, target string, err error)
}

func (b bench) compareSaves(only *regexp.Regexp, rounds int) error {
	heading := "| Undo | Measured | Target |\n|---|--:|--:|\n"
	for _, row := range []saving{
		{"A save of one small file", b.smallSave(rounds)},
		{"An unchanged checkpoint, 1,000 files", b.checkpoint(1000, rounds/10+1)},
		{"An unchanged checkpoint, 100,000 files", b.checkpoint(100_000, rounds/100+1)},
		{"A save of 500 MB", b.largeSave},
	} {
		if !only.MatchString("Undo: " + row.name) {
			continue
		}
		s := &scenario{}
		if err := b.prepare(s); err != nil {
			return err
		}
		measured, target, err := row.measure(s)
		if err = cmp.Or(err, os.RemoveAll(s.world.Home)); err != nil {
			return fmt.Errorf("%s: %w", row.name, err)
		}
		fmt.Printf("%s| %s | %s | %s |\n", heading, row.name, measured, target)
		heading = ""
	}
	return nil
}

// stored checks that the work was really done.
func stored(w *fixture.World) store.Usage {
	return store.In(filepath.Join(w.Home, ".local/state/shellgate"), store.Limits{}).Usage()
}

// sample times a program once more.
func (s *scenario) sample(into *timings, input []byte, line ...string) error {
	wall, _, err := s.time(input, line...)
	*into = append(*into, wall)
	return err
}

// smallSave gives the file new content each round, and ends each call as a client does.
func (b bench) smallSave(rounds int) func(*scenario) (string, string, error) {
	return func(s *scenario) (string, string, error) {
		const command = "echo x > src/new.go"
		var ends timings
		before, after := s.world.Event(event.PreTool, model.Bash, command), s.world.Finished(command, "")
		for round := range rounds {
			text := strings.Repeat(fmt.Sprintln("// line of round", round), 200)
			err := cmp.Or(
				fixture.Write(s.world.Project, map[string]string{"src/new.go": text}),
				s.sample(&s.empty, before, b.empty),
				s.sample(&s.times, before, b.hook, "hook"),
				s.sample(&ends, after, b.hook, "hook"),
			)
			if err != nil {
				return "", "", err
			}
		}
		if usage := stored(s.world); usage.Snapshots < rounds {
			return "", "", fmt.Errorf("only %d snapshots were taken", usage.Snapshots)
		}
		median := s.times.percentile(50)
		return fmt.Sprintf("%.2f ms, %.2f times empty", median, median/s.empty.percentile(50)), "3 times", nil
	}
}

// checkpoint compares a prompt with `git status` and a read, where one file in a hundred is changed.
func (b bench) checkpoint(files, rounds int) func(*scenario) (string, string, error) {
	return func(s *scenario) (string, string, error) {
		committed, changed := map[string]string{}, map[string]string{}
		for n := range files {
			name := fmt.Sprintf("lib/part%d/file%d.go", n/100, n)
			if committed[name] = fmt.Sprintln("package part //", n%100); n%100 == 0 {
				changed[name] = fmt.Sprintln("package changed //", n)
			}
		}
		w := s.world
		err := cmp.Or(
			fixture.Write(w.Project, committed), w.Git("add", "lib"), w.Git("commit", "-qm", "Grow"),
			fixture.Write(w.Project, changed),
		)
		time.Sleep(time.Second) // Git reads each file again that is as new as its index.
		if err = cmp.Or(err, w.Git("status")); err != nil {
			return "", "", err
		}
		time.Sleep(time.Second / 10)
		const format = `{"session_id":"one","cwd":%q,"hook_event_name":"UserPromptSubmit","prompt":"Go on."}`
		prompt := fmt.Appendf(nil, format, w.Project)
		read := w.Event(event.PreTool, model.Bash, "git status")
		var status, reads timings
		for range rounds + 1 {
			err := cmp.Or(
				s.sample(&s.times, prompt, b.hook, "hook"),
				s.sample(&status, nil, "git", "status"),
				s.sample(&reads, read, b.hook, "hook"),
			)
			if err != nil {
				return "", "", err
			}
		}
		// The first `git status` may rewrite the index, which is a change.
		if usage := stored(w); usage.Snapshots > 2 || usage.Bytes < int64(len(changed))*store.Room(1) {
			return "", "", fmt.Errorf("the store holds %d bytes in %d snapshots", usage.Bytes, usage.Snapshots)
		}
		target := 2*status.percentile(50) + reads.percentile(50)
		measured := fmt.Sprintf("%.1f ms", s.times[1:].percentile(50))
		return measured, fmt.Sprintf("%.1f ms: twice `git status`, plus the hook", target), nil
	}
}

func (b bench) largeSave(s *scenario) (string, string, error) {
	const size = 500 << 20
	file, err := os.Create(filepath.Join(s.world.Project, "video.mov"))
	if err != nil {
		return "", "", err
	}
	_, err = io.CopyN(file, rand.NewChaCha8([32]byte{}), size)
	if err = cmp.Or(err, file.Close()); err != nil {
		return "", "", err
	}
	input, start := s.world.Event(event.PreTool, model.Bash, "rm video.mov"), time.Now()
	output, err := s.world.Start(input, filepath.Join(b.dir, "peak"), b.hook, "hook").Output()
	took := time.Since(start)
	if err == nil {
		s.peakKiB, err = strconv.Atoi(strings.TrimSpace(string(output)))
	}
	if usage := stored(s.world); err == nil && usage.Bytes < size {
		err = fmt.Errorf("the store holds only %d bytes", usage.Bytes)
	}
	return fmt.Sprintf("%.1f MB of memory, %.1f s", s.peakMB(), took.Seconds()), "50 MB", err
}
