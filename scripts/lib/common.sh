# shellcheck shell=bash
# Sourced by every script: strict mode, the project's folder as ROOT, messages and configuring.

set -euo pipefail

ROOT=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/../.." && pwd -P)
JOBS=$(getconf _NPROCESSORS_ONLN)
export ROOT JOBS

# Messages go to standard error, which leaves standard output to the programs.
say() {
    printf '%s\n' "$*" >&2
}

fail() {
    say "${0##*/}: $*"
    exit 1
}

# For a bad command line, in a script that defines usage.
refuse() {
    say "${0##*/}: $*"
    usage >&2
    exit 2
}

# quietly COMMAND...: shows the command's output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || {
        say "$output"
        return 1
    }
}

# is_configured FOLDER: whether build/FOLDER is ready to build, and for this very checkout.
is_configured() {
    [[ -f $ROOT/build/$1/build.ninja ]] &&
        grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$ROOT" "$ROOT/build/$1/CMakeCache.txt"
}

# configure FOLDER ARGUMENT...: runs CMake for build/FOLDER.
configure() {
    # CMake refuses a cache that was made before the checkout was moved or copied.
    is_configured "$1" || rm -f "$ROOT/build/$1/CMakeCache.txt"
    (cd "$ROOT" && quietly cmake -B "build/$1" "${@:2}")
}

# shellcheck source=scripts/lib/packages.sh
source "$ROOT/scripts/lib/packages.sh"
