package state

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"github.com/shellgate/shellgate/internal/limit"
)

// The ways in which a whole file can be of another kind.
var (
	ErrUTF16    = errors.New("the file is saved as UTF-16; save it as UTF-8")
	ErrNotLines = errors.New("no line of it is a JSON object; expected one object on each line")
)

// startsUTF16 knows a byte order mark, or the one zero byte of an ASCII character.
func startsUTF16(start []byte) bool {
	hasMark := string(start) == "\xff\xfe" || string(start) == "\xfe\xff"
	return hasMark || bytes.Count(start, []byte{0}) == 1
}

// ScanLines hands over each line that looks like an object. The line is valid
// only during the call. It counts the other lines, except blank ones, as skipped.
func ScanLines(r io.Reader, each func(line []byte)) (skipped int, err error) {
	reader := bufio.NewReaderSize(r, 1<<18)
	if start, _ := reader.Peek(2); startsUTF16(start) {
		return 0, ErrUTF16
	}
	var long []byte
	for objects := 0; ; {
		line, err := reader.ReadSlice('\n')
		if full := errors.Is(err, bufio.ErrBufferFull); full || len(long) > 0 {
			if len(long) <= limit.EventBytes {
				long = append(long, line...)
			}
			if full {
				continue
			}
			line, long = long, long[:0]
		}
		if err != nil && !errors.Is(err, io.EOF) {
			return skipped, err
		}
		tooLong := len(line) > limit.EventBytes
		switch line = bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\uFEFF"))); {
		case len(line) == 0:
		case tooLong || line[0] != '{' || line[len(line)-1] != '}':
			skipped++
		default:
			each(line)
			objects++
		}
		if err != nil && objects == 0 && skipped > 1 {
			return skipped, ErrNotLines
		} else if err != nil {
			return skipped, nil
		}
	}
}
