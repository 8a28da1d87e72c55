# shellcheck shell=bash
# What the scripts need from the system, by the names that Debian and Ubuntu give it.

# shellcheck disable=SC2034 # The scripts that source this file choose among the lists.
{
    BUILD_PACKAGES=(gcc libc6-dev cmake ninja-build pkg-config zlib1g-dev libcjson-dev libutf8proc-dev
        libsdl2-dev libsdl2-ttf-dev libsdl2-mixer-dev libx11-dev libwayland-dev libpng-dev libgif-dev
        libsodium-dev libqrcodegen-dev libminiupnpc-dev libwebsockets-dev libzip-dev gettext)
    TEST_PACKAGES=(libcmocka-dev iproute2 nftables miniupnpd-nftables xvfb libgl1 libgl1-mesa-dri sway)
    BENCH_PACKAGES=(xvfb xauth)
    PICTURE_PACKAGES=(imagemagick)
    FONT_TOOL_PACKAGES=(python3-freetype xfonts-utils)
    REPLAY_PACKAGES=(clang)
    LINT_PACKAGES=(libcmocka-dev clang-format clang-tidy shellcheck)

    DEB_PACKAGES=(dpkg-dev file)
    CROSS_PACKAGES=(cmake ninja-build pkg-config dpkg-dev gettext)
    WINDOWS_PACKAGES=(gcc-mingw-w64-x86-64-posix)
    WEB_PACKAGES=(emscripten python3)
    ARM64_PACKAGES=(gcc-aarch64-linux-gnu libc6-dev-arm64-cross)
    DEB_TEST_PACKAGES=(lintian)
    WINDOWS_TEST_PACKAGES=(wine wine64)
    WEB_TEST_PACKAGES=(chromium firefox-esr webkit2gtk-driver npm xvfb xauth
        iproute2 nftables vde-switch vde-wirefilter)
    ARM64_TEST_PACKAGES=(qemu-user)
}

# Looks for the thing itself, so that it counts on any system and however it was installed.
package_is_usable() {
    case $1 in
    gcc) command -v cc ;;
    libc6-dev) cc -E - <<<'#include <stdio.h>' ;;
    ninja-build) command -v ninja ;;
    gettext) command -v xgettext ;;
    xvfb) command -v Xvfb ;;
    imagemagick) command -v convert ;;
    zlib1g-dev) pkg-config --exists zlib ;;
    libcjson-dev) pkg-config --exists libcjson ;;
    libutf8proc-dev) pkg-config --exists libutf8proc ;;
    libcmocka-dev) pkg-config --exists cmocka ;;
    libx11-dev) pkg-config --exists x11 ;;
    libwayland-dev) pkg-config --exists wayland-client ;;
    libgl1 | libgl1-mesa-dri) ! command -v dpkg-query ;; # Elsewhere, the test says if it is skipped.
    libsodium-dev) pkg-config --exists libsodium ;;
    libqrcodegen-dev) pkg-config --exists qrcodegen ;;
    libminiupnpc-dev) pkg-config --exists miniupnpc ;;
    libwebsockets-dev) pkg-config --exists libwebsockets ;;
    libzip-dev) pkg-config --exists libzip ;;
    libpng-dev) pkg-config --exists libpng ;;
    libgif-dev) cc -E - <<<'#include <gif_lib.h>' ;;
    libsdl2-dev) pkg-config --exists sdl2 ;;
    libsdl2-ttf-dev) pkg-config --exists SDL2_ttf ;;
    libsdl2-mixer-dev) pkg-config --exists SDL2_mixer ;;
    *) command -v "$1" ;;
    esac
} >/dev/null 2>&1

# A library can be installed and yet not be found, while pkg-config itself is missing.
package_is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
}

# packages_apt ARGUMENT...: runs apt-get as root.
packages_apt() {
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=120)
    ((EUID == 0)) || apt=(sudo "${apt[@]}")
    "${apt[@]}" "$@" >&2
}

# One dead source fails the update, though the lists that matter may have arrived.
packages_update() {
    packages_apt update || say "The package lists were not all updated; trying with those at hand."
}

packages_install() {
    if ! command -v apt-get >/dev/null; then
        fail "please install what your system has for these Debian packages: $*"
    elif ((EUID == 0)); then
        say "Installing the missing packages: $*"
    elif command -v sudo >/dev/null; then
        say "Installing the missing packages, with sudo: $*"
    else
        fail "packages are missing, and there is no sudo. As root, run: apt-get install $*"
    fi
    packages_update
    packages_apt install --yes --no-install-recommends "$@" || fail "could not install: $*"
}

# packages_require PACKAGE...: installs those that are missing, or ends the script by naming them.
packages_require() {
    local package missing=()
    for package; do
        package_is_usable "$package" || package_is_installed "$package" || missing+=("$package")
    done
    if ((${#missing[@]} > 0)); then
        packages_install "${missing[@]}"
    fi
}
