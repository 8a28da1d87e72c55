cmake_minimum_required(VERSION 3.21)
project(ringside VERSION 1.1.0 LANGUAGES C
    DESCRIPTION "An arcade of three games: Volleyring, ASCII Pong and BF Joust")

option(RINGSIDE_ARCADE "Build the arcade; OFF builds bfjoust alone, with no SDL" ON)
option(RINGSIDE_ONLINE "Build the arcade with online play, and its relay (needs libsodium)" ON)
option(RINGSIDE_WERROR "Treat compiler warnings as errors" OFF)
option(RINGSIDE_FUZZ "Build the libFuzzer harnesses (needs clang)" OFF)
option(BUILD_TESTING "Build the tests (needs cmocka)" ON)
set(RINGSIDE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
set(RINGSIDE_RELAY "" CACHE STRING "The relay, as HOST:PORT, for players who name none")
set(RINGSIDE_JOUST_DATA "" CACHE PATH "Folder of public warriors and their results, for a test")

if(NOT RINGSIDE_RELAY MATCHES "^(([-_.0-9A-Za-z]+|\\[[:.0-9A-Fa-f]+\\]):[1-9][0-9]*)?$")
    message(FATAL_ERROR "RINGSIDE_RELAY must be HOST:PORT or empty, and not '${RINGSIDE_RELAY}'")
endif()

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
if(WIN32)
    set(CMAKE_INSTALL_BINDIR .)
endif()
include(GNUInstallDirs)
include(Compiler)
include(Dependencies)
include(Targets)
if(RINGSIDE_ARCADE)
    include(Translation)
endif()

add_subdirectory(src)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()

include(Packaging)
