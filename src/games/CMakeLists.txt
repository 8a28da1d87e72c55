add_subdirectory(joust)
