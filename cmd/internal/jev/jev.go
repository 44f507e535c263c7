// Package jev puts the guard's questions to TypeSafe's Jev. It is the only code
// that calls another machine, and only cmd/shellgate-judge links it.
package jev

import (
	"bytes"
	"cmp"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/shellgate/shellgate/hook/judge/protocol"
)

const (
	defaultURL  = "https://api.typesafe.ai"
	maxResponse = 1 << 20
	// pause comes before another attempt, where the service names no time.
	pause = 100 * time.Millisecond
	// probability is Jev's type of question whose answer is the probability of yes.
	probability = "noul"
)

type query struct {
	Model     string              `json:"model"`
	State     json.RawMessage     `json:"state"`
	Questions map[string]question `json:"questions"`
}

type question struct {
	Type         string `json:"type"`
	Instructions string `json:"instructions"`
}

// Answer serves one request of the guard.
func Answer(request protocol.Request, getenv func(string) string) protocol.Response {
	s, err := serviceOf(request, getenv)
	if err != nil {
		return protocol.Response{Error: err.Error(), NeedsUser: true}
	}
	if len(request.Questions) == 0 {
		return protocol.Response{}
	}
	q := query{Model: request.Model, State: request.State, Questions: map[string]question{}}
	for id, text := range request.Questions {
		q.Questions[id] = question{probability, text}
	}
	body, err := protocol.Marshal(q)
	if err != nil {
		return protocol.Response{Error: err.Error()}
	}
	deadline := time.Now().Add(time.Duration(request.DeadlineMs) * time.Millisecond)
	ctx, cancel := context.WithDeadline(context.Background(), deadline)
	defer cancel()
	for attempt := 1; ; attempt++ {
		response, mayPass := s.post(ctx, body)
		wait := max(time.Duration(response.RetryAfterMs)*time.Millisecond, pause)
		if !mayPass || attempt >= request.Attempts || wait+pause > time.Until(deadline) {
			return response
		}
		time.Sleep(wait)
	}
}

// service is where questions go, and the key that goes with them.
type service struct{ endpoint, key string }

func serviceOf(request protocol.Request, getenv func(string) string) (service, error) {
	if request.Version != protocol.Version {
		return service{}, fmt.Errorf(
			"shellgate-judge speaks version %d of the protocol, not %d; install it from the guard's release",
			protocol.Version, request.Version)
	}
	key := strings.TrimSpace(getenv("TYPESAFE_API_KEY"))
	if key == "" {
		return service{}, errors.New("TYPESAFE_API_KEY is not set")
	}
	if strings.ContainsFunc(key, func(c rune) bool { return c <= ' ' || c > '~' }) {
		return service{}, errors.New("TYPESAFE_API_KEY holds a space or a character that no key has")
	}
	base, err := url.Parse(cmp.Or(request.URL, strings.TrimSpace(getenv("TYPESAFE_BASE_URL")), defaultURL))
	if err != nil || !isPrivateRoute(base) {
		return service{}, errors.New(
			"the judge's address (`url` or TYPESAFE_BASE_URL) " +
				"must start with https://, or with http:// on this machine")
	}
	return service{base.JoinPath("v1", "systemone").String(), key}, nil
}

// isPrivateRoute reports whether nobody on the way could read what is sent to the address.
func isPrivateRoute(address *url.URL) bool {
	isEncrypted := address.Scheme == "https" && address.Host != ""
	staysHere := address.Scheme == "http" && isLoopback(address.Hostname())
	return isEncrypted || staysHere
}

func isLoopback(host string) bool {
	address, err := netip.ParseAddr(host)
	return host == "localhost" || err == nil && address.IsLoopback()
}

