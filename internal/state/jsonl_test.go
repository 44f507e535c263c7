package state

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/shellgate/shellgate/internal/limit"
)

func TestScan(t *testing.T) {
	object := func(size int) string { return "{" + strings.Repeat(" ", size-2) + "}" }
	for i, c := range []struct {
		text    string
		sizes   []int
		skipped int
		err     error
	}{
		{"", nil, 0, nil},
		{"\uFEFF{}\r\n\r\n  { }", []int{2, 3}, 0, nil},
		{"{}\n{\"cut\n{}\n", []int{2, 2}, 1, nil},
		{object(1<<20) + "\n{}\n" + object(1<<19), []int{1 << 20, 2, 1 << 19}, 0, nil},
		{object(2*limit.EventBytes) + "\n{}", []int{2}, 1, nil},
		{"{\n\"a\": 1\n}\n", nil, 3, ErrNotLines},
		{"\xff\xfe{\x00}\x00", nil, 0, ErrUTF16},
	} {
		var sizes []int
		skipped, err := ScanLines(strings.NewReader(c.text), func(line []byte) { sizes = append(sizes, len(line)) })
		if !slices.Equal(sizes, c.sizes) || skipped != c.skipped || !errors.Is(err, c.err) {
			t.Errorf("case %d: lines of %v, %d skipped, %v", i, sizes, skipped, err)
		}
	}
}
