// Package jevtest is a stand-in for TypeSafe's service on loopback. It refuses what the contract does not allow.
package jevtest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode/utf8"
)

// Key is the only key that the service accepts.
const Key = "key-for-the-mock"

// Request is what the service was sent.
type Request struct {
	Model     string          `json:"model"`
	State     json.RawMessage `json:"state"`
	Questions map[string]struct {
		Type         string `json:"type"`
		Instructions string `json:"instructions"`
	} `json:"questions"`

	Body   string `json:"-"`
	Number int    `json:"-"` // the first is 1
}

// Responder answers a request that keeps to the contract.
type Responder func(http.ResponseWriter, Request)

// Service records the requests that reach it.
type Service struct {
	URL string

	mutex    sync.Mutex
	requests []Request
}

// Start serves until the test ends.
func Start(t testing.TB, respond Responder) *Service {
	s := &Service{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		request, err := s.receive(r)
		switch {
		case err != nil:
			t.Errorf("the service got a request against its contract: %v", err)
			w.WriteHeader(http.StatusUnprocessableEntity)
		case r.Header.Get("Authorization") != "Bearer "+Key:
			w.WriteHeader(http.StatusUnauthorized)
		default:
			respond(w, request)
		}
	}))
	t.Cleanup(server.Close)
	s.URL = server.URL
	return s
}

func (s *Service) receive(r *http.Request) (request Request, err error) {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return request, err
	}
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(&request)
	s.mutex.Lock()
	defer s.mutex.Unlock()
	request.Body, request.Number = string(body), len(s.requests)+1
	s.requests = append(s.requests, request)
	isJSON := r.Header.Get("Content-Type") == "application/json"
	isExpectedCall := r.Method == http.MethodPost && r.URL.Path == "/v1/systemone" && isJSON
	switch {
	case err != nil:
		return request, err
	case !isExpectedCall:
		return request, fmt.Errorf("%s %s of %q", r.Method, r.URL, r.Header.Get("Content-Type"))
	case utf8.RuneCount(body) > 80_000:
		return request, fmt.Errorf("%d characters", utf8.RuneCount(body))
	case request.Model == "" || len(request.State) == 0 || len(request.Questions) == 0:
		return request, fmt.Errorf("a part is missing from %s", body)
	}
	for id, question := range request.Questions {
		if question.Type != "noul" || question.Instructions == "" {
			return request, fmt.Errorf("the question %s is %+v", id, question)
		}
	}
	return request, nil
}

// Requests lists those that have arrived.
func (s *Service) Requests() []Request {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.Clone(s.requests)
}

// Says gives every question one probability.
func Says(yes float64) Responder {
	return func(w http.ResponseWriter, r Request) {
		var answers []string
		for id := range r.Questions {
			answers = append(answers, fmt.Sprintf(`%q: {"type": "noul", "noul": %g}`, id, yes))
		}
		fmt.Fprintf(w, `{"model": %q, "answers": {%s}, "usage": {"input_tokens": 1}}`,
			r.Model, strings.Join(answers, ", "))
	}
}

// Finds says yes to a state that holds a text, and no to any other.
func Finds(text string) Responder {
	return func(w http.ResponseWriter, r Request) {
		if bytes.Contains(r.State, []byte(text)) {
			Says(0.98)(w, r)
		} else {
			Says(0.02)(w, r)
		}
	}
}

// Sends answers with a status, a body, and a Retry-After if one is given.
func Sends(status int, body, retryAfter string) Responder {
	return func(w http.ResponseWriter, _ Request) {
		if retryAfter != "" {
			w.Header().Set("Retry-After", retryAfter)
		}
		w.WriteHeader(status)
		fmt.Fprint(w, body)
	}
}

// First answers the first request in one way, and the others in another.
func First(first, others Responder) Responder {
	return func(w http.ResponseWriter, r Request) {
		if r.Number == 1 {
			first(w, r)
		} else {
			others(w, r)
		}
	}
}

// Hangs answers nothing until the test ends.
func Hangs(t testing.TB) Responder {
	return func(http.ResponseWriter, Request) { <-t.Context().Done() }
}
