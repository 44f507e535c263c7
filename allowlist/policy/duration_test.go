package policy_test

import (
	"testing"
	"time"

	"github.com/shellgate/shellgate/allowlist/policy"
)

func TestDurations(t *testing.T) {
	const refused, day = 0, 24 * time.Hour
	for text, want := range map[string]time.Duration{
		"90s": 90 * time.Second, "1h30m": 90 * time.Minute, "250ms": 250 * time.Millisecond,
		"14d": 14 * day, "1.5d": 36 * time.Hour, "1d12h": 36 * time.Hour,
		"": refused, "5": refused, "0s": refused, "0d": refused, "-1d": refused, "-5s": refused, "1d-5h": refused,
		"d": refused, "1d1d": refused, "2 days": refused, "NaNd": refused, "999999d": refused,
	} {
		var got policy.Duration
		if err := got.UnmarshalText([]byte(text)); time.Duration(got) != want || (err != nil) != (want == refused) {
			t.Errorf("%q: got %v, %v", text, time.Duration(got), err)
		}
	}
}
