# shellcheck shell=bash
# The libraries that the ports link. Each set is made once, in a folder of the user's cache whose
# name stands for the packages' versions, the compiler and the recipe.

# shellcheck source=scripts/lib/debian.sh
source "$ROOT/scripts/lib/debian.sh"

WEB_SOURCES=(libsdl2 libsdl2-ttf libsdl2-mixer freetype zlib cjson libpng1.6 giflib libzip
    utf8proc libsodium qr-code-generator)
WINDOWS_SOURCES=("${WEB_SOURCES[@]}" glib2.0 miniupnpc cmocka)

# On arm64 the programs use the system's libraries, as on any Linux. The first list comes with all
# that it depends on, so that the tests can run; the second gives only headers.
ARM64_LIBRARIES=(libsdl2-2.0-0 libsdl2-ttf-2.0-0 libsdl2-mixer-2.0-0 zlib1g libcjson1 libpng16-16
    libgif7 libzip4 libsodium23 libqrcodegen1 libminiupnpc17 libutf8proc2 libcmocka0)
ARM64_HEADERS=(libsdl2-dev libsdl2-ttf-dev libsdl2-mixer-dev zlib1g-dev libcjson-dev libpng-dev
    libgif-dev libzip-dev libsodium-dev libqrcodegen-dev libminiupnpc-dev libutf8proc-dev
    libcmocka-dev libx11-dev x11proto-dev libwayland-dev)

# libraries_compile PORT FOLDER WORK PACKAGE...
libraries_compile() {
    local package
    debian_unpack_sources "$3/sources" "${@:4}"
    quietly cmake -S "$ROOT/cmake/libraries" -B "$3/build" -G Ninja "-DSOURCES=$3/sources" \
        --toolchain "$ROOT/cmake/toolchains/$1.cmake" "-DCMAKE_INSTALL_PREFIX=$2"
    quietly cmake --build "$3/build" --parallel "$JOBS" --target install
    mkdir -p "$2/notices"
    for package in "${@:4}"; do
        debian_copyright "$3/sources/$package" >"$2/notices/$package.txt"
    done
}

libraries_unpack_arm64() {
    local sysroot=$2 work=$3 file
    mkdir -p "$work/partial"
    quietly debian_apt arm64 apt-get install --download-only --yes --no-install-recommends \
        -o "Dir::Cache::Archives=$work" "${ARM64_LIBRARIES[@]}"
    (cd "$work" && quietly debian_apt arm64 apt-get download "${ARM64_HEADERS[@]}")
    for file in "$work"/*.deb; do
        dpkg-deb --extract "$file" "$sysroot"
    done
    rm -rf "$sysroot/usr/share/"{doc,locale,man,sounds}
    while IFS= read -r file; do
        ln -sfnr "$sysroot$(readlink "$file")" "$file"
    done < <(find "$sysroot" -type l -lname '/*')
    # These name what static linking would need, whose headers are not here.
    find "$sysroot" -type f -name '*.pc' -exec sed -i '/^Requires.private:/d' {} +
}

# libraries_cached PORT STATE RECIPE FUNCTION PACKAGE...: sets LIBRARIES to the folder that FUNCTION
# fills. RECIPE is text that changes whenever the result would.
libraries_cached() {
    local lock key work=$CACHE/work
    mkdir -p "$CACHE"
    exec {lock}>"$CACHE/lock"
    flock "$lock"
    debian_update "$2"
    key=$({ debian_versions "$2" "${@:5}" && echo "$3" && declare -f "$4"; } | sha256sum)
    LIBRARIES=$CACHE/$1-${key:0:12}
    if [[ ! -f $LIBRARIES/complete ]]; then
        say "== Preparing the libraries for $1, once, in $LIBRARIES"
        rm -rf "$work" "$LIBRARIES"
        "$4" "$1" "$LIBRARIES" "$work" "${@:5}"
        rm -rf "$work"
        touch "$LIBRARIES/complete"
    fi
    exec {lock}>&-
}

# libraries_recipe PORT COMPILER
libraries_recipe() {
    "$2" -dumpversion
    cat "$ROOT/cmake/toolchains/$1.cmake" "$ROOT"/cmake/libraries/*
}

# libraries_prepare PORT: sets LIBRARIES to the folder that holds the port's libraries.
libraries_prepare() {
    case $1 in
    windows)
        libraries_cached windows source "$(libraries_recipe windows x86_64-w64-mingw32-gcc-posix)" \
            libraries_compile "${WINDOWS_SOURCES[@]}"
        ;;
    web)
        libraries_cached web source "$(libraries_recipe web emcc)" \
            libraries_compile "${WEB_SOURCES[@]}"
        ;;
    arm64)
        libraries_cached arm64 arm64 "" \
            libraries_unpack_arm64 "${ARM64_LIBRARIES[@]}" "${ARM64_HEADERS[@]}"
        ;;
    esac
}
