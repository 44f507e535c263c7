//go:build linux

package main

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/spec/fixture"
)

// scenario is one row of a table.
type scenario struct {
	name     string
	policy   string
	files    map[string]string        // added to the project
	tree     func() map[string]string // likewise, made only when needed, and added to git unless ignored
	kind     event.Kind
	shell    model.Shell
	before   []fixture.Call // replayed in a new conversation each time; they count towards cpu
	commands []string       // taken in turn
	want     model.Verdict  // checked once, so that a broken hook can't look fast; None for a mix
	capped   bool           // it runs with 1 GiB of memory

	world        *fixture.World
	events       [][]byte
	times, empty timings
	cpu          timings // of the hook and what it starts
	peakKiB      int
}

func (s *scenario) peakMB() float64 { return float64(s.peakKiB) * 1024 / 1e6 }

type timings []time.Duration

// percentile is in milliseconds.
func (t timings) percentile(p float64) float64 {
	slices.Sort(t)
	return t[int(math.Ceil(float64(len(t))*p/100))-1].Seconds() * 1000
}

// bench holds the programs that are compared.
type bench struct{ dir, hook, empty string }

// measure takes the cases in turn in each round, so that a busy moment slows them all alike.
func (b bench) measure(cases []*scenario, rounds int) error {
	for _, s := range cases {
		if err := b.prepare(s); err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
	}
	for round := range rounds {
		for _, s := range cases {
			input := s.events[round%len(s.events)]
			empty, _, err := s.time(input, b.empty)
			if err != nil {
				return err
			}
			earlier, err := b.replay(s)
			if err != nil {
				return err
			}
			wall, cpu, err := s.time(input, b.commandLine(s)...)
			if err != nil {
				return err
			}
			s.empty, s.times, s.cpu = append(s.empty, empty), append(s.times, wall), append(s.cpu, earlier+cpu)
		}
	}
	return nil
}

func (b bench) replay(s *scenario) (total time.Duration, err error) {
	if s.before == nil {
		return 0, nil
	}
	if err := os.RemoveAll(filepath.Join(s.world.Home, ".local/state")); err != nil {
		return 0, err
	}
	for _, call := range s.before {
		_, cpu, err := s.time(s.world.Finished(call.Command, call.Output), b.commandLine(s)...)
		if err != nil {
			return 0, err
		}
		total += cpu
	}
	return total, nil
}

func (b bench) commandLine(s *scenario) []string {
	if s.capped {
		return []string{"/bin/sh", "-c", `ulimit -d 1048576 && exec "$0" hook`, b.hook}
	}
	return []string{b.hook, "hook"}
}

func (b bench) prepare(s *scenario) error {
	dir, err := os.MkdirTemp(b.dir, "world")
	if err == nil {
		s.world, err = fixture.New(dir)
	}
	if err == nil {
		err = fixture.Write(s.world.Project, s.files)
	}
	if err == nil && s.tree != nil {
		err = errors.Join(fixture.Write(s.world.Project, s.tree()), s.world.Git("add", "."))
	}
	if err == nil && s.policy != "" {
		err = s.world.SetPolicy(s.policy)
	}
	if err != nil {
		return err
	}
	if _, err := b.replay(s); err != nil {
		return err
	}
	line := b.commandLine(s)
	for _, command := range s.commands {
		input := s.world.Event(s.kind, s.shell, command)
		s.events = append(s.events, input)
		got, reason, err := fixture.Answer(s.world.Start(input, line[0], line[1:]...))
		if err != nil {
			return err
		}
		if s.want != model.NoVerdict && got != s.want {
			return fmt.Errorf("want %s, got %s %.300s", s.want, got, reason)
		}
		output, err := s.world.Start(input, filepath.Join(b.dir, "peak"), line...).Output()
		if err != nil {
			return err
		}
		peak, err := strconv.Atoi(strings.TrimSpace(string(output)))
		if err != nil {
			return err
		}
		s.peakKiB = max(s.peakKiB, peak)
	}
	return nil
}

// time runs a program as a client runs a hook: with pipes for its input and output.
func (s *scenario) time(input []byte, line ...string) (wall, cpu time.Duration, err error) {
	cmd := s.world.Start(input, line[0], line[1:]...)
	cmd.Stdout = &strings.Builder{}
	start := time.Now()
	if err := cmd.Run(); err != nil {
		return 0, 0, err
	}
	return time.Since(start), cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime(), nil
}
