ringside_library(joust_arcade SOURCES arcade.c USES game_joust joust_fixture test_driver)

foreach(folder source scores theatre broadcast folders club profile breed workshop hill lessons title)
    add_subdirectory(${folder})
endforeach()
