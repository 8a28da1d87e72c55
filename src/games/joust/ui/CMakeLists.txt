add_subdirectory(theatre)
add_subdirectory(study)
