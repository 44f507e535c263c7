//go:build !unix

package restore

import "errors"

func makeFIFO(string) error { return errors.ErrUnsupported }
