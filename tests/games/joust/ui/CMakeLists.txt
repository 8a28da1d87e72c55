add_subdirectory(study)
