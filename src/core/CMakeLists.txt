# One target for each layer, from the bottom up. tests/check_layers.cmake holds the includes to it.

ringside_library(core_base
    SOURCES base/asset.c base/buffer.c base/error.c base/hash.c base/memory.c base/number.c
            base/path.c base/rng.c base/utf8.c base/wire.c)

ringside_library(core_os
    SOURCES os/clock.c os/console.c os/file.c os/thread.c
    USES core_base Threads::Threads)

ringside_library(core_sim
    SOURCES sim/replay.c
    USES core_base ZLIB::ZLIB)
