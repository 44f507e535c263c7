// Code generated from the TOML files by go generate. DO NOT EDIT.

package decoded

import (
	"github.com/shellgate/shellgate/internal/grammar"
)

// aliasNamed is the index of the catalogue's aliases.
func aliasNamed(key string) (none grammar.Alias) {
	switch key {
	case "-":
		return grammar.Alias{Of: "noglob"}
	case "7za":
		return grammar.Alias{Of: "7z"}
	case "7zr":
		return grammar.Alias{Of: "7z"}
	case "7zz":
		return grammar.Alias{Of: "7z"}
	case "[":
		return grammar.Alias{Of: "test"}
	case "applesingle":
		return grammar.Alias{Of: "binhex"}
	case "aptitude":
		return grammar.Alias{Of: "apt-get"}
	case "as":
		return grammar.Alias{Of: "ld"}
	case "ash":
		return grammar.Alias{Of: "sh"}
	case "atop":
		return grammar.Alias{Of: "htop"}
	case "atq":
		return grammar.Alias{Of: "at", Prefix: "-l"}
	case "autossh":
		return grammar.Alias{Of: "ssh"}
	case "ava":
		return grammar.Alias{Of: "mocha"}
	case "aws-cdk":
		return grammar.Alias{Of: "cdk"}
	case "awslocal":
		return grammar.Alias{Of: "aws"}
	case "b2sum":
		return grammar.Alias{Of: "sha256sum"}
	case "b3sum":
		return grammar.Alias{Of: "sha256sum"}
	case "babel":
		return grammar.Alias{Of: "webpack"}
	case "babel-node":
		return grammar.Alias{Of: "tsx"}
	case "bao":
		return grammar.Alias{Of: "vault"}
	case "base32":
		return grammar.Alias{Of: "base64"}
	case "basedpyright":
		return grammar.Alias{Of: "pyright"}
	case "bash":
		return grammar.Alias{Of: "sh"}
	case "batcat":
		return grammar.Alias{Of: "bat"}
	case "batch":
		return grammar.Alias{Of: "at"}
	case "bazelisk":
		return grammar.Alias{Of: "bazel"}
	case "bpython":
		return grammar.Alias{Of: "ipython"}
	case "brew/abv":
		return grammar.Alias{Of: "brew/info"}
	case "brew/ls":
		return grammar.Alias{Of: "brew/list"}
	case "brew/remove":
		return grammar.Alias{Of: "brew/uninstall"}
	case "brew/rm":
		return grammar.Alias{Of: "brew/uninstall"}
	case "bsdtar":
		return grammar.Alias{Of: "tar"}
	case "btop":
		return grammar.Alias{Of: "htop"}
	case "bundler":
		return grammar.Alias{Of: "bundle"}
	case "bunzip2":
		return grammar.Alias{Of: "bzip2", Prefix: "-d"}
	case "bzcat":
		return grammar.Alias{Of: "bzip2", Prefix: "-dc"}
	case "bzgrep":
		return grammar.Alias{Of: "grep"}
	case "bzless":
		return grammar.Alias{Of: "less"}
	case "c++":
		return grammar.Alias{Of: "gcc"}
	case "cargo/b":
		return grammar.Alias{Of: "cargo/build"}
	case "cargo/c":
		return grammar.Alias{Of: "cargo/check"}
	case "cargo/d":
		return grammar.Alias{Of: "cargo/doc"}
	case "cargo/t":
		return grammar.Alias{Of: "cargo/test"}
	case "cc":
		return grammar.Alias{Of: "gcc"}
	case "cdktf":
		return grammar.Alias{Of: "cdk"}
	case "cfdisk":
		return grammar.Alias{Of: "fdisk"}
	case "cgdisk":
		return grammar.Alias{Of: "fdisk"}
	case "chgrp":
		return grammar.Alias{Of: "chown"}
	case "cksum":
		return grammar.Alias{Of: "sha256sum"}
	case "clang":
		return grammar.Alias{Of: "gcc"}
	case "clang++":
		return grammar.Alias{Of: "gcc"}
	case "claude-code":
		return grammar.Alias{Of: "claude"}
	case "clickhouse-client":
		return grammar.Alias{Of: "clickhouse", Prefix: "client"}
	case "clickhouse-local":
		return grammar.Alias{Of: "clickhouse", Prefix: "local"}
	case "cmd/chdir":
		return grammar.Alias{Of: "cmd/cd"}
	case "cmd/erase":
		return grammar.Alias{Of: "cmd/del"}
	case "cmd/mkdir":
		return grammar.Alias{Of: "cmd/md"}
	case "cmd/rename":
		return grammar.Alias{Of: "cmd/ren"}
	case "cmd/rmdir":
		return grammar.Alias{Of: "cmd/rd"}
	case "colordiff":
		return grammar.Alias{Of: "diff"}
	case "compileall":
		return grammar.Alias{Of: "py_compile"}
	case "composer.phar":
		return grammar.Alias{Of: "composer"}
	case "compress":
		return grammar.Alias{Of: "gzip"}
	case "conc":
		return grammar.Alias{Of: "concurrently"}
	case "cpanm":
		return grammar.Alias{Of: "cpan"}
	case "createuser":
		return grammar.Alias{Of: "createdb"}
	case "csh":
		return grammar.Alias{Of: "fish"}
	case "dash":
		return grammar.Alias{Of: "sh"}
	case "delgroup":
		return grammar.Alias{Of: "userdel"}
	case "deluser":
		return grammar.Alias{Of: "userdel"}
	case "diesel":
		return grammar.Alias{Of: "sqlx"}
	case "dir":
		return grammar.Alias{Of: "ls"}
	case "django":
		return grammar.Alias{Of: "django-admin"}
	case "docker-compose":
		return grammar.Alias{Of: "docker", Prefix: "compose"}
	case "docker-credential-acr-env":
		return grammar.Alias{Of: "docker-credential-helper"}
	case "docker-credential-desktop":
		return grammar.Alias{Of: "docker-credential-helper"}
	case "docker-credential-ecr-login":
		return grammar.Alias{Of: "docker-credential-helper"}
	case "docker-credential-gcloud":
		return grammar.Alias{Of: "docker-credential-helper"}
	case "docker-credential-gcr":
		return grammar.Alias{Of: "docker-credential-helper"}
	case "docker-credential-osxkeychain":
		return grammar.Alias{Of: "docker-credential-helper"}
	case "docker-credential-pass":
		return grammar.Alias{Of: "docker-credential-helper"}
	case "docker-credential-secretservice":
		return grammar.Alias{Of: "docker-credential-helper"}
	case "docker-credential-wincred":
		return grammar.Alias{Of: "docker-credential-helper"}
	case "docker/builder":
		return grammar.Alias{Of: "docker/buildx"}
	case "docker/buildx/build":
		return grammar.Alias{Of: "docker/build"}
	case "docker/compose/build":
		return grammar.Alias{Of: "docker/build"}
	case "docker/compose/cp":
		return grammar.Alias{Of: "docker/cp"}
	case "docker/compose/events":
		return grammar.Alias{Of: "docker/events"}
	case "docker/compose/stats":
		return grammar.Alias{Of: "docker/stats"}
	case "docker/config":
		return grammar.Alias{Of: "docker/node"}
	case "docker/container/cp":
		return grammar.Alias{Of: "docker/cp"}
	case "docker/container/exec":
		return grammar.Alias{Of: "docker/exec"}
	case "docker/container/inspect":
		return grammar.Alias{Of: "docker/inspect"}
	case "docker/container/list":
		return grammar.Alias{Of: "docker/ps"}
	case "docker/container/logs":
		return grammar.Alias{Of: "docker/logs"}
	case "docker/container/ls":
		return grammar.Alias{Of: "docker/ps"}
	case "docker/container/ps":
		return grammar.Alias{Of: "docker/ps"}
	case "docker/container/run":
		return grammar.Alias{Of: "docker/run"}
	case "docker/container/stats":
		return grammar.Alias{Of: "docker/stats"}
	case "docker/image/build":
		return grammar.Alias{Of: "docker/build"}
	case "docker/image/list":
		return grammar.Alias{Of: "docker/images"}
	case "docker/image/ls":
		return grammar.Alias{Of: "docker/images"}
	case "docker/secret":
		return grammar.Alias{Of: "docker/node"}
	case "docker/service/logs":
		return grammar.Alias{Of: "docker/logs"}
	case "docker/system/events":
		return grammar.Alias{Of: "docker/events"}
	case "dotenv-cli":
		return grammar.Alias{Of: "dotenv"}
	case "dropuser":
		return grammar.Alias{Of: "dropdb"}
	case "e2fsck":
		return grammar.Alias{Of: "fsck"}
	case "editor":
		return grammar.Alias{Of: "nano"}
	case "egrep":
		return grammar.Alias{Of: "grep", Prefix: "-E"}
	case "elvish":
		return grammar.Alias{Of: "fish"}
	case "esno":
		return grammar.Alias{Of: "tsx"}
	case "exa":
		return grammar.Alias{Of: "eza"}
	case "fdfind":
		return grammar.Alias{Of: "fd"}
	case "fgrep":
		return grammar.Alias{Of: "grep", Prefix: "-F"}
	case "finch":
		return grammar.Alias{Of: "docker"}
	case "firebase-tools":
		return grammar.Alias{Of: "firebase"}
	case "flyctl":
		return grammar.Alias{Of: "fly"}
	case "g++":
		return grammar.Alias{Of: "gcc"}
	case "gawk":
		return grammar.Alias{Of: "awk"}
	case "gcat":
		return grammar.Alias{Of: "cat"}
	case "gcp":
		return grammar.Alias{Of: "cp"}
	case "gdate":
		return grammar.Alias{Of: "date"}
	case "gdd":
		return grammar.Alias{Of: "dd"}
	case "gdisk":
		return grammar.Alias{Of: "fdisk"}
	case "gemini-cli":
		return grammar.Alias{Of: "gemini"}
	case "genv":
		return grammar.Alias{Of: "env"}
	case "gfind":
		return grammar.Alias{Of: "find"}
	case "gfortran":
		return grammar.Alias{Of: "gcc"}
	case "ggrep":
		return grammar.Alias{Of: "grep"}
	case "gh/cs":
		return grammar.Alias{Of: "gh/codespace"}
	case "ghead":
		return grammar.Alias{Of: "head"}
	case "git/annotate":
		return grammar.Alias{Of: "git/blame"}
	case "git/citool":
		return grammar.Alias{Of: "git/gui"}
	case "git/credential-cache":
		return grammar.Alias{Of: "git/credential-store"}
	case "git/credential-libsecret":
		return grammar.Alias{Of: "git/credential-store"}
	case "git/credential-manager":
		return grammar.Alias{Of: "git/credential-store"}
	case "git/credential-osxkeychain":
		return grammar.Alias{Of: "git/credential-store"}
	case "git/diff-files":
		return grammar.Alias{Of: "git/diff"}
	case "git/diff-index":
		return grammar.Alias{Of: "git/diff"}
	case "git/diff-tree":
		return grammar.Alias{Of: "git/diff"}
	case "git/send-pack":
		return grammar.Alias{Of: "git/push"}
	case "git/stage":
		return grammar.Alias{Of: "git/add"}
	case "git/whatchanged":
		return grammar.Alias{Of: "git/log"}
	case "glances":
		return grammar.Alias{Of: "htop"}
	case "gls":
		return grammar.Alias{Of: "ls"}
	case "gmake":
		return grammar.Alias{Of: "make"}
	case "gmv":
		return grammar.Alias{Of: "mv"}
	case "go-task":
		return grammar.Alias{Of: "task"}
	case "goenv":
		return grammar.Alias{Of: "pyenv"}
	case "gofumpt":
		return grammar.Alias{Of: "gofmt"}
	case "gojq":
		return grammar.Alias{Of: "jq"}
	case "gopass":
		return grammar.Alias{Of: "pass"}
	case "gradlew":
		return grammar.Alias{Of: "gradle"}
	case "greadlink":
		return grammar.Alias{Of: "readlink"}
	case "grealpath":
		return grammar.Alias{Of: "realpath"}
	case "grm":
		return grammar.Alias{Of: "rm"}
	case "groovy":
		return grammar.Alias{Of: "kotlin"}
	case "groupdel":
		return grammar.Alias{Of: "userdel"}
	case "gsed":
		return grammar.Alias{Of: "sed"}
	case "gsort":
		return grammar.Alias{Of: "sort"}
	case "gstat":
		return grammar.Alias{Of: "stat"}
	case "gstdbuf":
		return grammar.Alias{Of: "stdbuf"}
	case "gtail":
		return grammar.Alias{Of: "tail"}
	case "gtar":
		return grammar.Alias{Of: "tar"}
	case "gtime":
		return grammar.Alias{Of: "time"}
	case "gtimeout":
		return grammar.Alias{Of: "timeout"}
	case "gunzip":
		return grammar.Alias{Of: "gzip", Prefix: "-d"}
	case "gxargs":
		return grammar.Alias{Of: "xargs"}
	case "gzcat":
		return grammar.Alias{Of: "gzip", Prefix: "-dc"}
	case "halt":
		return grammar.Alias{Of: "reboot"}
	case "hd":
		return grammar.Alias{Of: "hexdump", Prefix: "-C"}
	case "helix":
		return grammar.Alias{Of: "nano"}
	case "helm/inspect":
		return grammar.Alias{Of: "helm/show"}
	case "helm/ls":
		return grammar.Alias{Of: "helm/list"}
	case "https":
		return grammar.Alias{Of: "http"}
	case "hx":
		return grammar.Alias{Of: "nano"}
	case "init":
		return grammar.Alias{Of: "telinit"}
	case "ip6tables":
		return grammar.Alias{Of: "iptables"}
	case "ipdb":
		return grammar.Alias{Of: "pdb"}
	case "jaq":
		return grammar.Alias{Of: "jq"}
	case "jarsigner":
		return grammar.Alias{Of: "keytool"}
	case "jenv":
		return grammar.Alias{Of: "pyenv"}
	case "jj/commit":
		return grammar.Alias{Of: "jj/describe"}
	case "jj/desc":
		return grammar.Alias{Of: "jj/describe"}
	case "joe":
		return grammar.Alias{Of: "nano"}
	case "jruby":
		return grammar.Alias{Of: "ruby"}
	case "k":
		return grammar.Alias{Of: "kubectl"}
	case "kafka-acls":
		return grammar.Alias{Of: "kafka-configs"}
	case "kafka-acls.sh":
		return grammar.Alias{Of: "kafka-configs"}
	case "kafka-configs.sh":
		return grammar.Alias{Of: "kafka-configs"}
	case "kafka-console-consumer.sh":
		return grammar.Alias{Of: "kafka-console-consumer"}
	case "kafka-console-producer.sh":
		return grammar.Alias{Of: "kafka-console-producer"}
	case "kafka-consumer-groups.sh":
		return grammar.Alias{Of: "kafka-consumer-groups"}
	case "kafka-delete-records.sh":
		return grammar.Alias{Of: "kafka-delete-records"}
	case "kafka-topics.sh":
		return grammar.Alias{Of: "kafka-topics"}
	case "kak":
		return grammar.Alias{Of: "nano"}
	case "keydb-cli":
		return grammar.Alias{Of: "redis-cli"}
	case "kotlinc":
		return grammar.Alias{Of: "kotlin"}
	case "ksh":
		return grammar.Alias{Of: "sh"}
	case "kubecolor":
		return grammar.Alias{Of: "kubectl"}
	case "kubectl/debug":
		return grammar.Alias{Of: "kubectl/run"}
	case "ldapadd":
		return grammar.Alias{Of: "ldapsearch"}
	case "ldapdelete":
		return grammar.Alias{Of: "ldapsearch"}
	case "ldapmodify":
		return grammar.Alias{Of: "ldapsearch"}
	case "ldapwhoami":
		return grammar.Alias{Of: "ldapsearch"}
	case "llvm-nm":
		return grammar.Alias{Of: "nm"}
	case "llvm-objdump":
		return grammar.Alias{Of: "objdump"}
	case "llvm-readelf":
		return grammar.Alias{Of: "readelf"}
	case "local":
		return grammar.Alias{Of: "declare"}
	case "logname":
		return grammar.Alias{Of: "whoami"}
	case "lsd":
		return grammar.Alias{Of: "eza"}
	case "luajit":
		return grammar.Alias{Of: "lua"}
	case "lvdisplay":
		return grammar.Alias{Of: "lvm", Prefix: "lvdisplay"}
	case "lvreduce":
		return grammar.Alias{Of: "lvm", Prefix: "lvreduce"}
	case "lvremove":
		return grammar.Alias{Of: "lvm", Prefix: "lvremove"}
	case "lvresize":
		return grammar.Alias{Of: "lvm", Prefix: "lvresize"}
	case "lvs":
		return grammar.Alias{Of: "lvm", Prefix: "lvs"}
	case "lz4cat":
		return grammar.Alias{Of: "lz4", Prefix: "-dc"}
	case "lzcat":
		return grammar.Alias{Of: "xz", Prefix: "-dc"}
	case "lzma":
		return grammar.Alias{Of: "xz"}
	case "macbinary":
		return grammar.Alias{Of: "binhex"}
	case "mailx":
		return grammar.Alias{Of: "mail"}
	case "mamba":
		return grammar.Alias{Of: "conda"}
	case "manage.py":
		return grammar.Alias{Of: "django-admin"}
	case "mariadb":
		return grammar.Alias{Of: "mysql"}
	case "mariadb-admin":
		return grammar.Alias{Of: "mysqladmin"}
	case "mariadb-dump":
		return grammar.Alias{Of: "mysqldump"}
	case "markdownlint-cli2":
		return grammar.Alias{Of: "markdownlint"}
	case "maturin":
		return grammar.Alias{Of: "flit"}
	case "mawk":
		return grammar.Alias{Of: "awk"}
	case "mc":
		return grammar.Alias{Of: "ranger"}
	case "mcedit":
		return grammar.Alias{Of: "nano"}
	case "md5sum":
		return grammar.Alias{Of: "sha256sum"}
	case "micro":
		return grammar.Alias{Of: "nano"}
	case "microdnf":
		return grammar.Alias{Of: "dnf"}
	case "micromamba":
		return grammar.Alias{Of: "conda"}
	case "minikube/kubectl":
		return grammar.Alias{Of: "kubectl"}
	case "mkdosfs":
		return grammar.Alias{Of: "mkfs"}
	case "mke2fs":
		return grammar.Alias{Of: "mkfs"}
	case "mkexfatfs":
		return grammar.Alias{Of: "mkfs"}
	case "mkntfs":
		return grammar.Alias{Of: "mkfs"}
	case "mksh":
		return grammar.Alias{Of: "sh"}
	case "mlocate":
		return grammar.Alias{Of: "locate"}
	case "modernize":
		return grammar.Alias{Of: "fieldalignment"}
	case "mongo":
		return grammar.Alias{Of: "mongosh"}
	case "mongoimport":
		return grammar.Alias{Of: "mongorestore"}
	case "more":
		return grammar.Alias{Of: "less"}
	case "mosquitto_sub":
		return grammar.Alias{Of: "mosquitto_pub"}
	case "most":
		return grammar.Alias{Of: "less"}
	case "mpstat":
		return grammar.Alias{Of: "iostat"}
	case "mutt":
		return grammar.Alias{Of: "mail"}
	case "mvnd":
		return grammar.Alias{Of: "mvn"}
	case "mvnw":
		return grammar.Alias{Of: "mvn"}
	case "mycli":
		return grammar.Alias{Of: "mysql"}
	case "mysqlcheck":
		return grammar.Alias{Of: "mysqlimport"}
	case "mysqlpump":
		return grammar.Alias{Of: "mysqlimport"}
	case "mysqlsh":
		return grammar.Alias{Of: "mysqlimport"}
	case "mysqlslap":
		return grammar.Alias{Of: "mysqlimport"}
	case "nasm":
		return grammar.Alias{Of: "ld"}
	case "nawk":
		return grammar.Alias{Of: "awk"}
	case "ncal":
		return grammar.Alias{Of: "cal"}
	case "ncat":
		return grammar.Alias{Of: "nc"}
	case "nerdctl":
		return grammar.Alias{Of: "docker"}
	case "netcat":
		return grammar.Alias{Of: "nc"}
	case "netlify-cli":
		return grammar.Alias{Of: "netlify"}
	case "newfs":
		return grammar.Alias{Of: "mkfs"}
	case "newfs_apfs":
		return grammar.Alias{Of: "mkfs"}
	case "newfs_exfat":
		return grammar.Alias{Of: "mkfs"}
	case "newfs_hfs":
		return grammar.Alias{Of: "mkfs"}
	case "newfs_msdos":
		return grammar.Alias{Of: "mkfs"}
	case "nnn":
		return grammar.Alias{Of: "ranger"}
	case "nodejs":
		return grammar.Alias{Of: "node"}
	case "nodenv":
		return grammar.Alias{Of: "pyenv"}
	case "np":
		return grammar.Alias{Of: "semantic-release"}
	case "npm/add":
		return grammar.Alias{Of: "npm/install"}
	case "npm/adduser":
		return grammar.Alias{Of: "npm/login"}
	case "npm/author":
		return grammar.Alias{Of: "npm/owner"}
	case "npm/c":
		return grammar.Alias{Of: "npm/config"}
	case "npm/dist-tags":
		return grammar.Alias{Of: "npm/dist-tag"}
	case "npm/find":
		return grammar.Alias{Of: "npm/search"}
	case "npm/get":
		return grammar.Alias{Of: "npm/config", Prefix: "get"}
	case "npm/i":
		return grammar.Alias{Of: "npm/install"}
	case "npm/in":
		return grammar.Alias{Of: "npm/install"}
	case "npm/info":
		return grammar.Alias{Of: "npm/view"}
	case "npm/la":
		return grammar.Alias{Of: "npm/ls"}
	case "npm/list":
		return grammar.Alias{Of: "npm/ls"}
	case "npm/ll":
		return grammar.Alias{Of: "npm/ls"}
	case "npm/r":
		return grammar.Alias{Of: "npm/uninstall"}
	case "npm/remove":
		return grammar.Alias{Of: "npm/uninstall"}
	case "npm/rm":
		return grammar.Alias{Of: "npm/uninstall"}
	case "npm/rum":
		return grammar.Alias{Of: "npm/run"}
	case "npm/run-script":
		return grammar.Alias{Of: "npm/run"}
	case "npm/s":
		return grammar.Alias{Of: "npm/search"}
	case "npm/se":
		return grammar.Alias{Of: "npm/search"}
	case "npm/show":
		return grammar.Alias{Of: "npm/view"}
	case "npm/t":
		return grammar.Alias{Of: "npm/test"}
	case "npm/tst":
		return grammar.Alias{Of: "npm/test"}
	case "npm/un":
		return grammar.Alias{Of: "npm/uninstall"}
	case "npm/undeprecate":
		return grammar.Alias{Of: "npm/deprecate"}
	case "npm/up":
		return grammar.Alias{Of: "npm/update"}
	case "npm/upgrade":
		return grammar.Alias{Of: "npm/update"}
	case "npm/urn":
		return grammar.Alias{Of: "npm/run"}
	case "npm/v":
		return grammar.Alias{Of: "npm/view"}
	case "npm/why":
		return grammar.Alias{Of: "npm/explain"}
	case "npm/x":
		return grammar.Alias{Of: "npm/exec"}
	case "ntl":
		return grammar.Alias{Of: "netlify"}
	case "nu":
		return grammar.Alias{Of: "fish"}
	case "nvcc":
		return grammar.Alias{Of: "ghc"}
	case "nvim":
		return grammar.Alias{Of: "vim"}
	case "nvtop":
		return grammar.Alias{Of: "htop"}
	case "oc":
		return grammar.Alias{Of: "kubectl"}
	case "opencode-ai":
		return grammar.Alias{Of: "opencode"}
	case "ovsx":
		return grammar.Alias{Of: "vsce"}
	case "pager":
		return grammar.Alias{Of: "less"}
	case "paru":
		return grammar.Alias{Of: "pacman"}
	case "pest":
		return grammar.Alias{Of: "phpunit"}
	case "pico":
		return grammar.Alias{Of: "nano"}
	case "pidstat":
		return grammar.Alias{Of: "sar"}
	case "pigz":
		return grammar.Alias{Of: "gzip"}
	case "ping6":
		return grammar.Alias{Of: "ping"}
	case "pkgconf":
		return grammar.Alias{Of: "pkg-config"}
	case "plocate":
		return grammar.Alias{Of: "locate"}
	case "pnpm/adduser":
		return grammar.Alias{Of: "pnpm/login"}
	case "pnpm/c":
		return grammar.Alias{Of: "pnpm/config"}
	case "pnpm/deprecate":
		return grammar.Alias{Of: "pnpm/publish"}
	case "pnpm/i":
		return grammar.Alias{Of: "pnpm/install"}
	case "pnpm/info":
		return grammar.Alias{Of: "pnpm/view"}
	case "pnpm/la":
		return grammar.Alias{Of: "pnpm/list"}
	case "pnpm/ll":
		return grammar.Alias{Of: "pnpm/list"}
	case "pnpm/ls":
		return grammar.Alias{Of: "pnpm/list"}
	case "pnpm/m":
		return grammar.Alias{Of: "pnpm", Prefix: "--recursive"}
	case "pnpm/multi":
		return grammar.Alias{Of: "pnpm", Prefix: "--recursive"}
	case "pnpm/recursive":
		return grammar.Alias{Of: "pnpm", Prefix: "--recursive"}
	case "pnpm/rm":
		return grammar.Alias{Of: "pnpm/remove"}
	case "pnpm/run-script":
		return grammar.Alias{Of: "pnpm/run"}
	case "pnpm/search":
		return grammar.Alias{Of: "pnpm/view"}
	case "pnpm/show":
		return grammar.Alias{Of: "pnpm/view"}
	case "pnpm/un":
		return grammar.Alias{Of: "pnpm/remove"}
	case "pnpm/uninstall":
		return grammar.Alias{Of: "pnpm/remove"}
	case "pnpm/unpublish":
		return grammar.Alias{Of: "pnpm/publish"}
	case "pnpm/up":
		return grammar.Alias{Of: "pnpm/update"}
	case "pnpm/upgrade":
		return grammar.Alias{Of: "pnpm/update"}
	case "pnpm/v":
		return grammar.Alias{Of: "pnpm/view"}
	case "pnpx":
		return grammar.Alias{Of: "pnpm", Prefix: "dlx"}
	case "podman":
		return grammar.Alias{Of: "docker"}
	case "podman-compose":
		return grammar.Alias{Of: "docker", Prefix: "compose"}
	case "posh":
		return grammar.Alias{Of: "sh"}
	case "poweroff":
		return grammar.Alias{Of: "reboot"}
	case "powershell/ac":
		return grammar.Alias{Of: "powershell/add-content"}
	case "powershell/cat":
		return grammar.Alias{Of: "powershell/get-content"}
	case "powershell/cd":
		return grammar.Alias{Of: "powershell/set-location"}
	case "powershell/chdir":
		return grammar.Alias{Of: "powershell/set-location"}
	case "powershell/clc":
		return grammar.Alias{Of: "powershell/clear-content"}
	case "powershell/clear":
		return grammar.Alias{Of: "powershell/clear-host"}
	case "powershell/clhy":
		return grammar.Alias{Of: "powershell/clear-history"}
	case "powershell/cli":
		return grammar.Alias{Of: "powershell/clear-item"}
	case "powershell/clp":
		return grammar.Alias{Of: "powershell/clear-itemproperty"}
	case "powershell/cls":
		return grammar.Alias{Of: "powershell/clear-host"}
	case "powershell/clv":
		return grammar.Alias{Of: "powershell/clear-variable"}
	case "powershell/compare":
		return grammar.Alias{Of: "powershell/compare-object"}
	case "powershell/copy":
		return grammar.Alias{Of: "powershell/copy-item"}
	case "powershell/cp":
		return grammar.Alias{Of: "powershell/copy-item"}
	case "powershell/cpi":
		return grammar.Alias{Of: "powershell/copy-item"}
	case "powershell/curl":
		return grammar.Alias{Of: "powershell/invoke-webrequest"}
	case "powershell/cvpa":
		return grammar.Alias{Of: "powershell/convert-path"}
	case "powershell/del":
		return grammar.Alias{Of: "powershell/remove-item"}
	case "powershell/diff":
		return grammar.Alias{Of: "powershell/compare-object"}
	case "powershell/dir":
		return grammar.Alias{Of: "powershell/get-childitem"}
	case "powershell/echo":
		return grammar.Alias{Of: "powershell/write-output"}
	case "powershell/epal":
		return grammar.Alias{Of: "powershell/export-alias"}
	case "powershell/epcsv":
		return grammar.Alias{Of: "powershell/export-csv"}
	case "powershell/erase":
		return grammar.Alias{Of: "powershell/remove-item"}
	case "powershell/etsn":
		return grammar.Alias{Of: "powershell/enter-pssession"}
	case "powershell/fc":
		return grammar.Alias{Of: "powershell/format-custom"}
	case "powershell/fhx":
		return grammar.Alias{Of: "powershell/format-hex"}
	case "powershell/fl":
		return grammar.Alias{Of: "powershell/format-list"}
	case "powershell/foreach":
		return grammar.Alias{Of: "powershell/foreach-object"}
	case "powershell/ft":
		return grammar.Alias{Of: "powershell/format-table"}
	case "powershell/fw":
		return grammar.Alias{Of: "powershell/format-wide"}
	case "powershell/gal":
		return grammar.Alias{Of: "powershell/get-alias"}
	case "powershell/gbp":
		return grammar.Alias{Of: "powershell/get-psbreakpoint"}
	case "powershell/gc":
		return grammar.Alias{Of: "powershell/get-content"}
	case "powershell/gcb":
		return grammar.Alias{Of: "powershell/get-clipboard"}
	case "powershell/gci":
		return grammar.Alias{Of: "powershell/get-childitem"}
	case "powershell/gcim":
		return grammar.Alias{Of: "powershell/get-ciminstance"}
	case "powershell/gcm":
		return grammar.Alias{Of: "powershell/get-command"}
	case "powershell/gcs":
		return grammar.Alias{Of: "powershell/get-pscallstack"}
	case "powershell/gdr":
		return grammar.Alias{Of: "powershell/get-psdrive"}
	case "powershell/gerr":
		return grammar.Alias{Of: "powershell/get-error"}
	case "powershell/ghy":
		return grammar.Alias{Of: "powershell/get-history"}
	case "powershell/gi":
		return grammar.Alias{Of: "powershell/get-item"}
	case "powershell/gjb":
		return grammar.Alias{Of: "powershell/get-job"}
	case "powershell/gl":
		return grammar.Alias{Of: "powershell/get-location"}
	case "powershell/gm":
		return grammar.Alias{Of: "powershell/get-member"}
	case "powershell/gmo":
		return grammar.Alias{Of: "powershell/get-module"}
	case "powershell/gp":
		return grammar.Alias{Of: "powershell/get-itemproperty"}
	case "powershell/gps":
		return grammar.Alias{Of: "powershell/get-process"}
	case "powershell/gpv":
		return grammar.Alias{Of: "powershell/get-itempropertyvalue"}
	case "powershell/group":
		return grammar.Alias{Of: "powershell/group-object"}
	case "powershell/gsn":
		return grammar.Alias{Of: "powershell/get-pssession"}
	case "powershell/gsv":
		return grammar.Alias{Of: "powershell/get-service"}
	case "powershell/gu":
		return grammar.Alias{Of: "powershell/get-unique"}
	case "powershell/gv":
		return grammar.Alias{Of: "powershell/get-variable"}
	case "powershell/gwmi":
		return grammar.Alias{Of: "powershell/get-wmiobject"}
	case "powershell/h":
		return grammar.Alias{Of: "powershell/get-history"}
	case "powershell/history":
		return grammar.Alias{Of: "powershell/get-history"}
	case "powershell/icm":
		return grammar.Alias{Of: "powershell/invoke-command"}
	case "powershell/iex":
		return grammar.Alias{Of: "powershell/invoke-expression"}
	case "powershell/ii":
		return grammar.Alias{Of: "powershell/invoke-item"}
	case "powershell/ipcsv":
		return grammar.Alias{Of: "powershell/import-csv"}
	case "powershell/ipmo":
		return grammar.Alias{Of: "powershell/import-module"}
	case "powershell/irm":
		return grammar.Alias{Of: "powershell/invoke-restmethod"}
	case "powershell/iwr":
		return grammar.Alias{Of: "powershell/invoke-webrequest"}
	case "powershell/kill":
		return grammar.Alias{Of: "powershell/stop-process"}
	case "powershell/ls":
		return grammar.Alias{Of: "powershell/get-childitem"}
	case "powershell/md":
		return grammar.Alias{Of: "powershell/mkdir"}
	case "powershell/measure":
		return grammar.Alias{Of: "powershell/measure-object"}
	case "powershell/mi":
		return grammar.Alias{Of: "powershell/move-item"}
	case "powershell/more":
		return grammar.Alias{Of: "cmd/more"}
	case "powershell/move":
		return grammar.Alias{Of: "powershell/move-item"}
	case "powershell/mp":
		return grammar.Alias{Of: "powershell/move-itemproperty"}
	case "powershell/mv":
		return grammar.Alias{Of: "powershell/move-item"}
	case "powershell/nal":
		return grammar.Alias{Of: "powershell/new-alias"}
	case "powershell/ndr":
		return grammar.Alias{Of: "powershell/new-psdrive"}
	case "powershell/ni":
		return grammar.Alias{Of: "powershell/new-item"}
	case "powershell/nsn":
		return grammar.Alias{Of: "powershell/new-pssession"}
	case "powershell/nv":
		return grammar.Alias{Of: "powershell/new-variable"}
	case "powershell/ogv":
		return grammar.Alias{Of: "powershell/out-gridview"}
	case "powershell/oh":
		return grammar.Alias{Of: "powershell/out-host"}
	case "powershell/popd":
		return grammar.Alias{Of: "powershell/pop-location"}
	case "powershell/ps":
		return grammar.Alias{Of: "powershell/get-process"}
	case "powershell/pushd":
		return grammar.Alias{Of: "powershell/push-location"}
	case "powershell/pwd":
		return grammar.Alias{Of: "powershell/get-location"}
	case "powershell/rcjb":
		return grammar.Alias{Of: "powershell/receive-job"}
	case "powershell/rd":
		return grammar.Alias{Of: "powershell/remove-item"}
	case "powershell/rdr":
		return grammar.Alias{Of: "powershell/remove-psdrive"}
	case "powershell/ren":
		return grammar.Alias{Of: "powershell/rename-item"}
	case "powershell/ri":
		return grammar.Alias{Of: "powershell/remove-item"}
	case "powershell/rjb":
		return grammar.Alias{Of: "powershell/remove-job"}
	case "powershell/rm":
		return grammar.Alias{Of: "powershell/remove-item"}
	case "powershell/rmdir":
		return grammar.Alias{Of: "powershell/remove-item"}
	case "powershell/rmo":
		return grammar.Alias{Of: "powershell/remove-module"}
	case "powershell/rni":
		return grammar.Alias{Of: "powershell/rename-item"}
	case "powershell/rnp":
		return grammar.Alias{Of: "powershell/rename-itemproperty"}
	case "powershell/rp":
		return grammar.Alias{Of: "powershell/remove-itemproperty"}
	case "powershell/rsn":
		return grammar.Alias{Of: "powershell/remove-pssession"}
	case "powershell/rv":
		return grammar.Alias{Of: "powershell/remove-variable"}
	case "powershell/rvpa":
		return grammar.Alias{Of: "powershell/resolve-path"}
	case "powershell/rwmi":
		return grammar.Alias{Of: "powershell/remove-wmiobject"}
	case "powershell/sajb":
		return grammar.Alias{Of: "powershell/start-job"}
	case "powershell/sal":
		return grammar.Alias{Of: "powershell/set-alias"}
	case "powershell/saps":
		return grammar.Alias{Of: "powershell/start-process"}
	case "powershell/sasv":
		return grammar.Alias{Of: "powershell/start-service"}
	case "powershell/scb":
		return grammar.Alias{Of: "powershell/set-clipboard"}
	case "powershell/select":
		return grammar.Alias{Of: "powershell/select-object"}
	case "powershell/set":
		return grammar.Alias{Of: "powershell/set-variable"}
	case "powershell/si":
		return grammar.Alias{Of: "powershell/set-item"}
	case "powershell/sl":
		return grammar.Alias{Of: "powershell/set-location"}
	case "powershell/sleep":
		return grammar.Alias{Of: "powershell/start-sleep"}
	case "powershell/sls":
		return grammar.Alias{Of: "powershell/select-string"}
	case "powershell/sort":
		return grammar.Alias{Of: "powershell/sort-object"}
	case "powershell/sp":
		return grammar.Alias{Of: "powershell/set-itemproperty"}
	case "powershell/spjb":
		return grammar.Alias{Of: "powershell/stop-job"}
	case "powershell/spps":
		return grammar.Alias{Of: "powershell/stop-process"}
	case "powershell/spsv":
		return grammar.Alias{Of: "powershell/stop-service"}
	case "powershell/start":
		return grammar.Alias{Of: "powershell/start-process"}
	case "powershell/sv":
		return grammar.Alias{Of: "powershell/set-variable"}
	case "powershell/tee":
		return grammar.Alias{Of: "powershell/tee-object"}
	case "powershell/tnc":
		return grammar.Alias{Of: "powershell/test-netconnection"}
	case "powershell/type":
		return grammar.Alias{Of: "powershell/get-content"}
	case "powershell/wget":
		return grammar.Alias{Of: "powershell/invoke-webrequest"}
	case "powershell/where":
		return grammar.Alias{Of: "powershell/where-object"}
	case "powershell/wjb":
		return grammar.Alias{Of: "powershell/wait-job"}
	case "powershell/write":
		return grammar.Alias{Of: "powershell/write-output"}
	case "prek":
		return grammar.Alias{Of: "pre-commit"}
	case "premove":
		return grammar.Alias{Of: "rimraf"}
	case "pry":
		return grammar.Alias{Of: "irb"}
	case "psalm":
		return grammar.Alias{Of: "phpstan"}
	case "ptpython":
		return grammar.Alias{Of: "ipython"}
	case "pvcreate":
		return grammar.Alias{Of: "lvm", Prefix: "pvcreate"}
	case "pvdisplay":
		return grammar.Alias{Of: "lvm", Prefix: "pvdisplay"}
	case "pvremove":
		return grammar.Alias{Of: "lvm", Prefix: "pvremove"}
	case "pvs":
		return grammar.Alias{Of: "lvm", Prefix: "pvs"}
	case "py":
		return grammar.Alias{Of: "python"}
	case "py.test":
		return grammar.Alias{Of: "pytest"}
	case "pypy":
		return grammar.Alias{Of: "python"}
	case "pytest-watch":
		return grammar.Alias{Of: "ptw"}
	case "pythonw":
		return grammar.Alias{Of: "python"}
	case "rbash":
		return grammar.Alias{Of: "sh"}
	case "rbenv":
		return grammar.Alias{Of: "pyenv"}
	case "readarray":
		return grammar.Alias{Of: "mapfile"}
	case "readonly":
		return grammar.Alias{Of: "declare"}
	case "release-it":
		return grammar.Alias{Of: "semantic-release"}
	case "rgrep":
		return grammar.Alias{Of: "grep", Prefix: "-r"}
	case "rollup":
		return grammar.Alias{Of: "webpack"}
	case "rpcclient":
		return grammar.Alias{Of: "smbclient"}
	case "rtx":
		return grammar.Alias{Of: "mise"}
	case "run-p":
		return grammar.Alias{Of: "npm-run-all"}
	case "run-s":
		return grammar.Alias{Of: "npm-run-all"}
	case "rustic":
		return grammar.Alias{Of: "restic"}
	case "rvim":
		return grammar.Alias{Of: "vim"}
	case "scala":
		return grammar.Alias{Of: "kotlin"}
	case "sccache":
		return grammar.Alias{Of: "ccache"}
	case "sendmail":
		return grammar.Alias{Of: "mail"}
	case "sensible-editor":
		return grammar.Alias{Of: "nano"}
	case "sequelize-cli":
		return grammar.Alias{Of: "sequelize"}
	case "sha1sum":
		return grammar.Alias{Of: "sha256sum"}
	case "sha224sum":
		return grammar.Alias{Of: "sha256sum"}
	case "sha384sum":
		return grammar.Alias{Of: "sha256sum"}
	case "sha512sum":
		return grammar.Alias{Of: "sha256sum"}
	case "shasum":
		return grammar.Alias{Of: "sha256sum"}
	case "slogin":
		return grammar.Alias{Of: "ssh"}
	case "sls":
		return grammar.Alias{Of: "serverless"}
	case "sqlite":
		return grammar.Alias{Of: "sqlite3"}
	case "stack":
		return grammar.Alias{Of: "cabal"}
	case "standardrb":
		return grammar.Alias{Of: "rubocop"}
	case "su-exec":
		return grammar.Alias{Of: "gosu"}
	case "sudoedit":
		return grammar.Alias{Of: "sudo", Prefix: "-e"}
	case "sum":
		return grammar.Alias{Of: "sha256sum"}
	case "swiftc":
		return grammar.Alias{Of: "ghc"}
	case "tcsh":
		return grammar.Alias{Of: "fish"}
	case "tf":
		return grammar.Alias{Of: "terraform"}
	case "tofu":
		return grammar.Alias{Of: "terraform"}
	case "tomlq":
		return grammar.Alias{Of: "yq"}
	case "toybox":
		return grammar.Alias{Of: "busybox"}
	case "tracepath":
		return grammar.Alias{Of: "traceroute"}
	case "trash-put":
		return grammar.Alias{Of: "trash"}
	case "ts-node":
		return grammar.Alias{Of: "tsx"}
	case "ts-node-esm":
		return grammar.Alias{Of: "tsx"}
	case "tsgo":
		return grammar.Alias{Of: "tsc"}
	case "tsup":
		return grammar.Alias{Of: "webpack"}
	case "typeset":
		return grammar.Alias{Of: "declare"}
	case "uncompress":
		return grammar.Alias{Of: "gzip", Prefix: "-d"}
	case "unexpand":
		return grammar.Alias{Of: "expand"}
	case "unix2dos":
		return grammar.Alias{Of: "dos2unix"}
	case "unlzma":
		return grammar.Alias{Of: "xz", Prefix: "-d"}
	case "unpigz":
		return grammar.Alias{Of: "gzip", Prefix: "-d"}
	case "unxz":
		return grammar.Alias{Of: "xz", Prefix: "-d"}
	case "unzstd":
		return grammar.Alias{Of: "zstd", Prefix: "-d"}
	case "users":
		return grammar.Alias{Of: "who"}
	case "uvx":
		return grammar.Alias{Of: "uv", Prefix: "tool run"}
	case "valkey-cli":
		return grammar.Alias{Of: "redis-cli"}
	case "valkey-server":
		return grammar.Alias{Of: "redis-server"}
	case "vc":
		return grammar.Alias{Of: "vercel"}
	case "vdir":
		return grammar.Alias{Of: "ls"}
	case "vgdisplay":
		return grammar.Alias{Of: "lvm", Prefix: "vgdisplay"}
	case "vgreduce":
		return grammar.Alias{Of: "lvm", Prefix: "vgreduce"}
	case "vgremove":
		return grammar.Alias{Of: "lvm", Prefix: "vgremove"}
	case "vgs":
		return grammar.Alias{Of: "lvm", Prefix: "vgs"}
	case "vi":
		return grammar.Alias{Of: "vim"}
	case "view":
		return grammar.Alias{Of: "vim"}
	case "vimdiff":
		return grammar.Alias{Of: "vim"}
	case "virtualenv":
		return grammar.Alias{Of: "venv"}
	case "vite-node":
		return grammar.Alias{Of: "tsx"}
	case "vue-tsc":
		return grammar.Alias{Of: "tsc"}
	case "whatis":
		return grammar.Alias{Of: "apropos"}
	case "wipe":
		return grammar.Alias{Of: "srm"}
	case "xfs_repair":
		return grammar.Alias{Of: "fsck"}
	case "xh":
		return grammar.Alias{Of: "http"}
	case "xhs":
		return grammar.Alias{Of: "http"}
	case "xonsh":
		return grammar.Alias{Of: "fish"}
	case "xzcat":
		return grammar.Alias{Of: "xz", Prefix: "-dc"}
	case "xzgrep":
		return grammar.Alias{Of: "grep"}
	case "xzless":
		return grammar.Alias{Of: "less"}
	case "yapf":
		return grammar.Alias{Of: "autopep8"}
	case "yarnpkg":
		return grammar.Alias{Of: "yarn"}
	case "yash":
		return grammar.Alias{Of: "sh"}
	case "yay":
		return grammar.Alias{Of: "pacman"}
	case "yazi":
		return grammar.Alias{Of: "ranger"}
	case "yum":
		return grammar.Alias{Of: "dnf"}
	case "zcat":
		return grammar.Alias{Of: "gzip", Prefix: "-dc"}
	case "zegrep":
		return grammar.Alias{Of: "grep"}
	case "zfgrep":
		return grammar.Alias{Of: "grep"}
	case "zgrep":
		return grammar.Alias{Of: "grep"}
	case "zless":
		return grammar.Alias{Of: "less"}
	case "zmore":
		return grammar.Alias{Of: "less"}
	case "zsh":
		return grammar.Alias{Of: "sh"}
	case "zstdcat":
		return grammar.Alias{Of: "zstd", Prefix: "-dc"}
	case "zstdgrep":
		return grammar.Alias{Of: "grep"}
	}
	return none
}
