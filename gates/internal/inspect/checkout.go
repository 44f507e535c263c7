package inspect

import (
	"fmt"
	"strings"

	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/repository"
	"github.com/shellgate/shellgate/permissions/decision"
)

// Checkout reports a checkout's branch, its uncommitted work, and the other conversations that are active in it.
func Checkout(m model.Machine, root string, others []string) string {
	branch := "has a detached HEAD"
	if name := repository.Branch(m, root); name != "" {
		branch = "is on the branch " + decision.Excerpt(name)
	}
	work := "and git did not say whether it is clean"
	if status, err := repository.ReadStatus(m, root, "--untracked-files=normal"); err == nil && len(status.Files) == 0 {
		work = "and is clean"
	} else if err == nil {
		work = fmt.Sprintf("and is dirty (uncommitted paths: %d)", len(status.Files))
	}
	company := "No other conversation is active in it."
	if len(others) > 0 {
		company = "Other conversations are active in it: " + strings.Join(others, ", ") + "."
	}
	return fmt.Sprintf("%s %s, %s. %s", root, branch, work, company)
}
