# shellcheck shell=bash
# Building and packing Ringside for each system. A port is built in build/PORT.

# shellcheck source=scripts/lib/libraries.sh
source "$ROOT/scripts/lib/libraries.sh"

PORTS=(linux windows web arm64)
PACKAGES=$ROOT/build/packages

# A warning fails the project's own checks, but never a user's build with a newer compiler.
case ${0##*/} in
lint | test-ports) PORT_WERROR=ON ;;
*) PORT_WERROR=OFF ;;
esac

# Debian's Emscripten looks for its JavaScript tools here, whichever Node.js is installed.
export NODE_PATH=/usr/share/nodejs${NODE_PATH:+:$NODE_PATH}

port_exists() {
    [[ $1 != *" "* && " ${PORTS[*]} " == *" $1 "* ]]
}

# port_add_notice PACKAGE: of a toolchain whose runtime ends up in the programs.
port_add_notice() {
    if [[ -f /usr/share/doc/$1/copyright ]]; then
        cp -u "/usr/share/doc/$1/copyright" "$LIBRARIES/notices/$1.txt"
    fi
}

# port_configure PORT CMAKE_ARGUMENT...
port_configure() {
    local options=()
    case $1 in
    linux) packages_require "${BUILD_PACKAGES[@]}" "${DEB_PACKAGES[@]}" ;;
    windows)
        packages_require "${CROSS_PACKAGES[@]}" "${WINDOWS_PACKAGES[@]}"
        libraries_prepare windows
        port_add_notice mingw-w64-common
        options=("-DCMAKE_FIND_ROOT_PATH=$LIBRARIES" "-DRINGSIDE_NOTICES=$LIBRARIES/notices")
        ;;
    web)
        packages_require "${CROSS_PACKAGES[@]}" "${WEB_PACKAGES[@]}"
        libraries_prepare web
        port_add_notice emscripten
        options=("-DCMAKE_FIND_ROOT_PATH=$LIBRARIES" "-DRINGSIDE_NOTICES=$LIBRARIES/notices")
        ;;
    arm64)
        packages_require "${CROSS_PACKAGES[@]}" "${ARM64_PACKAGES[@]}"
        libraries_prepare arm64
        options=("-DCMAKE_SYSROOT=$LIBRARIES")
        ;;
    esac
    if [[ $1 != linux ]]; then
        options+=(--toolchain "$ROOT/cmake/toolchains/$1.cmake")
        # CMake would go on using what it had found among other libraries.
        grep -qsF "=$LIBRARIES" "$ROOT/build/$1/CMakeCache.txt" || rm -rf "$ROOT/build/$1"
    fi
    configure "$1" -G Ninja -DCMAKE_BUILD_TYPE=Release "-DCMAKE_C_FLAGS_RELEASE=-O2 -DNDEBUG" \
        "-DRINGSIDE_WERROR=$PORT_WERROR" "${options[@]}" "${@:2}"
}

port_build() {
    say "== Building for $1 in $ROOT/build/$1"
    quietly cmake --build "$ROOT/build/$1" --parallel "$JOBS" -- -k 0
}

# port_pack PORT: puts what has been built into build/packages, and prints the paths.
port_pack() {
    local staging=$ROOT/build/$1/staging file
    mkdir -p "$PACKAGES"
    rm -rf "$staging"
    if [[ $1 == web ]]; then
        quietly cmake --install "$ROOT/build/web" --prefix "$staging/web"
    else
        quietly cpack --config "$ROOT/build/$1/CPackConfig.cmake" -B "$staging"
    fi
    for file in "$staging"/[!_]*; do
        rm -rf "${PACKAGES:?}/${file##*/}"
        mv "$file" "$PACKAGES"
        echo "$PACKAGES/${file##*/}"
    done
}
