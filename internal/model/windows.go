package model

import "strings"

// The folders that stand for the places on Windows that are on no drive.
const (
	Shares   = "/UNC/"
	Registry = "/Registry/"
)

// SharePath spells a path that began with two slashes, which are left off.
func SharePath(name string) string {
	server, rest, _ := strings.Cut(name, "/")
	share, below, _ := strings.Cut(rest, "/")
	switch {
	case server != "?" && server != ".":
		isWholeDrive := len(share) == len("C$") && share[1] == '$'
		isThisMachine := strings.EqualFold(server, "localhost") || server == "127.0.0.1"
		if isWholeDrive && isThisMachine {
			return share[:1] + ":/" + below
		}
		return Shares + name
	case strings.EqualFold(share, "UNC"):
		return Shares + below
	case HasDrive(rest) && (server == "?" || len(rest) > len("C:")):
		return rest
	}
	return "/dev/disk/" + rest
}

// RegistryPath spells a registry key, with the short name of its hive.
func RegistryPath(key string) string {
	hive, rest, _ := strings.Cut(strings.ReplaceAll(key, `\`, "/"), "/")
	switch hive = strings.ToUpper(hive); hive {
	case "HKEY_LOCAL_MACHINE":
		hive = "HKLM"
	case "HKEY_CURRENT_USER":
		hive = "HKCU"
	}
	return Registry + hive + "/" + strings.ToLower(rest)
}
