// Package inline reads one-liners in general languages.
package inline

import "github.com/shellgate/shellgate/parse/internal/lang"

// Python reads Python code.
func Python(string) lang.Report { return lang.Report{} }

// JavaScript reads JavaScript code.
func JavaScript(string) lang.Report { return lang.Report{} }

// Ruby reads Ruby code.
func Ruby(string) lang.Report { return lang.Report{} }

// Perl reads Perl code.
func Perl(string) lang.Report { return lang.Report{} }

// Mongo reads a mongosh script.
func Mongo(string) lang.Report { return lang.Report{} }
