package jev

import (
	"cmp"
	"encoding/json"
	"net/http"
	"strings"
	"testing"
	"time"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/shellgate/shellgate/hook/judge/protocol"
	"github.com/shellgate/shellgate/spec/jevtest"
)

func environment(key, address string) func(string) string {
	return func(name string) string {
		return map[string]string{"TYPESAFE_API_KEY": key, "TYPESAFE_BASE_URL": address}[name]
	}
}

func sample() protocol.Request {
	return protocol.Request{
		Version: protocol.Version, Model: "jev-1.13.0", DeadlineMs: 20_000, Attempts: 2,
		State: json.RawMessage(`{"text":"a <b>"}`), Questions: map[string]string{"q": "Is it so?"},
	}
}

func TestTheRequestFollowsTheContract(t *testing.T) {
	service := jevtest.Start(t, jevtest.Says(0.98))
	got := Answer(sample(), environment(jevtest.Key+"\r\n", service.URL+"/"))
	answered := protocol.Response{Model: "jev-1.13.0", Answers: map[string]*float64{"q": new(0.98)}}
	if diff := gocmp.Diff(answered, got); diff != "" {
		t.Error(diff)
	}
	const want = `{"model":"jev-1.13.0","state":{"text":"a <b>"},` +
		`"questions":{"q":{"type":"noul","instructions":"Is it so?"}}}`
	if sent := service.Requests(); len(sent) != 1 || sent[0].Body != want {
		t.Errorf("sent %v", sent)
	}
}

// waitMs limits the rate, with both headers that say for how long.
func waitMs(milliseconds, seconds string) jevtest.Responder {
	return func(w http.ResponseWriter, r jevtest.Request) {
		w.Header().Set("Retry-After-Ms", milliseconds)
		jevtest.Sends(429, "", seconds)(w, r)
	}
}

// drops breaks the connection once it has sent the start of an answer, if there is one.
func drops(start string) jevtest.Responder {
	return func(w http.ResponseWriter, r jevtest.Request) {
		if start != "" {
			jevtest.Sends(200, start, "")(w, r)
			_ = http.NewResponseController(w).Flush()
		}
		panic(http.ErrAbortHandler)
	}
}

func TestFailures(t *testing.T) {
	answer := func(text string) jevtest.Responder { return jevtest.Sends(200, `{"answers": {"q": `+text+`}}`, "") }
	for name, test := range map[string]struct {
		respond            jevtest.Responder
		key, cause         string
		attempts, requests int
		needsUser, answers bool
		pause              time.Duration
	}{
		"401": {
			respond: jevtest.Says(1), key: "another-key", cause: "HTTP 401", requests: 1, needsUser: true,
		},
		"403": {
			respond: jevtest.Sends(403, "private", ""), cause: "HTTP 403", requests: 1, needsUser: true,
		},
		"422": {respond: jevtest.Sends(422, "private", ""), cause: "HTTP 422", requests: 1},
		"429 that passes": {
			respond: jevtest.First(jevtest.Sends(429, "", "0"), jevtest.Says(1)), requests: 2, answers: true,
		},
		"429 for too long": {respond: jevtest.Sends(429, "", "60"), cause: "HTTP 429", requests: 1, pause: time.Minute},
		"429 with a date": {
			respond: jevtest.Sends(429, "", time.Now().Add(2*time.Hour).UTC().Format(http.TimeFormat)),
			cause:   "HTTP 429", requests: 1, pause: time.Hour,
		},
		"429 in milliseconds": {respond: waitMs("10.5", "60"), cause: "HTTP 429", requests: 2},
		"too many milliseconds": {
			respond: waitMs("90000", "0"), cause: "HTTP 429", requests: 1, pause: 90 * time.Second,
		},
		"no milliseconds": {respond: waitMs("NaN", "60"), cause: "HTTP 429", requests: 1, pause: time.Minute},
		"408 that passes": {
			respond: jevtest.First(jevtest.Sends(408, "", ""), jevtest.Says(1)), requests: 2, answers: true,
		},
		"dropped once": {respond: jevtest.First(drops(""), jevtest.Says(1)), requests: 2, answers: true},
		"dropped half way": {
			respond: jevtest.First(drops(`{"answers"`), jevtest.Says(1)), requests: 2, answers: true,
		},
		"dropped each time": {respond: drops(""), cause: "can't be reached", requests: 2},
		"500 that passes": {
			respond: jevtest.First(jevtest.Sends(500, "", ""), jevtest.Says(1)), requests: 2, answers: true,
		},
		"503 that lasts":    {respond: jevtest.Sends(503, "private", "soon"), cause: "HTTP 503", requests: 2},
		"no retry is left":  {respond: jevtest.Sends(500, "", ""), cause: "HTTP 500", attempts: 1, requests: 1},
		"not JSON":          {respond: jevtest.Sends(200, "<html>private", ""), cause: "not the JSON", requests: 1},
		"no answers":        {respond: jevtest.Sends(200, "{}", ""), requests: 1},
		"null":              {respond: answer(`{"type": "noul", "noul": null}`), requests: 1},
		"text for a number": {respond: answer(`{"type": "noul", "noul": "0.9"}`), requests: 1},
		"another type":      {respond: answer(`{"type": "choice", "noul": 0.9}`), requests: 1},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			service, request := jevtest.Start(t, test.respond), sample()
			request.Attempts = cmp.Or(test.attempts, request.Attempts)
			got := Answer(request, environment(cmp.Or(test.key, jevtest.Key), service.URL))
			namesCause := strings.Contains(got.Error, test.cause) && (got.Error == "") == (test.cause == "")
			isRight := got.NeedsUser == test.needsUser && (len(got.Answers) > 0) == test.answers
			waits := got.RetryAfterMs >= test.pause.Milliseconds()
			if strings.Contains(got.Error, "private") {
				t.Errorf("the service's words are passed on: %+v", got)
			} else if !namesCause || !isRight || !waits {
				t.Errorf("got %+v", got)
			}
			if n := len(service.Requests()); n != test.requests {
				t.Errorf("%d requests, want %d", n, test.requests)
			}
		})
	}
}

