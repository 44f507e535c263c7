// Package schema holds the JSON Schema of a policy file, for editors.
// It is generated from the types of the package policy, and testdata/descriptions.toml.
package schema

import _ "embed"

//go:generate go test -run TestSchemaIsCurrent -update

// JSON is the schema.
//
//go:embed policy.schema.json
var JSON string

// ProgramJSON is the schema of a file in programs/.
//
//go:embed program.schema.json
var ProgramJSON string
