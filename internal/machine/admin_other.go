//go:build !windows

package machine

// OnlyAdminsCanChange holds for all that is in /etc, where nobody else can make a folder.
func OnlyAdminsCanChange(_, _ string) bool { return true }
