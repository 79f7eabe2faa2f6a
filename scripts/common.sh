# shellcheck shell=sh
# What ./run, ./test and scripts/ share. The caller sets $project to the repository's root.
: "${project:?}"

fail() {
  printf '%s\n' "$1" >&2
  exit 3
}

# Points JAVA_HOME at a JDK 25 or later, whichever Java is the default.
use_jdk() {
  # With no UTF-8 locale Java cannot open a path beyond ASCII, except on macOS.
  [ "$(uname)" = Darwin ] || export LC_ALL=C.UTF-8
  for jdk in "${JAVA_HOME-}" "${JAVA25_HOME-}" \
    /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* /opt/java/* /opt/*jdk* \
    /Library/Java/JavaVirtualMachines/*/Contents/Home "$HOME"/Library/Java/JavaVirtualMachines/*/Contents/Home \
    /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home /usr/local/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    "${SDKMAN_DIR:-$HOME/.sdkman}"/candidates/java/* "$HOME"/.jdks/* "$HOME"/.asdf/installs/java/* \
    "$HOME"/.local/share/mise/installs/java/* "${CONDA_PREFIX-}/lib/jvm" "$(dirname "$(command -v javac)")/.."; do
    if [ -x "$jdk/bin/jlink" ] && grep -Eqs '^JAVA_VERSION="(2[5-9]|[3-9][0-9])' "$jdk/release"; then
      JAVA_HOME=$(CDPATH='' cd -P -- "$jdk" && pwd)
      export JAVA_HOME
      return
    fi
  done
  fail "JDK 25 is needed to build: install Temurin 25 (https://adoptium.net), or set JAVA_HOME to a JDK 25."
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

# Maven itself runs on JDK 25, because the formatter ignores toolchains.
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