func TestRetryAfterIsWaitedFor(t *testing.T) {
	t.Parallel()
	service, start := jevtest.Start(t, jevtest.First(jevtest.Sends(429, "", "1"), jevtest.Says(1))), time.Now()
	got := Answer(sample(), environment(jevtest.Key, service.URL))
	if got.Answers["q"] == nil || time.Since(start) < time.Second {
		t.Errorf("got %+v after %v", got, time.Since(start))
	}
}

func TestASilentServiceTimesOut(t *testing.T) {
	service, request := jevtest.Start(t, jevtest.Hangs(t)), sample()
	request.DeadlineMs = 200
	if got := Answer(request, environment(jevtest.Key, service.URL)); !strings.Contains(got.Error, "timed out") {
		t.Errorf("got %+v", got)
	}
}

func TestNoRedirectIsFollowed(t *testing.T) {
	other := jevtest.Start(t, jevtest.Says(1))
	service := jevtest.Start(t, func(w http.ResponseWriter, _ jevtest.Request) {
		w.Header().Set("Location", other.URL+"/v1/systemone")
		w.WriteHeader(http.StatusTemporaryRedirect)
	})
	got := Answer(sample(), environment(jevtest.Key, service.URL))
	if !strings.Contains(got.Error, "HTTP 307") || len(other.Requests()) > 0 {
		t.Errorf("got %+v, and the other address got %v", got, other.Requests())
	}
}

func TestReadinessSendsNothing(t *testing.T) {
	service := jevtest.Start(t, jevtest.Says(1))
	for key, want := range map[string]string{jevtest.Key: "", " ": "TYPESAFE_API_KEY is not set"} {
		got := Answer(protocol.Request{Version: protocol.Version}, environment(key, service.URL))
		if got.Error != want || len(service.Requests()) > 0 {
			t.Errorf("with the key %q: got %+v", key, got)
		}
	}
}

// TestAddress only works the address out, and connects to none.
func TestAddress(t *testing.T) {
	for _, test := range []struct{ setting, variable, want string }{
		{"", "", "https://api.typesafe.ai/v1/systemone"},
		{"", "https://proxy.example/jev/", "https://proxy.example/jev/v1/systemone"},
		{"http://localhost:8", "https://proxy.example", "http://localhost:8/v1/systemone"},
		{"", "http://[::1]:8", "http://[::1]:8/v1/systemone"},
		{"", "http://proxy.example", ""},
		{"", "proxy.example", ""},
		{"file:///etc", "", ""},
	} {
		request := protocol.Request{Version: protocol.Version, URL: test.setting}
		s, err := serviceOf(request, environment(jevtest.Key, test.variable))
		if s.endpoint != test.want || (err != nil) != (test.want == "") {
			t.Errorf("%+v: got %q, %v", test, s.endpoint, err)
		}
	}
}
