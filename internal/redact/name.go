// Package redact recognises credentials, by a variable's name or by their shape.
package redact

import "strings"

// SecretName reports whether a variable of that name usually holds a credential.
func SecretName(name string) bool {
	name = strings.ToUpper(name)
	for _, suffix := range [...]string{"_KEY", "TOKEN", "SECRET", "PASSWORD"} {
		if strings.HasSuffix(name, suffix) {
			return true
		}
	}
	return false
}
