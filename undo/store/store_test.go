package store_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/shellgate/shellgate/undo/store"
)

const day = 24 * time.Hour

// scene is a store, and a folder of files to save in it.
type scene struct {
	store.Store
	state, work string
}

func newScene(root string, total int64) scene {
	state := filepath.Join(root, "state")
	return scene{store.In(state, store.Limits{Keep: 14 * day, Total: total}), state, root}
}

// save writes files of random content, and takes a snapshot of them.
func (s scene) save(now time.Time, size int, names ...string) (*store.Draft, error) {
	for _, name := range names {
		content := make([]byte, size)
		seed := fmt.Appendf(nil, "%032d", now.UnixNano()+int64(len(name)))
		_, _ = rand.NewChaCha8([32]byte(seed)).Read(content)
		if err := os.WriteFile(filepath.Join(s.work, name), append([]byte(name), content...), 0o600); err != nil {
			return nil, err
		}
	}
	draft, err := s.Begin(store.Snapshot{Cause: store.BeforeCall}, now)
	if err != nil {
		return nil, err
	}
	defer draft.Close()
	for _, name := range names {
		name = filepath.Join(s.work, name)
		info, err := os.Lstat(name)
		if err == nil {
			err = draft.Add(name, info, nil)
		}
		if err != nil {
			return nil, err
		}
	}
	return draft, draft.Commit()
}

func (s scene) mustSave(t *testing.T, now time.Time, size int, names ...string) *store.Draft {
	t.Helper()
	draft, err := s.save(now, size, names...)
	if err != nil {
		t.Fatal(err)
	}
	return draft
}

func (s scene) holds(id store.ID) bool {
	_, err := s.Load(id)
	return err == nil
}

// checkSound reads each snapshot back whole, and measures the folder against the cap.
func (s scene) checkSound(t *testing.T) {
	t.Helper()
	count := 0
	for snapshot := range s.All() {
		count++
		for object := range snapshot.Objects() {
			if err := s.CopyTo(io.Discard, object); err != nil {
				t.Fatalf("%s claims more than it holds: %v", snapshot.ID, err)
			}
		}
	}
	if named := s.Usage().Snapshots; named != count {
		t.Fatalf("only %d of %d snapshots can be read", count, named)
	}
	var size int64
	err := filepath.Walk(filepath.Join(s.state, store.Folder), func(name string, info fs.FileInfo, err error) error {
		if err == nil && info.Mode().Perm()&0o077 != 0 && runtime.GOOS != "windows" {
			err = fmt.Errorf("%s is not private", name)
		}
		if err == nil && !info.IsDir() {
			size += info.Size()
		}
		return err
	})
	if err != nil || size > s.Total {
		t.Fatalf("the store takes %d bytes of %d: %v", size, s.Total, err)
	}
}

func TestTheOldestGoFirst(t *testing.T) {
	s, now := newScene(t.TempDir(), 1<<20), time.Now()
	var ids []store.ID
	for i := range 30 {
		ids = append(ids, s.mustSave(t, now.Add(time.Duration(i)), 100_000, "a").ID)
		s.checkSound(t)
	}
	first := slices.IndexFunc(ids, s.holds)
	isGone := func(id store.ID) bool { return !s.holds(id) }
	if kept := ids[first:]; first == 0 || len(kept) < 5 || slices.ContainsFunc(kept, isGone) {
		t.Errorf("it keeps from number %d on, or has gaps", first)
	}
}

func TestWhatHasExpiredGoes(t *testing.T) {
	s, now := newScene(t.TempDir(), 1<<20), time.Now()
	old, young := s.mustSave(t, now.Add(-15*day), 10, "a"), s.mustSave(t, now.Add(-13*day), 10, "b")
	s.mustSave(t, now, 10, "c")
	if s.holds(old.ID) || !s.holds(young.ID) {
		t.Errorf("kept the old one: %v, the young one: %v", s.holds(old.ID), s.holds(young.ID))
	}
}

func TestAFloodSparesTheOnlyCopyOrSaysSo(t *testing.T) {
	s, now := newScene(t.TempDir(), 1<<20), time.Now()
	deleted := s.mustSave(t, now, 200_000, "thesis")
	if err := os.Remove(filepath.Join(s.work, "thesis")); err != nil {
		t.Fatal(err)
	}
	for i := range 200 {
		if d := s.mustSave(t, now.Add(time.Duration(i+1)), 5000, "edited"); len(d.Evicted) > 0 {
			t.Fatalf("edit %d evicted an only copy", i)
		}
	}
	if !s.holds(deleted.ID) {
		t.Fatal("edits pushed out a deleted file")
	}
	for i := 0; s.holds(deleted.ID); i++ {
		name := fmt.Sprint("deleted", i)
		d := s.mustSave(t, now.Add(time.Minute+time.Duration(i)), 100_000, name)
		if err := os.Remove(filepath.Join(s.work, name)); err != nil {
			t.Fatal(err)
		}
		if said := len(d.Evicted) > 0 && d.Evicted[0].ID == deleted.ID; said == s.holds(deleted.ID) {
			t.Fatalf("it said so: %v, and still holds it: %v", said, s.holds(deleted.ID))
		}
	}
	s.checkSound(t)
}

