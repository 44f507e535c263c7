package manage

import (
	"flag"
	"time"

	"github.com/shellgate/shellgate/allowlist/policy"
)

// PageOptions are the flags of `shellgate ui`, and of the program that it starts.
type PageOptions struct {
	Port   uint
	NoOpen bool
	Idle   policy.Duration
}

// Declare adds them to a set of flags.
func (o *PageOptions) Declare(flags *flag.FlagSet) {
	o.Idle = policy.Duration(30 * time.Minute)
	flags.UintVar(&o.Port, "port", 0, "listen on the port `N` of 127.0.0.1; by default on a free one")
	flags.BoolVar(&o.NoOpen, "no-open", false, "start no browser, and print an address that works more than once")
	DurationFlag(flags, &o.Idle, "idle", "end after this `DURATION` without use; 30m by default")
}

// DurationFlag declares a flag that takes a length of time, spelled as in a policy.
func DurationFlag(flags *flag.FlagSet, span *policy.Duration, name, usage string) {
	flags.Func(name, usage, func(text string) error { return span.UnmarshalText([]byte(text)) })
}
