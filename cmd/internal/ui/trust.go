package ui

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"

	"github.com/shellgate/shellgate/allowlist/settings"
	"github.com/shellgate/shellgate/cmd/internal/manage"
	"github.com/shellgate/shellgate/hook"
)

type trustReview struct {
	Changes    []settings.Change `json:"changes"`
	TrustsCode bool              `json:"trustsCode"`
	Seal       string            `json:"seal"` // stands for what was shown, which the agent may change meanwhile
}

func sealOf(review manage.Review) string {
	hash := sha256.New()
	for _, source := range review.Policy.Sources {
		_, _ = fmt.Fprintf(hash, "%q %q\n", source.Path, source.Text) // A hash takes all.
	}
	for _, change := range review.Changes {
		if change.IsRun {
			code, _ := os.ReadFile(change.Path) // What can't be read can't be run.
			_, _ = fmt.Fprintf(hash, "%q %x\n", change.Path, sha256.Sum256(code))
		}
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}

func reviewTrust(g *hook.Guard, _ nothing) (trustReview, error) {
	review, err := manage.ReviewTrust(g)
	if err != nil {
		return trustReview{}, err
	}
	return trustReview{review.Changes, g.Folders.TrustsCode(), sealOf(review)}, nil
}

func giveTrust(g *hook.Guard, shown trustReview) (nothing, error) {
	review, err := manage.ReviewTrust(g)
	switch {
	case err != nil:
		return nothing{}, err
	case sealOf(review) != shown.Seal:
		return nothing{}, errors.New("the policy has changed since it was shown, so nothing was trusted; read it again")
	}
	return nothing{}, g.Folders.Trust(review.Policy)
}

func revokeTrust(g *hook.Guard, _ nothing) (nothing, error) { return nothing{}, g.Folders.Revoke() }
