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

if(NOT RINGSIDE_ARCADE)
    return()
endif()

ringside_library(core_gfx
    SOURCES gfx/canvas.c gfx/screen.c gfx/sprite.c gfx/text.c
    USES core_base)

ringside_library(core_audio
    SOURCES audio/cues.c audio/synth.c audio/tune.c
    USES core_base m)

ringside_library(core_input
    SOURCES input/bindings.c input/devices.c input/labels.c input/seats.c
    USES core_gfx core_sim)

ringside_library(core_store
    SOURCES store/controls.c store/ini_file.c store/ini_text.c store/records.c store/settings.c
            store/shelf.c store/store.c
    USES core_input core_os PkgConfig::inih)
ringside_embed(core_store store_assets store)

ringside_library(core_scene
    SOURCES scene/dialog.c scene/game.c scene/hints.c scene/host.c scene/menu.c scene/scene.c
            scene/scrubber.c scene/stack.c scene/theme.c scene/ticker.c
    USES core_audio core_store)
ringside_embed(core_scene scene_assets interface)
