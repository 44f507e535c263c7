package decision

import "github.com/shellgate/shellgate/allowlist/policy"

// Standing is whether a gate is closed now, and why.
type Standing struct {
	Gate   *policy.Gate
	Mode   policy.Mode
	Closed bool
	Why    string
}
