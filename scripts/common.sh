# shellcheck shell=sh
# What ./run, ./test and scripts/ share. The caller sets $project to the repository's root.
: "${project:?}"

fail() {
  printf '%s\n' "$1" >&2
  exit 3
}

# Settles JAVA_HOME, on the default Java unless it is set, and checks that it is a JDK 25 or later.
use_jdk() {
  # With no UTF-8 locale Java cannot open a path beyond ASCII, except on macOS.
  [ "$(uname)" = Darwin ] || export LC_ALL=C.UTF-8
  : "${JAVA_HOME:=$(java -XshowSettings:properties -version 2>&1 | sed -n 's/^ *java\.home = //p')}"
  export JAVA_HOME
  if [ ! -x "$JAVA_HOME/bin/jlink" ] || ! grep -Eqs '^JAVA_VERSION="(2[5-9]|[3-9][0-9])' "$JAVA_HOME/release"; then
    fail "JDK 25 is needed to build: install Temurin 25 (https://adoptium.net), or set JAVA_HOME to a JDK 25."
  fi
}

need_node() {
  node --version 2>/dev/null | grep -Eq '^v(2[6-9]|[3-9][0-9])\.' ||
    fail "Node.js 26 is needed here: install it (https://nodejs.org) and run this again."
}

# A checksum of everything that target/dist is made from. Times do not count, so a checkout cannot fool it.
fingerprint() (
  cd "$project" || exit
  find pom.xml scripts/dist src/main assets contract -type f -exec cksum {} + 2>/dev/null | LC_ALL=C sort | cksum
)

dist_is_current() {
  [ -f "$project/target/dist.fingerprint" ] && [ -x "$project/target/dist/bin/jorgex-pi" ] &&
    [ "$(cat "$project/target/dist.fingerprint")" = "$(fingerprint)" ]
}

# Holds target/ until this process exits. The lock is a link to its owner's id, so a killed build's can be told apart.
lock_target() {
  lock=$project/target/build.lock
  mkdir -p "$project/target"
  [ -w "$project/target" ] || fail "Cannot build: $project/target is not writable."
  waiting=
  until ln -s "$$" "$lock" 2>/dev/null; do
    owner=$(readlink "$lock") || owner=
    if [ "$owner" != "$$" ] && kill -0 "$owner" 2>/dev/null; then
      [ -n "$waiting" ] || echo "Waiting for the build in process $owner, which holds $lock" >&2
      waiting=yes
    elif mkdir "$lock.takeover" 2>/dev/null; then
      # One waiter at a time, or the second would remove the lock that the first has just taken.
      [ "$(readlink "$lock")" != "$owner" ] || rm -f "$lock"
      rmdir "$lock.takeover"
    fi
    sleep 1
  done
  trap 'rm -f "$lock"' EXIT
  trap 'exit 130' HUP INT TERM
}

maven() (
  cd "$project" || exit
  export MAVEN_OPTS="-XX:TieredStopAtLevel=1 -XX:+UseSerialGC --sun-misc-unsafe-memory-access=allow ${MAVEN_OPTS-}"
  exec ./mvnw --batch-mode --no-transfer-progress "$@" </dev/null
)

# Runs Maven on freshly compiled classes: it goes by times alone, and would keep classes that no linter has seen.
rebuild() {
  rm -rf "$project/target/classes" "$project/target/test-classes"
  # Taken before compiling, so that an edit made during the build leaves the result stale.
  maven "-Ddist.fingerprint=$(fingerprint)" "$@"
}
