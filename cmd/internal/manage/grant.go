package manage

import (
	"errors"
	"fmt"
	"time"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/hook"
	"github.com/shellgate/shellgate/hook/audit"
	"github.com/shellgate/shellgate/hook/grant"
)

// ErrUnlogged says that a grant holds, but left no trace.
var ErrUnlogged = errors.New("the grant holds, but could not be logged")

// Grant lets a refused call through once, within the given time.
func Grant(g *hook.Guard, refusal audit.Record, life time.Duration) (grant.Grant, error) {
	now := time.Now()
	leave, err := grant.For(refusal, now.Add(life).Truncate(time.Millisecond))
	if err != nil {
		return leave, fmt.Errorf("%s can't be granted: %w", policy.Printable(string(refusal.ID)), err)
	}
	if err := grant.In(g.Folders.State).Issue(leave, now); err != nil {
		return leave, err
	}
	if err := audit.In(g.Folders.State).Append(audit.GrantOf(refusal, leave.Until)); err != nil {
		return leave, fmt.Errorf("%w: %w", ErrUnlogged, err)
	}
	return leave, nil
}
