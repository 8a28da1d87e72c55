# shellcheck shell=bash
# Sourced by the lab's tests: a folder to work in, and programs that end when the test does.

fail() {
    echo "Failed: $*"
    tail -n 20 ./*.out ./*.err
    exit 1
}

folder=$(mktemp -d)
declare -A started
trap 'kill "${started[@]}" 2>/dev/null || true; wait; rm -rf "$folder"' EXIT
cd "$folder" || exit

# start NAME MACHINE COMMAND...: in the background. The machine is "" for this one.
start() {
    local name=$1 place=()
    [[ -z $2 ]] || place=(ip netns exec "$2")
    shift 2
    : >"$name.out" 2>"$name.err"
    # Without --foreground, timeout follows a signal with SIGCONT. That can cancel the stop that
    # LeakSanitizer waits for at exit, and the program then never ends.
    "${place[@]}" timeout --foreground 300 "$@" >>"$name.out" 2>>"$name.err" &
    started[$name]=$!
}

# finish NAME STATUS
finish() {
    local status=0
    wait "${started[$1]}" || status=$?
    unset "started[$1]"
    ((status == $2)) || fail "$1 ended with status $status, and not $2"
}
