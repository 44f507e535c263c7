package ui

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"net/http"
	"strings"
	"sync"
	"time"
)

// door decides who is let in. There are three kinds of secret, and none is stored:
// the token, which is only printed; an invitation, which the browser is started with and which works once,
// as the process list shows it; and a tab's key, which it gets for either.
type door struct {
	host, token string
	end         context.CancelCauseFunc
	idle        time.Duration
	idleTimer   *time.Timer

	mutex     sync.Mutex
	passes    map[digest]*pass
	calmUntil time.Time
}

// digest stands in for a secret, so that the time of a look-up tells nothing of it.
type digest [sha256.Size]byte

func digestOf(secret string) digest { return sha256.Sum256([]byte(secret)) }

type passKind uint8

const (
	tokenPass passKind = iota
	keyPass
	invitation
	spentInvitation
)

type pass struct {
	kind  passKind
	until time.Time // zero if it lasts
}

const (
	invitationLife = time.Minute
	handoverLife   = 10 * time.Second // of a key whose tab has closed, or is reloading
	// calm lets the real browser arrive, and so end the page, before a thief of its invitation can change anything.
	calm = 5 * time.Second
)

var (
	errIdle   = errors.New("the page is idle")
	errStolen = errors.New("the browser's one-time address may have been taken by another program; " +
		"check `shellgate status`, then start again with --no-open")
)

func newDoor(host string, idle time.Duration, end context.CancelCauseFunc) *door {
	d := &door{host: host, end: end, idle: idle, passes: map[digest]*pass{}}
	d.token = d.issue(pass{kind: tokenPass})
	d.idleTimer = time.AfterFunc(idle, func() { end(errIdle) })
	return d
}

func (d *door) address(secret string) string { return "http://" + d.host + "/?token=" + secret }

func (d *door) invite() string {
	return d.issue(pass{kind: invitation, until: time.Now().Add(invitationLife)})
}

// withdraw takes back an invitation that no browser got. So whoever has used it is a thief.
func (d *door) withdraw(secret string) {
	d.with(secret, func(p *pass) bool {
		if p.kind == spentInvitation {
			d.shut()
		}
		delete(d.passes, digestOf(secret))
		return true
	})
}

// shut locks everyone out. The mutex is held.
func (d *door) shut() {
	clear(d.passes)
	d.end(errStolen)
}

func (d *door) issue(p pass) string {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	secret := rand.Text()
	d.passes[digestOf(secret)] = &p
	return secret
}

// with hands over a secret's pass, if it has one that still holds.
func (d *door) with(secret string, use func(*pass) bool) bool {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	p := d.passes[digestOf(secret)]
	return p != nil && (p.until.IsZero() || time.Now().Before(p.until)) && use(p)
}

func (d *door) knows(secret string) bool {
	return d.with(secret, func(p *pass) bool { return p.kind != spentInvitation })
}

func secretOf(r *http.Request) string {
	return strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
}

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

// screen turns away other sites, and names that only resolve to this machine.
func (d *door) screen(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentPolicy)
		header.Set("Cache-Control", "no-store")
		header.Set("Referrer-Policy", "strict-origin")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cross-Origin-Opener-Policy", "same-origin")
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		origin := r.Header.Get("Origin")
		isOwn := origin == "http://"+d.host || origin == "" && r.Method == http.MethodGet
		if r.Host != d.host || !isOwn {
			refuse(w)
			return
		}
		next.ServeHTTP(w, r)
	})
}

func refuse(w http.ResponseWriter) {
	http.Error(w, "Open the address that `shellgate ui` printed.", http.StatusForbidden)
}

// enter gives a tab its key. Only the token can be shown again.
func (d *door) enter(w http.ResponseWriter, r *http.Request) {
	welcome := d.with(secretOf(r), func(p *pass) bool {
		switch p.kind {
		case tokenPass:
		case keyPass:
			delete(d.passes, digestOf(secretOf(r)))
		case invitation:
			*p, d.calmUntil = pass{kind: spentInvitation}, time.Now().Add(calm)
		case spentInvitation:
			d.shut()
			return false
		}
		return true
	})
	if !welcome {
		refuse(w)
		return
	}
	d.idleTimer.Reset(d.idle)
	reply(w, d.issue(pass{kind: keyPass}))
}

// leave lets a key run out. A tab hands it over to its reload through storage, which a browser may write to disk.
func (d *door) leave(w http.ResponseWriter, r *http.Request) {
	isKey := d.with(secretOf(r), func(p *pass) bool {
		if p.kind == keyPass && p.until.IsZero() {
			p.until = time.Now().Add(handoverLife)
		}
		return p.kind == keyPass
	})
	if !isKey {
		refuse(w)
	}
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
		var wait time.Duration
		isKey := func(p *pass) bool {
			wait = time.Until(d.calmUntil)
			return p.kind == keyPass
		}
		if d.with(secretOf(r), isKey) && does == changes {
			time.Sleep(wait)
		}
		if !d.with(secretOf(r), isKey) {
			refuse(w)
			return
		}
		if does != watches {
			d.idleTimer.Reset(d.idle)
		}
		job.ServeHTTP(w, r)
	})
}
