# One target for each layer, from the bottom up. tests/check_layers.cmake holds the includes to it.

ringside_library(core_base
    SOURCES base/asset.c base/buffer.c base/error.c base/hash.c base/memory.c base/number.c
            base/path.c base/rng.c base/utf8.c base/wire.c)

ringside_library(core_os
    SOURCES os/clock.c os/console.c os/file.c os/thread.c
    USES core_base Threads::Threads)

ringside_library(core_sim
    SOURCES sim/match.c sim/playback.c sim/recording.c sim/replay.c sim/sim.c
    USES core_base ZLIB::ZLIB)

ringside_library(core_gfx
    SOURCES gfx/canvas.c gfx/screen.c gfx/sprite.c gfx/text.c
    USES core_base)

ringside_library(core_audio
    SOURCES audio/cues.c audio/synth.c audio/tune.c
    USES core_base m)

add_library(core_scene INTERFACE)
target_link_libraries(core_scene INTERFACE core_sim core_gfx core_audio core_os)
