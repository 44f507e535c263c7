package machine

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/shellgate/shellgate/internal/model"
)

// ReadFile gives the text of a regular file, with no BOM and LF line ends. A text that is too large is a gap.
func (l *Local) ReadFile(name string) (string, bool) {
	data, isText := l.startOfText(name, l.Budgets.FileBytes+1)
	if len(data) > l.Budgets.FileBytes {
		l.miss(fmt.Errorf("%s is larger than the limit of %d KiB", name, l.Budgets.FileBytes>>10))
		return "", false
	}
	return plain(data), isText
}

// Head is [Local.ReadFile] for a file's first bytes.
func (l *Local) Head(name string, size int) (string, bool) {
	data, isText := l.startOfText(name, size)
	return plain(data), isText
}

// wideMark starts the UTF-16 that Windows PowerShell saves.
const wideMark = "\xff\xfe"

// startOfText goes by the first line, as a shell does, so that a script stays one with an archive at its end.
func (l *Local) startOfText(name string, size int) (data []byte, isText bool) {
	if l.Kind(name) != model.RegularFile {
		return nil, false
	}
	data, err := Head(name, int64(size))
	if err != nil {
		return nil, false
	}
	firstLine, _, _ := bytes.Cut(data, []byte("\n"))
	isBinary := bytes.Contains(firstLine, []byte{0}) || bytes.Contains(data, []byte{0}) && !utf8.Valid(firstLine)
	if isBinary && !bytes.HasPrefix(data, []byte(wideMark)) {
		return nil, false
	}
	return data, true
}

func plain(data []byte) string {
	text := string(data)
	if strings.HasPrefix(text, wideMark) {
		units := make([]uint16, len(data)/2)
		_, _ = binary.Decode(data, binary.LittleEndian, units) // The length fits.
		text = string(utf16.Decode(units))
	}
	return strings.ReplaceAll(model.PlainText(text), model.Hole, "")
}

// Head reads at most size bytes of a file.
func Head(name string, size int64) ([]byte, error) {
	file, err := OpenFile(name, os.O_RDONLY, 0)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var data bytes.Buffer
	// A search reads hundreds of files, and growing the buffer would cost more than reading them.
	if info, err := file.Stat(); err == nil {
		data.Grow(int(min(info.Size(), size)) + bytes.MinRead)
	}
	_, err = data.ReadFrom(io.LimitReader(file, size))
	return data.Bytes(), err
}
