// Package published checks the catalogue against what the programs' makers and others have published about them.
// Its tests need the tag "oracle", and install each description into .cache.
package published
