package model

import (
	"fmt"
	"slices"
)

// Verdict is an answer to a tool call. A larger one is stricter, so max picks
// the one that decides. The zero value says nothing and never grants.
type Verdict uint8

// The verdicts, from mildest to strictest.
const (
	NoVerdict Verdict = iota // nothing was judged
	Allow                    // run with no prompt
	Pass                     // the client's own permission flow decides
	Ask                      // a person must agree
	Deny                     // refused
)

var names = [...]string{NoVerdict: "", Allow: "allow", Pass: "pass", Ask: "ask", Deny: "deny"}

func (v Verdict) String() string { return names[v] }

// Stops reports whether the call is held back.
func (v Verdict) Stops() bool { return v >= Ask }

// MarshalText gives the verdict's name.
func (v Verdict) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalText reads a verdict's name.
func (v *Verdict) UnmarshalText(text []byte) error {
	i := slices.Index(names[:], string(text))
	if i < 0 {
		return fmt.Errorf("%q is no verdict: use allow, pass, ask or deny", text)
	}
	*v = Verdict(i)
	return nil
}
