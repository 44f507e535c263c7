package machine

import (
	"path/filepath"
	"unsafe"

	"golang.org/x/sys/windows"
)

// OnlyAdminsCanChange reports whether no ordinary user can change a file, or a folder from there up to the given one.
// Anyone may make a folder in ProgramData, and add files to one that keeps the rights it inherits.
func OnlyAdminsCanChange(folder, file string) bool {
	folder = filepath.Clean(folder)
	for name := filepath.Clean(file); len(name) >= len(folder); name = filepath.Dir(name) {
		if !isAdminsOnly(name) {
			return false
		}
	}
	return true
}

// fileDeleteChild is the right to remove what is in a folder.
const fileDeleteChild = 0x40

const changeRights = windows.FILE_WRITE_DATA | windows.FILE_APPEND_DATA | fileDeleteChild | windows.DELETE |
	windows.WRITE_DAC | windows.WRITE_OWNER | windows.GENERIC_WRITE | windows.GENERIC_ALL

func isAdminsOnly(name string) bool {
	const wanted = windows.OWNER_SECURITY_INFORMATION | windows.DACL_SECURITY_INFORMATION
	descriptor, err := windows.GetNamedSecurityInfo(name, windows.SE_FILE_OBJECT, wanted)
	if err != nil {
		return false
	}
	owner, _, err := descriptor.Owner()
	if err != nil || owner == nil || !isAdmin(owner) {
		return false // An owner can give itself any right.
	}
	entries, _, err := descriptor.DACL()
	if err != nil || entries == nil {
		return false // With no list, everyone may do everything.
	}
	for i := range uint32(entries.AceCount) {
		var entry *windows.ACCESS_ALLOWED_ACE
		if windows.GetAce(entries, i, &entry) != nil || letsOthersChange(entry) {
			return false
		}
	}
	return true
}

func letsOthersChange(entry *windows.ACCESS_ALLOWED_ACE) bool {
	isForChildren := entry.Header.AceFlags&windows.INHERIT_ONLY_ACE != 0
	if isForChildren || entry.Header.AceType == windows.ACCESS_DENIED_ACE_TYPE || entry.Mask&changeRights == 0 {
		return false
	}
	// Other kinds of entry keep their holder elsewhere.
	isPlain := entry.Header.AceType == windows.ACCESS_ALLOWED_ACE_TYPE
	return !isPlain || !isAdmin((*windows.SID)(unsafe.Pointer(&entry.SidStart)))
}

func isAdmin(sid *windows.SID) bool {
	return sid.IsWellKnown(windows.WinBuiltinAdministratorsSid) || sid.IsWellKnown(windows.WinLocalSystemSid)
}