// post makes one request, and reports whether it met a failure that may pass.
// An error's body is never passed on, as it may quote the evidence, and errors are logged.
func (s service) post(ctx context.Context, body []byte) (response protocol.Response, mayPass bool) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, s.endpoint, bytes.NewReader(body))
	if err != nil {
		return protocol.Response{Error: err.Error()}, false
	}
	request.Header.Set("Authorization", "Bearer "+s.key)
	request.Header.Set("Content-Type", "application/json")
	// A redirect would take the evidence to an address that the user did not choose.
	client := http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	reply, err := client.Do(request)
	if errors.Is(err, context.DeadlineExceeded) {
		return protocol.Response{Error: "the service timed out"}, false
	} else if err != nil {
		return protocol.Response{Error: "the service can't be reached: " + errors.Unwrap(err).Error()}, wasDropped(err)
	}
	defer reply.Body.Close()
	if reply.StatusCode != http.StatusOK {
		return refusal(reply)
	}
	answers, err := io.ReadAll(io.LimitReader(reply.Body, maxResponse))
	if err != nil {
		return protocol.Response{Error: "the service's answer is cut short"}, ctx.Err() == nil
	}
	return readAnswers(answers), false
}

// wasDropped tells a connection that broke from one that could not be made, which a second try would not mend.
func wasDropped(err error) bool {
	_, isUntrusted := errors.AsType[*tls.CertificateVerificationError](err)
	failure, isNetwork := errors.AsType[*net.OpError](err)
	neverConnected := isNetwork && failure.Op == "dial"
	return !isUntrusted && !neverConnected
}

func refusal(reply *http.Response) (response protocol.Response, mayPass bool) {
	cause := "the service gave no answer"
	switch code := reply.StatusCode; {
	case code == http.StatusUnauthorized:
		cause, response.NeedsUser = "the service does not accept TYPESAFE_API_KEY", true
	case code == http.StatusForbidden:
		cause, response.NeedsUser = "the service does not let TYPESAFE_API_KEY use this model", true
	case code == http.StatusUnprocessableEntity:
		cause = "the service rejected the request; check `model` and the rule's question"
	case code == http.StatusRequestTimeout:
		cause, mayPass = "the service gave up waiting for the request", true
	case code == http.StatusTooManyRequests:
		cause, mayPass = "the service limits the rate of requests", true
	case code >= http.StatusInternalServerError:
		cause, mayPass = "the service failed", true
	}
	if mayPass {
		response.RetryAfterMs = retryAfter(reply.Header).Milliseconds()
	}
	response.Error = fmt.Sprintf("%s (HTTP %d)", cause, reply.StatusCode)
	return response, mayPass
}

// retryAfter prefers the finer of the two headers. The standard one holds seconds or a date.
func retryAfter(headers http.Header) time.Duration {
	if ms, err := strconv.ParseFloat(headers.Get("Retry-After-Ms"), 64); err == nil && ms >= 0 {
		return time.Duration(math.Ceil(min(ms, math.MaxUint32))) * time.Millisecond
	}
	header := headers.Get("Retry-After")
	if seconds, err := strconv.ParseUint(header, 10, 32); err == nil {
		return time.Duration(seconds) * time.Second
	}
	if date, err := http.ParseTime(header); err == nil {
		return max(0, time.Until(date))
	}
	return 0
}

// readAnswers leaves out an answer of the wrong shape, so that it does not spoil the others.
// The guard checks the range.
func readAnswers(body []byte) protocol.Response {
	var reply struct {
		Model   string                     `json:"model"`
		Answers map[string]json.RawMessage `json:"answers"`
	}
	if json.Unmarshal(body, &reply) != nil {
		return protocol.Response{Error: "the service's answer is cut short or is not the JSON expected"}
	}
	response := protocol.Response{Model: reply.Model, Answers: map[string]*float64{}}
	for id, text := range reply.Answers {
		var answer struct {
			Type string   `json:"type"`
			Yes  *float64 `json:"noul"`
		}
		if json.Unmarshal(text, &answer) == nil && answer.Type == probability && answer.Yes != nil {
			response.Answers[id] = answer.Yes
		}
	}
	return response
}
