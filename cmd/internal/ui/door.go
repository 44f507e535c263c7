package ui

import (
	"crypto/rand"
	"crypto/sha256"
	"maps"
	"net/http"
	"strings"
	"sync"
	"time"
)

// door decides who is let in. A token is only printed, and as a rule works once, since a browser keeps addresses
// in its history. A tab gets a key for it, which it holds in memory.
type door struct {
	host      string
	announce  func(address string) // tells the user of the next token
	idle      time.Duration
	idleTimer *time.Timer

	mutex     sync.Mutex
	passes    map[digest]*pass
	calmUntil time.Time
}

// digest stands in for a secret, so that the time of a look-up tells nothing of it.
type digest [sha256.Size]byte

func digestOf(secret string) digest { return sha256.Sum256([]byte(secret)) }

type passKind uint8

const (
	noPass passKind = iota
	tokenPass
	lastingToken // for an address that is handed to a script, or through a tunnel
	spentToken
	keyPass
)

type pass struct {
	kind  passKind
	until time.Time // zero if it lasts
}

const (
	handoverLife = 10 * time.Second // of a key whose tab has closed, or is reloading
	// A click on a terminal's link shows the token in the process list. For this long after a token is used,
	// nothing can be changed, so that the real browser arrives first and locks out whoever took it from there.
	calm = 5 * time.Second
)

func newDoor(host string, idle time.Duration, end func(), announce func(address string)) *door {
	d := &door{host: host, announce: announce, idle: idle, passes: map[digest]*pass{}}
	d.idleTimer = time.AfterFunc(idle, end)
	return d
}

func (d *door) home() string { return "http://" + d.host + "/" }

// newAddress holds a new token of that kind.
func (d *door) newAddress(kind passKind) string {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	return d.home() + "?token=" + d.issue(kind)
}

// issue makes a secret. The mutex is held.
func (d *door) issue(kind passKind) string {
	secret := rand.Text()
	d.passes[digestOf(secret)] = &pass{kind: kind}
	return secret
}

// passOf gives an empty pass for a secret that is unknown or has run out. The mutex is held.
func (d *door) passOf(secret string) *pass {
	p := d.passes[digestOf(secret)]
	hasRunOut := p != nil && !p.until.IsZero() && !time.Now().Before(p.until)
	if p == nil || hasRunOut {
		return &pass{}
	}
	return p
}

// look gives what a secret is, and how long changes must still wait.
func (d *door) look(secret string) (passKind, time.Duration) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	return d.passOf(secret).kind, time.Until(d.calmUntil)
}

// exchange gives a new key for a token, or for the key of a tab that reloads. Either is then used up.
func (d *door) exchange(secret string) (key string, given passKind) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	p := d.passOf(secret)
	switch given = p.kind; given {
	case tokenPass:
		d.calmUntil = time.Now().Add(calm)
		*p = pass{spentToken, d.calmUntil}
		key = d.issue(keyPass)
	case lastingToken:
		key = d.issue(keyPass)
	case keyPass:
		delete(d.passes, digestOf(secret))
		key = d.issue(keyPass)
	case spentToken:
		maps.DeleteFunc(d.passes, func(_ digest, other *pass) bool { return other.kind == keyPass })
	case noPass:
	}
	return key, given
}

func (d *door) enter(w http.ResponseWriter, r *http.Request) {
	key, given := d.exchange(secretOf(r))
	if key == "" {
		refuse(w)
		return
	}
	if given == tokenPass {
		d.announce(d.newAddress(tokenPass))
	}
	d.idleTimer.Reset(d.idle)
	reply(w, key)
}

// leave lets a key run out. A tab hands it over to its reload through storage, which a browser may write to disk.
func (d *door) leave(w http.ResponseWriter, r *http.Request) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if p := d.passOf(secretOf(r)); p.kind != keyPass {
		refuse(w)
	} else if p.until.IsZero() {
		p.until = time.Now().Add(handoverLife)
	}
}

func secretOf(r *http.Request) string {
	return strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
}

// reach is what a job can do.
type reach uint8

const (
	watches reach = iota // it is repeated by the page itself, so it is no sign of a person
	reads
	changes
)

// admit lets the holder of a key do a job.
func (d *door) admit(does reach, job http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		kind, wait := d.look(secretOf(r))
		if kind == keyPass && does == changes {
			time.Sleep(wait)
			kind, _ = d.look(secretOf(r))
		}
		if kind != keyPass {
			refuse(w)
			return
		}
		if does != watches {
			d.idleTimer.Reset(d.idle)
		}
		job.ServeHTTP(w, r)
	})
}