func TestAFullDiskLeavesNoSnapshot(t *testing.T) {
	if _, err := os.Stat("/dev/full"); err != nil {
		t.Skip("there is no device that is always full")
	}
	s, now := newScene(t.TempDir(), 64<<20), time.Now()
	s.mustSave(t, now, 10, "a")
	for _, size := range []int{10, 2 << 20} {
		if err := os.Symlink("/dev/full", filepath.Join(s.state, store.Folder, "incoming")); err != nil {
			t.Fatal(err)
		}
		if _, err := s.save(now, size, "b"); err == nil || s.Usage().Snapshots != 1 {
			t.Errorf("saving %d bytes gave %v, and left %d snapshots", size, err, s.Usage().Snapshots)
		}
		s.checkSound(t)
	}
}

func TestAStreamStaysWithinTheLimits(t *testing.T) {
	s := newScene(t.TempDir(), 1<<20)
	draft, err := s.Begin(store.Snapshot{}, time.Now())
	if err != nil {
		t.Fatal(err)
	}
	defer draft.Close()
	for size, fits := range map[int]bool{200_000: true, 300_000: false} {
		object, err := draft.AddStream(func(w io.Writer) error {
			for piece := range slices.Chunk(make([]byte, size), 1000) {
				if _, err := w.Write(piece); err != nil {
					return err
				}
			}
			return nil
		})
		isWhole := object.Size == int64(size) && draft.Has(object)
		if fits != (err == nil) || fits && !isWhole {
			t.Errorf("%d bytes gave %v, %v", size, object, err)
		}
	}
}

func TestAnUnchangedFileIsNotReadAgain(t *testing.T) {
	s, later := newScene(t.TempDir(), 1<<20), time.Now().Add(time.Minute)
	first := s.mustSave(t, later, 10, "a")
	name := filepath.Join(s.work, "a")
	info, err := os.Lstat(name)
	if err != nil {
		t.Fatal(err)
	}
	draft, err := s.Begin(store.Snapshot{}, later)
	if err != nil {
		t.Fatal(err)
	}
	defer draft.Close()
	// Once it is gone, any read would fail.
	if err := errors.Join(os.Remove(name), draft.Add(name, info, &first.Snapshot)); err != nil {
		t.Fatal(err)
	}
	if store.StampOf(info, store.Changed(info)).Fits(info) {
		t.Error("a file that has only just changed was given a stamp")
	}
}

func TestDamageIsNoticed(t *testing.T) {
	s := newScene(t.TempDir(), 1<<20)
	object := s.mustSave(t, time.Now(), 10, "a").Files[0].Object
	name := filepath.Join(s.state, store.Folder, "objects", string(object.Digest))
	if err := os.WriteFile(name, bytes.Repeat([]byte{0}, int(object.Size)), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := s.CopyTo(io.Discard, object); !errors.Is(err, store.ErrDamaged) {
		t.Errorf("got %v", err)
	}
}

const (
	writerRoot = "UNDO_TEST_WRITER"
	killedCap  = 5 << 20
)

// TestMain is also the writer that is killed. It does nothing but save, and says when it starts.
func TestMain(m *testing.M) {
	root := os.Getenv(writerRoot)
	if root == "" {
		m.Run()
		return
	}
	s := newScene(root, killedCap)
	s.work = os.Args[1]
	fmt.Println()
	for {
		size := []int{100, 5000, 5000, 60_000, 1<<20 + 1}[rand.N(5)]
		names := []string{"a", "bb", "ccc"}
		if size > 1<<20 {
			names = names[:1]
		}
		if _, err := s.save(time.Now(), size, names...); err != nil {
			panic(err)
		}
	}
}

// Two writers run at once, so a kill also meets a lock that another is waiting for.
func TestKillsLeaveTheStoreSound(t *testing.T) {
	const kills = 200
	root, folders := t.TempDir(), [...]string{t.TempDir(), t.TempDir()}
	s, random := newScene(root, killedCap), rand.New(rand.NewPCG(1, 2))
	s.mustSave(t, time.Now(), 10, "a")
	for range kills / len(folders) {
		var writers []*exec.Cmd
		for _, folder := range folders {
			writer := exec.Command(os.Args[0], folder)
			writer.Env, writer.Stderr = []string{writerRoot + "=" + root}, os.Stderr
			started, err := writer.StdoutPipe()
			if err = errors.Join(err, writer.Start()); err != nil {
				t.Fatal(err)
			}
			_, _ = started.Read(make([]byte, 1)) // A writer that died is found out below.
			writers = append(writers, writer)
		}
		for _, writer := range writers {
			time.Sleep(time.Duration(random.IntN(5000)) * time.Microsecond)
			_, _ = writer.Process.Kill(), writer.Wait()
			if runtime.GOOS != "windows" && writer.ProcessState.Exited() {
				t.Error("a writer failed by itself")
			}
		}
		s.checkSound(t)
	}
	if last := s.mustSave(t, time.Now(), 10, "a"); !s.holds(last.ID) || s.Usage().Snapshots < 3 {
		t.Errorf("the store holds %d snapshots", s.Usage().Snapshots)
	}
}

func FuzzName(f *testing.F) {
	f.Add("a\xff\n\"\\\u2028 é")
	f.Fuzz(func(t *testing.T, text string) {
		var back store.Name
		stored, _ := store.Name(text).MarshalText()
		if err := back.UnmarshalText(stored); err != nil || string(back) != text || !utf8.Valid(stored) {
			t.Errorf("%q came back as %q: %v", text, back, err)
		}
	})
}
