package ui

import (
	"context"
	"encoding/json"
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
	printed *[]string // the addresses
	handler http.Handler
}

func visit(t *testing.T, test func(*testing.T, visitor)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		ended, end := context.WithCancel(t.Context())
		defer end()
		var printed []string
		announce := func(address string) { printed = append(printed, address) }
		d, mux := newDoor(testHost, testIdle, end, announce), http.NewServeMux()
		announce(d.newAddress(tokenPass))
		mux.HandleFunc("/enter", d.enter)
		mux.HandleFunc("/leave", d.leave)
		for name, does := range map[string]reach{"/watch": watches, "/read": reads, "/change": changes} {
			mux.Handle(name, d.admit(does, http.HandlerFunc(func(http.ResponseWriter, *http.Request) {})))
		}
		test(t, visitor{d, ended, &printed, d.screen(mux)})
	})
}

// token is the last that was printed.
func (v visitor) token() string {
	_, token, _ := strings.Cut((*v.printed)[len(*v.printed)-1], "token=")
	return token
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
		key, _ := v.post("/enter", v.token())
		isKey := map[string]bool{key: true, "": false, key + "x": false, v.token(): false}
		for secret, want := range isKey {
			if v.admits("/change", secret) != want {
				t.Errorf("%q: want %v", secret, want)
			}
		}
	})
}

func TestAKeyThatWasStoredRunsOut(t *testing.T) {
	visit(t, func(t *testing.T, v visitor) {
		first, _ := v.post("/enter", v.token())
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

func TestATokenFromTheProcessListChangesNothing(t *testing.T) {
	visit(t, func(t *testing.T, v visitor) {
		token := v.token()
		first, _ := v.post("/enter", token)
		thief, entered := v.post("/enter", first)
		time.AfterFunc(calm/2, func() { v.post("/enter", token) })
		if !entered || v.admits("/change", thief) || v.admits("/read", thief) {
			t.Errorf("its thief stays in; entered: %v", entered)
		}
		if !v.admits("/enter", v.token()) {
			t.Error("the next token does not let the user in")
		}
	})
}

func TestATokenFromTheHistoryIsWorthless(t *testing.T) {
	visit(t, func(t *testing.T, v visitor) {
		token := v.token()
		key, _ := v.post("/enter", token)
		time.Sleep(calm)
		if v.admits("/enter", token) || !v.admits("/change", key) {
			t.Error("it lets in again, or has locked the user's tab")
		}
	})
}

func TestALastingTokenOpensManyTabs(t *testing.T) {
	visit(t, func(t *testing.T, v visitor) {
		v.announce(v.newAddress(lastingToken))
		first, _ := v.post("/enter", v.token())
		second, _ := v.post("/enter", v.token())
		if !v.admits("/change", first) || !v.admits("/change", second) || v.admits("/read", v.token()) {
			t.Error("a tab is locked, or the token itself does a job")
		}
	})
}

func TestOnlyAPersonKeepsThePageAlive(t *testing.T) {
	visit(t, func(t *testing.T, v visitor) {
		key, _ := v.post("/enter", v.token())
		time.Sleep(testIdle - time.Second)
		v.post("/read", key)
		time.Sleep(testIdle - time.Second)
		if v.ended.Err() != nil {
			t.Fatal("it ended while in use")
		}
		v.post("/watch", key)
		v.post("/read", "a guess")
		time.Sleep(2 * time.Second)
		if v.ended.Err() == nil {
			t.Error("it did not end")
		}
	})
}
