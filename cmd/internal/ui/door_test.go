package ui

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

const (
	testHost = "127.0.0.1:7878"
	testIdle = time.Hour
)

// visitor stands before a door with a job of each reach, none of which does anything.
type visitor struct {
	*door
	ended   context.Context
	handler http.Handler
}

func visit(t *testing.T, test func(*testing.T, visitor)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		ended, end := context.WithCancelCause(t.Context())
		defer end(nil)
		d, mux := newDoor(testHost, testIdle, end), http.NewServeMux()
		mux.HandleFunc("/enter", d.enter)
		mux.HandleFunc("/leave", d.leave)
		for name, does := range map[string]reach{"/watch": watches, "/read": reads, "/change": changes} {
			mux.Handle(name, d.admit(does, http.HandlerFunc(func(http.ResponseWriter, *http.Request) {})))
		}
		test(t, visitor{d, ended, d.screen(mux)})
	})
}

func (v visitor) post(path, secret string) (answer string, admitted bool) {
	r := httptest.NewRequest(http.MethodPost, "http://"+testHost+path, strings.NewReader("{}"))
	r.Header.Set("Origin", "http://"+testHost)
	r.Header.Set("Authorization", "Bearer "+secret)
	w := httptest.NewRecorder()
	v.handler.ServeHTTP(w, r)
	_ = json.Unmarshal(w.Body.Bytes(), &answer) // Only an entry has one.
	return answer, w.Code == http.StatusOK
}

func (v visitor) admits(path, secret string) bool {
	_, admitted := v.post(path, secret)
	return admitted
}

func TestOnlyAKeyDoesAJob(t *testing.T) {
	visit(t, func(t *testing.T, v visitor) {
		key, _ := v.post("/enter", v.token)
		isKey := map[string]bool{key: true, "": false, key + "x": false, v.token: false, v.invite(): false}
		for secret, want := range isKey {
			if v.admits("/change", secret) != want {
				t.Errorf("%q: want %v", secret, want)
			}
		}
	})
}

func TestAKeyThatWasStoredRunsOut(t *testing.T) {
	visit(t, func(t *testing.T, v visitor) {
		first, _ := v.post("/enter", v.token)
		v.post("/leave", first)
		second, reloaded := v.post("/enter", first)
		if !reloaded || v.admits("/read", first) || !v.admits("/read", second) {
			t.Error("a reload does not swap the key")
		}
		v.post("/leave", second)
		time.Sleep(handoverLife)
		if v.admits("/enter", second) {
			t.Error("the key of a closed tab lasts")
		}
	})
}

func TestAStolenInvitationChangesNothing(t *testing.T) {
	visit(t, func(t *testing.T, v visitor) {
		invitation := v.invite()
		thief, entered := v.post("/enter", invitation)
		time.AfterFunc(calm/2, func() { v.post("/enter", invitation) })
		if !entered || v.admits("/change", thief) || !errors.Is(context.Cause(v.ended), errStolen) {
			t.Errorf("entered: %v; the end: %v", entered, context.Cause(v.ended))
		}
	})
}

func TestAnInvitationThatNoBrowserGotIsWorthless(t *testing.T) {
	visit(t, func(t *testing.T, v visitor) {
		unused, stolen := v.invite(), v.invite()
		v.withdraw(unused)
		if v.admits("/enter", unused) || v.ended.Err() != nil {
			t.Error("it lets in, or has ended the page")
		}
		thief, _ := v.post("/enter", stolen)
		v.withdraw(stolen)
		if v.admits("/read", thief) || v.ended.Err() == nil {
			t.Error("its thief stays in")
		}
	})
}

func TestAnInvitationRunsOut(t *testing.T) {
	visit(t, func(t *testing.T, v visitor) {
		invitation := v.invite()
		time.Sleep(invitationLife)
		if v.admits("/enter", invitation) {
			t.Error("it still lets in")
		}
	})
}

func TestOnlyAPersonKeepsThePageAlive(t *testing.T) {
	visit(t, func(t *testing.T, v visitor) {
		key, _ := v.post("/enter", v.token)
		time.Sleep(testIdle - time.Second)
		v.post("/read", key)
		time.Sleep(testIdle - time.Second)
		if v.ended.Err() != nil {
			t.Fatal("it ended while in use")
		}
		v.post("/watch", key)
		v.post("/read", "a guess")
		time.Sleep(2 * time.Second)
		if !errors.Is(context.Cause(v.ended), errIdle) {
			t.Error("it did not end")
		}
	})
}
