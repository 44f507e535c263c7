package suggest

import (
	"fmt"

	"github.com/shellgate/shellgate/allowlist/validate"

	"github.com/shellgate/shellgate/allowlist/policy"
)

func withAllowed(source policy.Source, entries []string) (string, error) {
	if _, problems := validate.File(source); len(problems) > 0 {
		return "", fmt.Errorf("mend the policy first: %s", problems[0])
	}
	return policy.WithAllowed(source.Text, entries)
}
