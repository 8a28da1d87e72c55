# shellcheck shell=bash
# Sources and arm64 libraries, from the mirrors that this machine's apt already uses. Apt keeps its
# lists for these in the user's cache, so the system's own lists and architectures do not change.

CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/ringside

# The release's own "main" archive, as lines of "ADDRESS SUITE main". Its point releases take in the
# updates, whose own suites not every mirror holds the sources of.
debian_archives() {
    # shellcheck disable=SC2016 # These are apt's variables.
    apt-get indextargets --format '$(REPO_URI) $(RELEASE) main' \
        'Identifier: Packages' 'Origin: Debian' 'Component: main' | awk '$2 !~ /-/' | sort -u
}

# debian_apt STATE PROGRAM ARGUMENT...: runs apt-get or apt-cache on the lists of STATE, which is
# "source" or an architecture.
debian_apt() {
    local folder=$CACHE/apt/$1 options=()
    if [[ $1 != source ]]; then
        options=(-o "APT::Architecture=$1" -o "APT::Architectures=$1")
    fi
    "$2" -q -o "Dir::Etc::SourceList=$folder/sources.list" -o Dir::Etc::SourceParts=- \
        -o "Dir::State::Lists=$folder/lists" -o "Dir::State::Status=$folder/status" \
        -o "Dir::Cache=$folder" -o "APT::Sandbox::User=$(id -un)" -o Acquire::Retries=3 \
        -o Acquire::Languages=none -o Debug::NoLocking=true "${options[@]}" "${@:3}"
}

# debian_update STATE: gets its lists, unless those at hand are under a day old.
debian_update() {
    local folder=$CACHE/apt/$1 kind=deb
    [[ -z $(find "$folder/updated" -mtime -1 2>/dev/null) ]] || return 0
    [[ $1 != source ]] || kind=deb-src
    [[ -n $(debian_archives) ]] || packages_update
    [[ -n $(debian_archives) ]] || fail "this needs Debian, with a mirror of it in apt's sources"
    mkdir -p "$folder/lists/partial" "$folder/archives/partial"
    : >"$folder/status"
    debian_archives | sed "s/^/$kind /" >"$folder/sources.list"
    if quietly debian_apt "$1" apt-get --error-on=any update; then
        touch "$folder/updated"
    else
        say "The package lists were not updated; trying with those at hand."
    fi
}

# debian_versions STATE PACKAGE...: a line of "PACKAGE VERSION" for each.
debian_versions() {
    debian_apt "$1" apt-cache madison "${@:2}" | awk '{ print $1, $3 }' | sort -u
}

# debian_unpack_sources FOLDER PACKAGE...: each becomes FOLDER/PACKAGE, with Debian's patches. Not
# every mirror has Debian's part of qr-code-generator, so that one is as its author released it.
debian_unpack_sources() (
    mkdir -p "$1"
    cd "$1" || exit
    local download=(quietly debian_apt source apt-get source --download-only --only-source)
    for package in "${@:2}"; do
        if [[ $package == qr-code-generator ]]; then
            "${download[@]}" --tar-only "$package"
            tar xf "$package"_*.orig.tar.* --one-top-level="$package" --strip-components=1
        else
            "${download[@]}" "$package"
            quietly dpkg-source --no-check --no-copy --extract "$package"_*.dsc "$package"
        fi
    done
)

# debian_copyright FOLDER: prints the terms of a package that was unpacked there.
debian_copyright() {
    case $1 in
    */qr-code-generator) sed -n '/^License$/,$p' "$1/Readme.markdown" ;;
    *) cat "$1/debian/copyright" ;;
    esac
}
