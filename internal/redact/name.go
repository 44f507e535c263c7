package redact

import "strings"

const (
	// A name that ends in one of these describes a credential and does not hold it.
	descriptions = " FILE FILES FILENAME PATH DIR FOLDER HOME NAME NAMES ID IDS ARN URL URI ENDPOINT HOST PORT" +
		" SOCK COUNT LIMIT LIMITS LENGTH LEN SIZE MAX MIN BUDGET USAGE TTL EXPIRY EXPIRES EXPIRATION" +
		" AT IN TIMEOUT LIFETIME DAYS HOURS MINUTES SECONDS MS TYPE FORMAT MODE ENABLED DISABLED" +
		" REQUIRED POLICY PROVIDER BACKEND STORE MANAGER HELPER COMMAND CMD PROMPT PREFIX SUFFIX" +
		" VERSION REGION USER USERNAME ISSUER AUDIENCE SCOPE SCOPES ALGORITHM FIELD REF STDIN FD ENV" +
		" VAR ADDRESS SYMBOL "
	// These may follow the word that matters, as in secret_key_base.
	variants = " BASE BASE64 B64 HEX JSON PEM DATA VALUE HASH PROD PRODUCTION STAGING DEV TEST LIVE OLD NEW "

	secretKeys = " API SECRET PRIVATE ACCESS AUTH ENCRYPTION SIGNING MASTER LICENSE DEPLOY SSH APP CLIENT" +
		" ACCOUNT ADMIN SERVICE ROLE SUBSCRIPTION SHARED HMAC JWT AES STRIPE OPENAI ANTHROPIC AWS "
	plainKeys = " PUBLIC PUB PUBLISHABLE SORT CACHE PRIMARY FOREIGN PARTITION RANGE ROW OBJECT S3 ROUTING" +
		" IDEMPOTENCY PROJECT ISSUE HOT META PREFIX LOOKUP MAP REGISTRY CONFIG "
	plainTokens = " NEXT PAGE CONTINUATION PAGINATION MAX PER EOS BOS PAD UNK SEP MASK STOP CANCEL CANCELLATION" +
		" KEY "
	switches = " NO USE HAS IS SKIP ASK ENABLE DISABLE REQUIRE ALLOW SHOW "
	// The addresses of these services carry their password.
	services = " DATABASE DB POSTGRES POSTGRESQL PG MYSQL MARIADB MONGO MONGODB REDIS AMQP RABBITMQ BROKER" +
		" JDBC SMTP WEBHOOK CONNECTION "

	longestName = 128
)

// SecretName reports whether a variable or key of that name usually holds a credential.
func SecretName(name string) bool {
	if len(name) > longestName || listed(" token pass auth cookie jwt ", name) {
		return false
	}
	var buffer [8]string
	words := appendWords(buffer[:0], name)
	for len(words) > 1 && listed(variants, words[len(words)-1]) {
		words = words[:len(words)-1]
	}
	if len(words) == 0 || listed(switches, words[0]) {
		return false
	}
	environment := name == strings.ToUpper(name)
	last := len(words) - 1
	if namesSecret(words, last, environment) {
		return true
	}
	if !environment || listed(descriptions, words[last]) {
		return false
	}
	for i, word := range words[:last] {
		if listed(" SECRET PASSWORD TOKEN KEY ", word) && namesSecret(words, i, false) {
			return true
		}
	}
	return false
}

// namesSecret judges one word by the word before it. In the environment, a key is secret until shown otherwise.
func namesSecret(words []string, i int, environment bool) bool {
	word, before := words[i], ""
	if i > 0 {
		before = words[i-1]
	}
	switch word {
	case "KEY", "KEYS":
		isSomeKey := word == "KEY" && before != "" && !listed(plainKeys, before)
		return listed(secretKeys, before) || environment && isSomeKey
	case "ID":
		return before == "KEY" && i > 1 && words[i-2] == "ACCESS"
	case "URL", "URI":
		return listed(services, before) || i > 1 && listed(services, words[i-2])
	case "STRING", "STR":
		return listed(" CONNECTION CONN SECRET ", before)
	case "PWD", "PW", "PAT":
		return before != "" && before != "OLD"
	case "CREDENTIALS", "CREDENTIAL", "CREDS", "CRED":
		return before != "APPLICATION" // Google's variable names a file
	case "PASS":
		return !listed(" FIRST SECOND RENDER PROXY TESTS ", before)
	case "AUTH", "AUTHORIZATION", "BEARER", "COOKIE", "DSN", "WEBHOOK", "MNEMONIC", "SSHPASS", "PGPASS", "DBPASS":
		return true
	case "REQUIREPASS", "MASTERAUTH", "STOREPASS", "KEYPASS", "PASSCODE":
		return true
	case "PSK", "AUTHKEY", "PRESHAREDKEY", "PRIVKEY", "JWT":
		return true
	}
	for ending := range strings.FieldsSeq("PASSWORD PASSWD PASSPHRASE SECRET APIKEY ACCESSKEY SECRETKEY PRIVATEKEY") {
		if strings.HasSuffix(word, ending) {
			return true
		}
	}
	return strings.HasSuffix(word, "TOKEN") && !listed(plainTokens, before)
}

// appendWords splits snake, kebab and camel case into upper-case words, without digits at their ends.
func appendWords(words []string, name string) []string {
	start := 0
	for i := 0; i <= len(name); i++ {
		separator := i == len(name) || !isAlnum(name[i])
		isInWord := !separator && i > start
		hump := isInWord && isUpper(name[i]) && isLower(name[i-1])
		if !separator && !hump {
			continue
		}
		word := strings.ToUpper(name[start:i])
		if word != "S3" && word != "B64" {
			word = strings.TrimRight(word, "0123456789")
		}
		if word != "" {
			words = append(words, word)
		}
		start = i
		if separator {
			start++
		}
	}
	return words
}
