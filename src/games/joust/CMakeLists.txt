add_subdirectory(engine)
add_subdirectory(hill)
add_subdirectory(cli)
