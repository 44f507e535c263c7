//go:build linux

package main

import (
	"errors"
	"fmt"
	"regexp"

	"github.com/shellgate/shellgate/spec/fixture"
)

// The bar: ten times the input costs at most twenty times the time. The cap on memory is in commandLine.
const (
	inputGrowth   = 10
	maxTimeGrowth = 20
)

// compareShapes times each shape at two sizes, and fails if one grows too fast.
func (b bench) compareShapes(only *regexp.Regexp, rounds int) error {
	var failures []error
	header := "| Shape | Size | CPU at a tenth, ms | CPU, ms | Growth | Peak at a tenth, MB | Peak, MB |\n" +
		"|---|--:|--:|--:|--:|--:|--:|\n"
	for _, shape := range fixture.Shapes() {
		if !only.MatchString("Shape: " + shape.Name) {
			continue
		}
		small, large := sized(shape, shape.Size/inputGrowth), sized(shape, shape.Size)
		if err := b.measure([]*scenario{small, large}, rounds); err != nil {
			failures = append(failures, err)
			continue
		}
		before, after := small.cpu.percentile(50), large.cpu.percentile(50)
		fmt.Printf("%s| %s | %d | %.0f | %.0f | %.1f | %.0f | %.0f |\n",
			header, shape.Name, shape.Size, before, after, after/before, small.peakMB(), large.peakMB())
		header = ""
		if after > maxTimeGrowth*before {
			failures = append(failures, fmt.Errorf("%s: the time grows %.0f times", shape.Name, after/before))
		}
	}
	return errors.Join(failures...)
}

func sized(shape fixture.Shape, size int) *scenario {
	s := call(fmt.Sprintf("%s (%d)", shape.Name, size), shape.Command(size), shape.Want).in(shape.Shell)
	s.capped, s.policy = true, shape.Policy
	if shape.Before != nil {
		s.before = shape.Before(size)
	}
	if shape.Files != nil {
		s.files = shape.Files(size)
	}
	return s
}
