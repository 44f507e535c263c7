package store

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"syscall"
)

// Budget is what is left of one snapshot's limits. It lets a call be judged without saving anything.
type Budget struct {
	limits Limits
	bytes  int64
	files  int
}

// Budget is that of an empty snapshot.
func (l Limits) Budget() Budget { return Budget{limits: l} }

// Take counts a file in, or says which limit it would pass.
func (b *Budget) Take(info fs.FileInfo) error {
	var size int64
	if info.Mode().IsRegular() {
		size = info.Size()
	}
	switch {
	case size > b.limits.File():
		return fmt.Errorf("it is %s, and the limit for a file is %s", Bytes(size), Bytes(b.limits.File()))
	case b.bytes+Room(size) > b.limits.Snapshot():
		return fmt.Errorf("the limit for a snapshot is %s", Bytes(b.limits.Snapshot()))
	case b.files == MaxFiles:
		return fmt.Errorf("the limit for a snapshot is %d files", MaxFiles)
	}
	b.bytes += Room(size)
	b.files++
	return nil
}

// savedBits are the parts of a mode that are restored.
const savedBits = fs.ModeType | fs.ModePerm | fs.ModeSetuid | fs.ModeSetgid | fs.ModeSticky

// CanHold reports whether a kind of file can be saved. A socket or a device has no content to lose.
func CanHold(mode fs.FileMode) bool {
	return mode.Type()&^(fs.ModeDir|fs.ModeSymlink|fs.ModeNamedPipe) == 0
}

// Describe gives all of a file but its content.
func Describe(name string, info fs.FileInfo) (File, error) {
	file := File{Path: Name(name), Mode: info.Mode() & savedBits}
	if info.Mode().Type() != fs.ModeSymlink {
		return file, nil
	}
	target, err := os.Readlink(name)
	file.Mode, file.Target = fs.ModeSymlink, Name(target)
	return file, err
}

// Add saves a file, folder, link or FIFO. If an earlier snapshot is given, and the file has not changed since,
// it is not read again.
func (d *Draft) Add(name string, info fs.FileInfo, earlier *Snapshot) error {
	file, err := Describe(name, info)
	if err != nil {
		return err
	}
	if info.Mode().IsRegular() {
		file.Stamp = StampOf(info, d.now)
		if file.Object, err = d.content(name, info, earlier); err != nil {
			return err
		}
	}
	d.Files = append(d.Files, file)
	d.size += file.Size
	return nil
}

// OpenRegular opens a file for reading. It does not wait for a FIFO that has taken the file's place.
func OpenRegular(name string) (*os.File, error) {
	file, err := os.OpenFile(name, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, err
	}
	if info, err := file.Stat(); err != nil || !info.Mode().IsRegular() {
		file.Close()
		return nil, cmp.Or(err, errChanged)
	}
	return file, nil
}

var errChanged = errors.New("it changed while it was read")

// smallFile is the size up to which a file is read whole, and written only if the store lacks it.
const smallFile = 1 << 20

func (d *Draft) content(name string, info fs.FileInfo, earlier *Snapshot) (Object, error) {
	if earlier != nil {
		if known, ok := earlier.File(name); ok && known.Stamp.Fits(info) && d.Has(known.Object) {
			return known.Object, nil
		}
	}
	source, err := OpenRegular(name)
	if err != nil {
		return Object{}, err
	}
	defer source.Close()
	if info.Size() > smallFile {
		return d.large(source, info.Size())
	}
	d.buffer = slices.Grow(d.buffer[:0], int(info.Size())+bytes.MinRead)
	whole := bytes.NewBuffer(d.buffer)
	if _, err := whole.ReadFrom(io.LimitReader(source, 2*smallFile+1)); err != nil {
		return Object{}, err
	}
	if whole.Len() > 2*smallFile {
		return Object{}, errChanged
	}
	sum := sha256.Sum256(whole.Bytes())
	object := Object{Digest(hex.EncodeToString(sum[:])), int64(whole.Len())}
	if d.Has(object) {
		return object, nil
	}
	return object, d.put(whole.Bytes(), objects, string(object.Digest))
}

// Has reports whether the store holds an object. It also looks at the size, as a power cut may leave an object short.
func (d *Draft) Has(object Object) bool {
	info, err := os.Lstat(d.store.path(objects, string(object.Digest)))
	return err == nil && info.Size() == object.Size
}

// large clones or copies a file, and takes the digest of the copy, which nobody else can change.
func (d *Draft) large(source *os.File, size int64) (Object, error) {
	if err := d.reserve(size); err != nil {
		return Object{}, err
	}
	if clone(source, d.store.path(incoming)) == nil {
		return d.finish(size, nil)
	}
	return d.finish(size, d.receive(func(w io.Writer) error {
		// What is added to a growing log meanwhile is not part of this moment.
		_, err := io.Copy(w, io.LimitReader(source, size))
		return err
	}))
}

// AddStream saves content whose size is not known beforehand, such as a pack, within the snapshot's limits.
func (d *Draft) AddStream(write func(io.Writer) error) (Object, error) {
	limited := &meter{draft: d, most: min(d.store.File(), d.store.Snapshot()-d.size)}
	if err := d.reserve(0); err != nil {
		return Object{}, err
	}
	err := d.receive(func(w io.Writer) error {
		limited.to = w
		return write(limited)
	})
	object, err := d.finish(limited.booked, cmp.Or(limited.err, err))
	d.size += object.Size
	return object, err
}

// meter books room as content arrives.
type meter struct {
	draft        *Draft
	to           io.Writer
	booked, most int64
	err          error
}

func (m *meter) Write(data []byte) (int, error) {
	size := int64(len(data))
	if m.booked+size > m.most {
		m.err = fmt.Errorf("it is larger than %s", Bytes(m.most))
		return 0, m.err
	}
	m.draft.pending = Room(m.booked)
	m.err = m.draft.reserve(size)
	m.draft.pending = 0
	if m.err != nil {
		return 0, m.err
	}
	// Each piece was booked as a file of its own, but they make one.
	m.draft.ledger.used += Room(m.booked+size) - Room(m.booked) - Room(size)
	m.booked += size
	return m.to.Write(data)
}

func (d *Draft) receive(write func(io.Writer) error) error {
	file, err := create(d.store.path(incoming))
	if err != nil {
		return err
	}
	err = write(file)
	return cmp.Or(err, file.Close())
}

// finish makes an object of the incoming file, unless writing it failed.
func (d *Draft) finish(booked int64, err error) (object Object, _ error) {
	if err == nil {
		object, err = MeasureFile(d.store.path(incoming))
	}
	if err == nil && object.Size > booked {
		err = errChanged
	}
	if err == nil && !d.Has(object) {
		if err = d.accept(objects, string(object.Digest)); err == nil {
			return object, nil
		}
	}
	d.discard(booked)
	if err != nil {
		return Object{}, err
	}
	return object, nil
}

// MeasureFile gives the object that would hold a regular file.
func MeasureFile(name string) (Object, error) {
	file, err := OpenRegular(name)
	if err != nil {
		return Object{}, err
	}
	defer file.Close()
	return Measure(file)
}
